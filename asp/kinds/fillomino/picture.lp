% How a Fillomino looks, and where it is played.

draw(square(cell(R, C), white))   :- cell(R, C).
draw(text(cell(R, C), N, clue))   :- clue(R, C, N).
draw(text(cell(R, C), N, answer)) :- put(R, C, N), not clue(R, C, _).

draw(line(corner(R2, C2), corner(R1 + 1, C1 + 1), wall)) :-
    showing_answer, side(R1, C1, R2, C2), put(R1, C1, N), put(R2, C2, M), N != M.

play(put(R, C, N), cell(R, C), N) :- cell(R, C), number(N), not clue(R, C, _).
