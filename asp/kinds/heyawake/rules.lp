% Heyawake: black out cells, so that each room has as many as its clue says,
% and no straight line of white cells crosses two walls.
%
% Facts   row(R)   column(C)   region(R, C, Name)   clue(R, C, Count)     in any cell of its room, or "?"
% Shows   black(R, C)

#include "../../library/shading.lp".
#include "../../library/cages.lp".

% Now the black cells stand apart, and the white cells are in one piece.
% And in_cage(Y, X, R, C) says that the cell (R, C) is in the room of the clue at (Y, X).

%@ count: The room with the {Count} at ({Y}, {X}) must have exactly that many black cells.
:- clue(Y, X, Count), Count != "?", #count { R, C : black(R, C), in_cage(Y, X, R, C) } != Count.

% --- A span starts just before one wall, and ends just after the next. ---

% side(...) pairs a cell with its neighbour on the right or below. A wall parts two rooms.
wall(R1, C1, R2, C2) :- side(R1, C1, R2, C2), region(R1, C1, Name), not region(R2, C2, Name).

% Going right or down from (Y, X), the cell (R, C) lies past just one wall.
past_a_wall(Y, X, R, C)     :- wall(Y, X, R, C).
past_a_wall(R, X, R, C + 1) :- past_a_wall(R, X, R, C), cell(R, C + 1), not wall(R, C, R, C + 1).
past_a_wall(Y, C, R + 1, C) :- past_a_wall(Y, C, R, C), cell(R + 1, C), not wall(R, C, R + 1, C).

span(R, X, R, C + 1) :- past_a_wall(R, X, R, C), wall(R, C, R, C + 1).
span(Y, C, R + 1, C) :- past_a_wall(Y, C, R, C), wall(R, C, R + 1, C).

% Read the colon as "for every".
%@ two_walls: The line from ({R1}, {C1}) to ({R2}, {C2}) crosses two walls, so it cannot be all white.
:- span(R1, C1, R2, C2), not black(R, C) : R = R1..R2, C = C1..C2.

% Now every answer set solves the puzzle.

#show black/2.
