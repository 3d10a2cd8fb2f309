% Hitori: black out cells, until no row or column shows a number twice.
%
% Facts   row(R)   column(C)   clue(R, C, N)     N is "?" if it is hidden
% Shows   black(R, C)

#include "../../library/shading.lp".

#defined clue/3.

% Now the black cells stand apart, and the white cells are in one piece.

%@ once_per_row: Row {R} has at most one white {N}.
:- clue(R, _, N), N != "?", #count { C : white(R, C), clue(R, C, N) } > 1.

%@ once_per_column: Column {C} has at most one white {N}.
:- clue(_, C, N), N != "?", #count { R : white(R, C), clue(R, C, N) } > 1.

% Now every answer set solves the puzzle.

#show black/2.
