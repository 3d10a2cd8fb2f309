% How a Calcudoku looks, and where it is played.

#include "../../library/walls.lp".

box(R, C, Name) :- region(R, C, Name).

%@ plus(N): {N}+
%@ minus(N): {N}−
%@ times(N): {N}×
%@ divide(N): {N}÷
%@ hidden(N): {N}
draw(square(cell(R, C), white))     :- cell(R, C).
draw(text(cell(R, C), Value, note)) :- clue(Y, X, Value), region(Y, X, Name), cage_corner(R, C, Name).
draw(text(cell(R, C), N, answer))   :- put(R, C, N).

play(put(R, C, N), cell(R, C), N) :- cell(R, C), number(N).
