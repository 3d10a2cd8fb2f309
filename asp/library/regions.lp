% Library: a grid that is divided into boxes, by the puzzle's regions. walls.lp draws them.
%
% Facts     row(R)   column(C)   region(R, C, Name)
% Derives   box(R, C, Name)      your rules may derive more, for a puzzle with no regions

#defined region/3.

box(R, C, Name) :- region(R, C, Name).

%@ shape: Row {R}, column {C} must be in a region, as the other cells are.
:- row(R), column(C), region(_, _, _), not region(R, C, _).
