% How a sudoku looks, and where it is played.

#include "../../library/walls.lp".

draw(square(cell(R, C), white))   :- row(R), column(C).
draw(text(cell(R, C), N, clue))   :- clue(R, C, N).
draw(text(cell(R, C), N, answer)) :- put(R, C, N), not clue(R, C, _).

play(put(R, C, N), cell(R, C), N) :- row(R), column(C), number(N), not clue(R, C, _).
