% How a Hashi looks, and where it is played.

draw(circle(cell(R, C), white)) :- island(R, C).
draw(text(cell(R, C), N, clue)) :- clue(R, C, N).

draw(line(cell(R1, C1), cell(R2, C2), answer)) :- bridge(R1, C1, R2, C2, 1).
draw(line(cell(R1, C1), cell(R2, C2), double)) :- bridge(R1, C1, R2, C2, 2).

play(bridge(R1, C1, R2, C2, N), between(cell(R1, C1), cell(R2, C2)), N) :- gap(R1, C1, R2, C2), N = 1..2.
