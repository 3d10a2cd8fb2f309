% Fillomino: write a number in each cell. Equal neighbours form a block, of as many cells as their number.
%
% Facts   row(R)   column(C)   clue(R, C, Size)
% Shows   put(R, C, N)

#include "../../library/grid.lp".

#defined clue/3.

% --- A block with no clue can be only as large as the clues leave room for. ---

% Equal clues might share a block if they are near. Then only the first is counted.
follows(R, C) :- clue(R, C, N), clue(Y, X, N), (Y, X) < (R, C), |R - Y| + |C - X| < N.
spare(Cells - Taken) :- Cells = #count { R, C : cell(R, C) },
                        Taken = #sum { N, R, C : clue(R, C, N), not follows(R, C) }.

number(1..Spare) :- spare(Spare).
number(N)        :- clue(_, _, N).

% --- Choose: any number might go in any empty cell. ---

%@ put(R, C, N): ({R}, {C}) is {N}
%@ not put(R, C, N): ({R}, {C}) is not {N}
{ put(R, C, N) } :- cell(R, C), not clue(R, C, _), number(N).

put(R, C, N) :- clue(R, C, N).

%@ one_per_cell: ({R}, {C}) holds exactly one number.
:- cell(R, C), #count { N : put(R, C, N) } != 1.

% --- A clue's block spreads over equal numbers. One step too far is enough to show that it is too large. ---

block(Y, X, Y, X) :- clue(Y, X, _).
block(Y, X, R, C) :- block(Y, X, R1, C1), beside(R1, C1, R, C), put(R, C, N), clue(Y, X, N), |R - Y| + |C - X| <= N.

%@ size: The block of the {N} at ({Y}, {X}) must grow to just that many cells.
%@ not size: The block of the {N} at ({Y}, {X}) does not have that many cells.
:- clue(Y, X, N), #count { R, C : block(Y, X, R, C) } != N.

% The count implies this, but a search would be slow to find that out.
%@ size: The block of the {N} at ({Y}, {X}) has just that many cells, so it cannot reach as far as ({R}, {C}).
%@ not size: The block of the {N} at ({Y}, {X}) reaches as far as ({R}, {C}), so it is too large.
:- block(Y, X, R, C), clue(Y, X, N), |R - Y| + |C - X| = N.

% --- Any other block spreads from its first cell. ---

left_over(R, C) :- cell(R, C), not block(_, _, R, C).

equal(R1, C1, R2, C2) :- side(R1, C1, R2, C2), not clue(R1, C1, _), not clue(R2, C2, _),
                         put(R1, C1, N), put(R2, C2, N).
alike(R1, C1, R2, C2; R2, C2, R1, C1) :- equal(R1, C1, R2, C2), left_over(R1, C1), left_over(R2, C2).

unclued(Y, X, Y, X) :- left_over(Y, X), not is_later(Y, X).
unclued(Y, X, R, C) :- unclued(Y, X, R1, C1), alike(R1, C1, R, C), (Y, X) < (R, C).
is_later(R, C)      :- unclued(Y, X, R, C), (Y, X) < (R, C).

%@ no_clue: If a block with no clue starts at ({Y}, {X}), it has as many cells as its number.
%@ not no_clue: The block at ({Y}, {X}) does not have as many cells as its number.
:- unclued(Y, X, Y, X), #sum { 1, R, C : unclued(Y, X, R, C);  -N : put(Y, X, N) } != 0.

#show put/3.
