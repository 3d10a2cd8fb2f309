% Kakuro: write 1 to 9 in the white cells, so that each run adds up to its clue, with no digit twice.
%
% Facts   row(R)   column(C)
%         clue(R, C, Value)     wall, sums(Down, Across) with 0 for no sum, or given(Digit)
% Shows   put(R, C, N)

#include "../../library/grid.lp".

#defined clue/3.

number(1..9).
white(R, C) :- cell(R, C), not clue(R, C, wall), not clue(R, C, sums(_, _)).

% --- Runs: run(Way, Y, X, R, C) says that the run that starts after (Y, X) holds the cell (R, C). ---

run(across, R, C - 1, R, C) :- white(R, C), not white(R, C - 1).
run(across, Y, X, R, C + 1) :- run(across, Y, X, R, C), white(R, C + 1).

run(down, R - 1, C, R, C) :- white(R, C), not white(R - 1, C).
run(down, Y, X, R + 1, C) :- run(down, Y, X, R, C), white(R + 1, C).

total(down, Y, X, Total)   :- clue(Y, X, sums(Total, _)), Total > 0.
total(across, Y, X, Total) :- clue(Y, X, sums(_, Total)), Total > 0.

%@ shape: The {Total} at ({Y}, {X}) is for a run {Way}, so a white cell must come next that way.
:- total(Way, Y, X, Total), not run(Way, Y, X, _, _).

% The braces ask that R is 1, or C is 1. The last part leaves out a grid with no sums yet, as the generator makes.
%@ shape: Row {R}, column {C} is on the top or left edge, where it cannot have both its sums. For a black cell, write #.
:- white(R, C), not clue(R, C, _), 1 { R = 1;  C = 1 }, total(_, _, _, _).

%@ shape: Row {R}, column {C} can hold only 1 to 9, and not {N}. A sum needs its backslash.
:- clue(R, C, given(N)), not number(N).

% --- Choose: any digit might go in any white cell. ---

%@ put(R, C, N): row {R}, column {C} is {N}
%@ not put(R, C, N): row {R}, column {C} is not {N}
{ put(R, C, N) } :- white(R, C), number(N).

put(R, C, N) :- clue(R, C, given(N)).

% --- Test. ---

%@ one_per_cell: Row {R}, column {C} holds exactly one digit.
:- white(R, C), #count { N : put(R, C, N) } != 1.

%@ no_repeat: The run {Way} from ({Y}, {X}) holds {N} at most once.
:- run(Way, Y, X, _, _), number(N), #count { R, C : put(R, C, N), run(Way, Y, X, R, C) } > 1.

%@ sum: The run {Way} from ({Y}, {X}) adds up to {Total}.
:- total(Way, Y, X, Total), #sum { N, R, C : put(R, C, N), run(Way, Y, X, R, C) } != Total.

% Now every answer set solves the puzzle.

#show put/3.
