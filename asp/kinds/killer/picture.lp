% How a killer sudoku looks, and where it is played.

#include "../../library/walls.lp".

draw(square(cell(R, C), white))     :- cell(R, C).
draw(cage(cell(R, C), Name))        :- region(R, C, Name).
draw(text(cell(R, C), Total, note)) :- clue(Y, X, Total), region(Y, X, Name), cage_corner(R, C, Name).
draw(text(cell(R, C), N, answer))   :- put(R, C, N).

play(put(R, C, N), cell(R, C), N) :- cell(R, C), number(N).
