% Hitori: the techniques that hints and explanations use by name.

#include "../../library/shading_techniques.lp".

leans_on((white_twin; sandwich; pair), (once_per_row; once_per_column)).
leans_on((sandwich; pair), no_touching).

% twins(N, R1, C1, R2, C2): two cells of one row or column that have the same number.
twins(N, R, C1, R, C2) :- clue(R, C1, N), clue(R, C2, N), C1 != C2, N != "?".
twins(N, R1, C, R2, C) :- clue(R1, C, N), clue(R2, C, N), R1 != R2, N != "?".

%@ white_twin: The {N} at ({Y}, {X}) is white, so no other {N} in its row or column can be.
must(black(R, C)) :- no(black(Y, X)), twins(N, Y, X, R, C).

%@ sandwich: ({R}, {C}) lies between two {N}s. At least one of them is black, and black cells never share a side.
cannot(black(R, C)) :- twins(N, R - 1, C, R + 1, C).
cannot(black(R, C)) :- twins(N, R, C - 1, R, C + 1).

%@ pair: The {N}s at ({R1}, {C1}) and ({R2}, {C2}) share a side, so one of them is white.
%@ No other {N} in that line can be.
must(black(R, C)) :- twins(N, R1, C1, R2, C2), side(R1, C1, R2, C2), twins(N, R1, C1, R, C), twins(N, R2, C2, R, C).
