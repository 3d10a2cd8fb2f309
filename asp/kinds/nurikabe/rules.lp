% Nurikabe: make some cells black, so that they form one sea, with no 2 by 2 pool.
% The white cells form islands. Each has one clue, which says how many cells it has.
%
% Facts   row(R)   column(C)   clue(R, C, Size)     Size is "?" if it is hidden
% Shows   black(R, C)

#include "../../library/grid.lp".
#include "../../library/one_area.lp".

#defined clue/3.

% --- Choose: any cell with no clue might be black. ---

%@ black(R, C): ({R}, {C}) is black
%@ not black(R, C): ({R}, {C}) is white
{ black(R, C) } :- cell(R, C), not clue(R, C, _).

white(R, C) :- cell(R, C), not black(R, C).

% --- Islands: island(Y, X, R, C) says that the island of the clue at (Y, X) holds the cell (R, C). ---

% An island may not come up beside another clue. Only a clue that is near enough matters.
near_clue(Y, X, Y2, X2)     :- clue(Y, X, Size), clue(Y2, X2, _), 0 < |Y2 - Y| + |X2 - X| <= Size.
by_another_clue(Y, X, R, C) :- near_clue(Y, X, Y2, X2), beside(Y2, X2, R, C).

% It starts at its clue, and spreads over white cells, but no further than its size could reach.
% In clingo's order every number comes before "?", so a hidden size can reach any distance.
island(Y, X, Y, X) :- clue(Y, X, _).
island(Y, X, R, C) :- island(Y, X, R1, C1), beside(R1, C1, R, C), white(R, C),
                      not clue(R, C, _), not by_another_clue(Y, X, R, C),
                      clue(Y, X, Size), |R - Y| + |C - X| < Size.

%@ size: The island of the clue at ({Y}, {X}) has size {Size}.
%@ not size: The clue at ({Y}, {X}) needs an island of its own, of size {Size}.
:- clue(Y, X, Size), Size != "?", #count { R, C : island(Y, X, R, C) } != Size.

% The spreading may stop at a white cell that it must not enter. Then the island's edge is wrong.
spills(Y, X, R, C) :- island(Y, X, R1, C1), beside(R1, C1, R, C), not island(Y, X, R, C), white(R, C).

%@ size: The island of the clue at ({Y}, {X}) has size {Size}, so it cannot reach as far as ({R}, {C}).
:- spills(Y, X, R, C), clue(Y, X, Size), |R - Y| + |C - X| >= Size.

%@ shore: The island of the clue at ({Y}, {X}) may not touch another clue's island at ({R}, {C}).
:- spills(Y, X, R, C), clue(Y, X, Size), |R - Y| + |C - X| < Size.

%@ one_clue: If ({R}, {C}) is white, it belongs to the island of exactly one clue.
:- white(R, C), #count { Y, X : island(Y, X, R, C) } != 1.

% Now the white cells form islands of the right sizes, with one clue each.

% --- The sea: the black cells, joined across and down. ---

in_area(R, C)           :- black(R, C).
area_step(R1, C1, R, C) :- beside(R1, C1, R, C), black(R, C).

%@ one_sea: There is only one sea, so if ({R}, {C}) is black, it is joined to all the other black cells.
:- black(R, C), not joined_up(R, C).

%@ no_pool: The 2 by 2 square from ({R}, {C}) down and to the right cannot be all black.
:- black(R, C), black(R + 1, C), black(R, C + 1), black(R + 1, C + 1).

% Now every answer set solves the puzzle.

#show black/2.
