% Fillomino: write a number in each cell. Equal neighbours form a block, of as many cells as their number.
%
% Facts   row(R)   column(C)   clue(R, C, Size)
% Shows   put(R, C, N)

#include "../../library/grid.lp".
#include "blocks.lp".

#defined clue/3.

% --- Choose: any number might go in any empty cell, up to the size of the largest block that could fit. ---

%@ put(R, C, N): ({R}, {C}) is {N}
%@ not put(R, C, N): ({R}, {C}) is not {N}
{ put(R, C, N) } :- cell(R, C), not clue(R, C, _), number(N).

put(R, C, N) :- clue(R, C, N).

%@ one_per_cell: ({R}, {C}) holds exactly one number.
:- cell(R, C), #count { N : put(R, C, N) } != 1.

% Now block(Y, X, R, C) gives the cells of the block of each clue (Y, X).
% And unclued(Y, X, R, C) gives those of each other block, by its first cell (Y, X).

% --- Each block has as many cells as its number. ---

%@ size: The block of the {N} at ({Y}, {X}) must grow to just that many cells.
%@ not size: The block of the {N} at ({Y}, {X}) does not have that many cells.
:- clue(Y, X, N), #count { R, C : block(Y, X, R, C) } != N.

% Count 1 for each of its cells, and take away its number. That must leave 0.
%@ no_clue: If a block with no clue starts at ({Y}, {X}), it has as many cells as its number.
%@ not no_clue: The block at ({Y}, {X}) does not have as many cells as its number.
:- unclued(Y, X, Y, X), #sum { 1, R, C : unclued(Y, X, R, C);  -N : put(Y, X, N) } != 0.

% Now every answer set solves the puzzle. One more rule follows from these, and makes the search far quicker.
% To reach a cell that is N steps away, a block needs more than N cells.

%@ size: The block of the {N} at ({Y}, {X}) has just that many cells, so it cannot reach as far as ({R}, {C}).
%@ not size: The block of the {N} at ({Y}, {X}) reaches as far as ({R}, {C}), so it is too large.
:- block(Y, X, R, C), clue(Y, X, N), |R - Y| + |C - X| = N.

#show put/3.
