% How a Numberlink looks, and where it is played.

draw(square(cell(R, C), white))    :- cell(R, C).
draw(circle(cell(R, C), white))    :- end(R, C).
draw(text(cell(R, C), Name, clue)) :- clue(R, C, Name).

draw(line(cell(R1, C1), cell(R2, C2), answer)) :- link(R1, C1, R2, C2).

play(link(R1, C1, R2, C2), between(cell(R1, C1), cell(R2, C2)), x) :- side(R1, C1, R2, C2).
