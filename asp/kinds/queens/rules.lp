% Queens: put a queen in each row of a square board, so that no two attack each other.
%
% Facts   row(R)   column(C)   clue(R, C, "Q")     from a grid, which may place some queens
%         With no grid, the constant size gives the side of an empty board.
% Shows   queen(R, C)

#defined row/1.  #defined column/1.  #defined clue/3.

#const size = 8.

line(N) :- row(N).
line(N) :- N = 1..size, not row(_).

%@ shape: A board with {S} rows must have {S} columns.
:- row(S), not row(S + 1), #count { C : column(C) } != S.

%@ shape: The size of the board must be a number, 1 or more.
:- not line(1).

% --- Choose: any square might hold a queen. Those in the grid are there from the start. ---

%@ queen(R, C): row {R}, column {C} has a queen
%@ not queen(R, C): row {R}, column {C} has no queen
{ queen(R, C) } :- line(R), line(C).

queen(R, C) :- clue(R, C, ("Q"; q)).

% --- Test. ---

%@ one_per_row: Row {R} holds exactly one queen.
:- line(R), #count { C : queen(R, C) } != 1.

%@ one_per_column: Column {C} holds exactly one queen.
:- line(C), #count { R : queen(R, C) } != 1.

% One count for each diagonal grounds far smaller than a rule for each pair of squares.
% A diagonal is named after its square on the top row or on a side.

edge(1, C, (-1; 1)) :- line(C).
edge(R, 1, 1)       :- line(R).
edge(R, C, -1)      :- line(R), line(C), not line(C + 1).

%@ falling: The diagonal that goes down and right from row {R}, column {C} holds at most one queen.
:- edge(R, C, 1), #count { R2 : queen(R2, C + R2 - R), line(R2) } > 1.

%@ rising: The diagonal that goes down and left from row {R}, column {C} holds at most one queen.
:- edge(R, C, -1), #count { R2 : queen(R2, C - R2 + R), line(R2) } > 1.

% Now every answer set solves the puzzle.

#show queen/2.
