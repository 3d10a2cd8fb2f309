% How a Masyu looks, and where it is played.

draw(square(cell(R, C), white)) :- cell(R, C).
draw(circle(cell(R, C), white)) :- clue(R, C, w).
draw(circle(cell(R, C), black)) :- clue(R, C, b).

draw(line(cell(R1, C1), cell(R2, C2), answer)) :- link(R1, C1, R2, C2).

play(link(R1, C1, R2, C2), between(cell(R1, C1), cell(R2, C2)), x) :- side(R1, C1, R2, C2).
