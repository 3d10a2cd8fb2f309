% How a Slitherlink looks, and where it is played.

draw(dot(corner(R, C)))         :- corner(R, C).
draw(text(cell(R, C), N, clue)) :- clue(R, C, N).

draw(line(corner(R1, C1), corner(R2, C2), answer)) :- link(R1, C1, R2, C2).

play(link(R1, C1, R2, C2), between(corner(R1, C1), corner(R2, C2)), x) :- side(R1, C1, R2, C2).
