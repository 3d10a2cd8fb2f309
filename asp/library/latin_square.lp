% Library: a Latin square. Each row and each column holds every number once.
%
% Facts     row(R)   column(C)
% Derives   side(S)        the number of rows
%           number(N)      1 to S
%           put(R, C, N)

number(N) :- row(N).
side(S)   :- row(S), not row(S + 1).

%@ shape: A grid with {S} rows must have {S} columns.
:- side(S), #count { C : column(C) } != S.

% --- Choose: any number might go in any cell. ---

%@ put(R, C, N): row {R}, column {C} is {N}
%@ not put(R, C, N): row {R}, column {C} is not {N}
{ put(R, C, N) } :- row(R), column(C), number(N).

% --- Test. ---

%@ one_per_cell: Row {R}, column {C} holds exactly one number.
:- row(R), column(C), #count { N : put(R, C, N) } != 1.

%@ once_per_row: Row {R} holds {N} exactly once.
:- row(R), number(N), #count { C : put(R, C, N) } != 1.

%@ once_per_column: Column {C} holds {N} exactly once.
:- column(C), number(N), #count { R : put(R, C, N) } != 1.

% Now every answer set is a Latin square.
