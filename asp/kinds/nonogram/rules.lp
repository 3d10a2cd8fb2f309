% Nonogram: make some cells black, so that each row and column shows the blocks that its clue lists.
% The blocks come in that order, with at least one white cell between them.
%
% Facts   row(R)   column(C)   row_clue(R, Index, Length)   column_clue(C, Index, Length)
% Shows   black(R, C)

#defined row_clue/3.  #defined column_clue/3.

% --- Choose: any cell might be black. ---

%@ black(R, C): row {R}, column {C} is black
%@ not black(R, C): row {R}, column {C} is white
{ black(R, C) } :- row(R), column(C).

% --- Lines: rows and columns are read in the same way, so they get the same words. ---

size(row(R), Size)    :- row(R), column(Size), not column(Size + 1).
size(column(C), Size) :- column(C), row(Size), not row(Size + 1).

dark(row(R), C)    :- black(R, C).
dark(column(C), R) :- black(R, C).

% A 0 only pads a clue, so it is no block.
number(row(R), Index, Length)    :- row_clue(R, Index, Length), Length != 0.
number(column(C), Index, Length) :- column_clue(C, Index, Length), Length != 0.

block(Line, Nth, Length) :- number(Line, Index, Length),
                            Nth = #count { Earlier : number(Line, Earlier, _), Earlier <= Index }.

% --- Read each line from its start. The cells just before it and just after it count as white. ---

% latest(Line, Done, Cell): with so many blocks done, a reading beyond this cell has no room for the rest.
latest(Line, All, Size + 1)               :- size(Line, Size), All = #count { Nth : block(Line, Nth, _) }.
latest(Line, Done - 1, Cell - Length - 1) :- latest(Line, Done, Cell), block(Line, Done, Length).

% read(Line, Done, Cell): this cell is white, and before it the line shows just its first Done blocks.
read(Line, 0, 0) :- size(Line, _).

% The reading goes on over one more white cell,
read(Line, Done, Cell + 1) :-
    read(Line, Done, Cell), not dark(Line, Cell + 1),
    latest(Line, Done, Last), Cell < Last.

% or over the whole of the next block, and the white cell after it.
read(Line, Done + 1, Cell + Length + 1) :-
    read(Line, Done, Cell), block(Line, Done + 1, Length),
    not dark(Line, Cell + Length + 1),
    dark(Line, Inside) : Inside = Cell + 1..Cell + Length.

% A line fits if the reading passes its end with all its blocks done.
fits(Line) :- size(Line, Size), latest(Line, All, Size + 1), read(Line, All, Size + 1).

% --- Test. ---

%@ row_blocks: Row {R} must show just the blocks of its clue: {N, I : block(row(R), I, N)}.
:- row(R), not fits(row(R)).

%@ column_blocks: Column {C} must show just the blocks of its clue: {N, I : block(column(C), I, N)}.
:- column(C), not fits(column(C)).

% Now every answer set solves the puzzle.

#show black/2.
