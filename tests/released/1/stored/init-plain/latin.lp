% A Latin square, with a few numbers given.
%
% Shows   cell(Row, Column, Number)

#const size = 4.
line(1..size).

given(1, 1, 1).  given(1, 2, 2).  given(2, 3, 1).
given(3, 1, 4).  given(4, 2, 3).  given(4, 4, 1).

{ cell(Row, Column, Number) } :- line(Row), line(Column), line(Number).

%@ given: Row {Row}, column {Column} is given as {Number}.
:- given(Row, Column, Number), not cell(Row, Column, Number).

%@ one_per_cell: Row {Row}, column {Column} holds exactly one number.
:- line(Row), line(Column), #count { Number : cell(Row, Column, Number) } != 1.

%@ once_per_row: Row {Row} holds {Number} exactly once.
:- line(Row), line(Number), #count { Column : cell(Row, Column, Number) } != 1.

%@ once_per_column: Column {Column} holds {Number} exactly once.
:- line(Column), line(Number), #count { Row : cell(Row, Column, Number) } != 1.

#show cell/3.
