% Masyu: draw one loop through the cells, past every pearl.
%
% Facts   row(R)   column(C)   clue(R, C, Pearl)     Pearl is w for white, or b for black
% Shows   link(R1, C1, R2, C2)                       to the cell on the right or below

#include "../../library/grid.lp".
#include "../../library/one_loop.lp".

#defined clue/3.

% --- The loop runs from cell to cell. ---

loop_point(cell, R, C) :- cell(R, C).

% The library's joined/4 says which cells the loop joins. Here that becomes a direction:
% Down, Across is 0, 1 for right, 1, 0 for down, and -Down, -Across is the opposite way.
leaves(R, C, R2 - R, C2 - C) :- joined(R, C, R2, C2).

%@ on_loop: The loop must enter and leave the pearl at ({R}, {C}).
:- clue(R, C, (w; b)), #count { Down, Across : leaves(R, C, Down, Across) } < 2.

% Now the links form one loop, past every pearl.

% --- A white pearl: straight through it, with a turn on at least one side. ---

%@ white_straight: The loop must go straight through the white pearl at ({R}, {C}).
%@ not white_straight: The loop must go straight through the white pearl at ({R}, {C}), and it does not.
:- clue(R, C, w), leaves(R, C, Down, Across), not leaves(R, C, -Down, -Across).

% It is broken if the loop runs on for two steps, both ways.
%@ white_turn: The loop must turn just before or just after the white pearl at ({R}, {C}).
%@ not white_turn: The loop must turn just before or just after the white pearl at ({R}, {C}), and it does not.
:- clue(R, C, w),
   leaves(R, C, Down, Across),   joined(R + Down, C + Across, R + 2 * Down, C + 2 * Across),
   leaves(R, C, -Down, -Across), joined(R - Down, C - Across, R - 2 * Down, C - 2 * Across).

% --- A black pearl: a turn on it, and straight through both cells beside it. ---

%@ black_turn: The loop must turn at the black pearl at ({R}, {C}).
%@ not black_turn: The loop must turn at the black pearl at ({R}, {C}), but it goes straight on.
:- clue(R, C, b), leaves(R, C, Down, Across), leaves(R, C, -Down, -Across).

%@ black_straight: The loop must go straight through the cells before and after the black pearl at ({R}, {C}).
%@ not black_straight: The loop must go straight for two cells from the black pearl at ({R}, {C}), and it does not.
:- clue(R, C, b), leaves(R, C, Down, Across), not leaves(R + Down, C + Across, Down, Across).

% Now every answer set solves the puzzle.

#show link/4.
