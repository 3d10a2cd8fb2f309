% Killer sudoku: a sudoku whose clues are the totals of its cages.
%
% Facts   row(R)   column(C)   region(R, C, Name)   clue(R, C, Total)     in any cell of its cage
% Shows   put(R, C, N)

#include "../../library/latin_square.lp".
#include "../../library/cages.lp".

% Now each row and each column holds every number once.
% And in_cage(Y, X, R, C) says that the cell (R, C) is in the cage of the clue at (Y, X).

% --- Boxes: numbered in reading order. ---

% The side of the grid, and how high and how wide its boxes are. Division rounds down.
box_shape(4, 2, 2;  6, 2, 3;  8, 2, 4;  9, 3, 3;  12, 3, 4;  16, 4, 4).

% A box's number is 1 more than the number of boxes before it: those in the rows above, and those on its left.
box(R, C, B) :- cell(R, C), side(S), box_shape(S, High, Wide), B = (R - 1) / High * High + (C - 1) / Wide + 1.

%@ shape: The side must be 4, 6, 8, 9, 12 or 16.
:- side(_), not box(_, _, _).

%@ once_per_box: Box {B} holds {N} exactly once.
:- box(_, _, B), number(N), #count { R, C : put(R, C, N), box(R, C, B) } != 1.

% Now every answer set is a filled sudoku.

% --- Cages. ---

%@ no_repeat: The cage of {(R, C) : region(R, C, Name)} holds {N} at most once.
:- region(_, _, Name), number(N), #count { R, C : put(R, C, N), region(R, C, Name) } > 1.

%@ sum: The cage of {(R, C) : in_cage(Y, X, R, C)} adds up to {Total}.
:- clue(Y, X, Total), #sum { N, R, C : put(R, C, N), in_cage(Y, X, R, C) } != Total.

% Now every answer set solves the puzzle.

#show put/3.
