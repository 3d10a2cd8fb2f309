% Nurikabe: make some cells black, so that they form one sea, with no 2 by 2 pool.
% The white cells form islands. Each has one clue, which says how many cells it has.
%
% Facts   row(R)   column(C)   clue(R, C, N)     N is "?" if it is hidden
% Shows   black(R, C)

#defined clue/3.

cell(R, C) :- row(R), column(C).
beside(R, C, R + D, C + A) :- cell(R, C), (D, A) = (0, 1; 1, 0; 0, -1; -1, 0), cell(R + D, C + A).

% --- Choose: any cell with no clue might be black. ---

%@ black(R, C): ({R}, {C}) is black
%@ not black(R, C): ({R}, {C}) is white
{ black(R, C) } :- cell(R, C), not clue(R, C, _).

white(R, C) :- cell(R, C), not black(R, C).

% --- Islands: each grows from its clue at (Y, X), but never up to another clue, or further than its size. ---

% In clingo's order every number comes before "?", so an island of hidden size can grow to any distance.
touches(Y, X, R, C) :- clue(Y, X, _), beside(R, C, Y2, X2), clue(Y2, X2, _), (Y, X) != (Y2, X2).

island(Y, X, Y, X) :- clue(Y, X, _).
island(Y, X, R, C) :- island(Y, X, R1, C1), beside(R1, C1, R, C), white(R, C),
                      clue(Y, X, N), |R - Y| + |C - X| < N, not touches(Y, X, R, C), not clue(R, C, _).

%@ size: The island of the clue at ({Y}, {X}) has size {N}.
:- clue(Y, X, N), N != "?", #count { R, C : island(Y, X, R, C) } != N.

%@ shore: If ({R}, {C}) is beside the island of the clue at ({Y}, {X}) and is no part of it, it is black.
:- island(Y, X, R1, C1), beside(R1, C1, R, C), not island(Y, X, R, C), white(R, C).

%@ one_clue: If ({R}, {C}) is white, it belongs to the island of exactly one clue.
:- white(R, C), #count { Y, X : island(Y, X, R, C) } != 1.

% --- The sea: follow it out from the first black cell, in reading order. ---

%@ no_pool: The 2 by 2 square from ({R}, {C}) down and to the right cannot be all black.
:- black(R, C), black(R + 1, C), black(R, C + 1), black(R + 1, C + 1).

next(R, C, R, C + 1) :- cell(R, C), column(C + 1).
next(R, C, R + 1, 1) :- cell(R, C), not column(C + 1), row(R + 1).
later(R2, C2) :- next(R1, C1, R2, C2), black(R1, C1).
later(R2, C2) :- next(R1, C1, R2, C2), later(R1, C1).

sea(R, C) :- black(R, C), not later(R, C).
sea(R, C) :- black(R, C), sea(R1, C1), beside(R1, C1, R, C).

%@ one_sea: There is only one sea, so if ({R}, {C}) is black, it is joined to all the other black cells.
:- black(R, C), not sea(R, C).

% Now every answer set solves the puzzle.

#show black/2.
