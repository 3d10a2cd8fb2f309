% Sudoku: fill the grid, so that each row, each column and each box holds every number once.
%
% Facts   row(R)   column(C)   clue(R, C, N)
%         region(R, C, Name)   for a jigsaw, whose regions take the place of the boxes
% Shows   put(R, C, N)

#include "../../library/latin_square.lp".
#include "../../library/regions.lp".

#defined clue/3.

% Now each row and each column holds every number once.

% --- Boxes: numbered in reading order, unless the puzzle gives regions. ---

box_shape(4, 2, 2).  box_shape(6, 2, 3).  box_shape(9, 3, 3).  box_shape(16, 4, 4).  box_shape(25, 5, 5).

box(R, C, B) :- row(R), column(C), not region(_, _, _), side(S), box_shape(S, High, Wide),
                B = (R - 1) / High * High + (C - 1) / Wide + 1.

%@ shape: Without regions, the side must be 4, 6, 9, 16 or 25.
:- side(_), not box(_, _, _).

%@ shape: Region {B} must have {S} cells.
:- region(_, _, B), side(S), #count { R, C : region(R, C, B) } != S.

% --- The clues are there from the start. ---

put(R, C, N) :- clue(R, C, N).

% --- Test. ---

%@ once_per_box: Box {B} holds {N} exactly once.
:- box(_, _, B), number(N), #count { R, C : put(R, C, N), box(R, C, B) } != 1.

% Now every answer set solves the puzzle.

#show put/3.
