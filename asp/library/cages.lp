% Library: cages or rooms, each with at most one clue, which may stand in any of its cells.
%
% Facts     row(R)   column(C)   region(R, C, Name)   clue(R, C, Value)
% Derives   in_cage(Y, X, R, C)   the cell (R, C) is in the cage whose clue is at (Y, X)
%           cage_corner(R, C, Name)   the first cell of each region, where a picture puts its clue

#include "../library/grid.lp".

#defined region/3.  #defined clue/3.

in_cage(Y, X, R, C)     :- clue(Y, X, _), region(Y, X, Name), region(R, C, Name).
cage_corner(R, C, Name) :- region(_, _, Name), (R, C) = #min { (Y, X) : region(Y, X, Name) }.

% --- Test the puzzle itself. ---

%@ shape: Row {R}, column {C} must be in one of the puzzle's regions.
:- cell(R, C), not region(R, C, _), 1 { clue(_, _, _);  region(_, _, _) }.

%@ shape: The clues at ({Y}, {X}) and ({R}, {C}) are both in region {Name}, which can have only one.
:- in_cage(Y, X, R, C), clue(R, C, _), region(R, C, Name), (Y, X) < (R, C).

from_corner(R, C)   :- cage_corner(R, C, _).
from_corner(R2, C2) :- from_corner(R1, C1), beside(R1, C1, R2, C2), region(R1, C1, Name), region(R2, C2, Name).

%@ shape: Row {R}, column {C} is apart from the rest of region {Name}. Give each piece a name of its own.
:- region(R, C, Name), not from_corner(R, C).
