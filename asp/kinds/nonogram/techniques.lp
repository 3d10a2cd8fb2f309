% Nonogram: the techniques that hints and explanations use by name. Each looks at one line.

leans_on((finished_line; exact_fit; overlap; placed_block; out_of_reach), (row_blocks; column_blocks)).

%@ row(R): row {R}
%@ column(C): column {C}
%@ from_to(First, Last): {First}–{Last}
%@ nth(1): first
%@ nth(2): second
%@ nth(3): third
%@ nth(21): 21st
%@ nth(22): 22nd
%@ nth(23): 23rd
%@ nth(N): {N}th

% cell_of(Line, Cell, Atom): the atom says that this cell of the line is black.
cell_of(row(R), C, black(R, C))    :- row(R), column(C).
cell_of(column(C), R, black(R, C)) :- row(R), column(C).

% A line that is filled in needs no more thought.
unfinished(Line)     :- cell_of(Line, _, Atom), open(Atom).
is_black(Line, Cell) :- cell_of(Line, Cell, Atom), yes(Atom), unfinished(Line).
is_white(Line, Cell) :- cell_of(Line, Cell, Atom), no(Atom), unfinished(Line).

% --- Where each block can lie: the line is read from its start, and then back from its end. ---

% room(Line, Cell, Length): so many cells in a row, up to this one, could be black.
room(Line, 0, 0)                 :- unfinished(Line).
room(Line, Cell, 0)              :- is_white(Line, Cell).
room(Line, Cell + 1, Length + 1) :- room(Line, Cell, Length), not is_white(Line, Cell + 1),
                                    size(Line, Size), Cell < Size.

% from_start(Line, Done, Cell): this cell could be white, with just so many blocks before it.
from_start(Line, 0, 0) :- unfinished(Line).
from_start(Line, Done, Cell + 1) :- from_start(Line, Done, Cell), not is_black(Line, Cell + 1),
                                    latest(Line, Done, Last), Cell < Last.
from_start(Line, Nth, Last + 1)  :- might_lie(Line, Nth, _, Last).

might_lie(Line, Done + 1, Cell + 1, Cell + Length) :-
    from_start(Line, Done, Cell), block(Line, Done + 1, Length),
    room(Line, Cell + Length, Room), Room >= Length, not is_black(Line, Cell + Length + 1).

to_end(Line, All, Size + 1)      :- unfinished(Line), size(Line, Size), latest(Line, All, Size + 1).
to_end(Line, Done, Cell - 1)     :- to_end(Line, Done, Cell), from_start(Line, Done, Cell - 1),
                                    not is_black(Line, Cell).
to_end(Line, Nth - 1, First - 1) :- can_lie(Line, Nth, First, _).

can_lie(Line, Nth, First, Last) :- might_lie(Line, Nth, First, Last), to_end(Line, Nth, Last + 1).

earliest(Line, Nth, First)     :- can_lie(Line, Nth, _, _), First = #min { Cell : can_lie(Line, Nth, Cell, _) }.
within(Line, Nth, First, Last) :- earliest(Line, Nth, First), Last = #max { Cell : can_lie(Line, Nth, _, Cell) }.

% --- Techniques. ---

%@ finished_line: The clue of {Line} is {N, I : block(Line, I, N)}, and it has all its black cells.
cannot(Atom) :- is_full(Line), cell_of(Line, _, Atom), looks_at(Each) : is_black(Line, Cell), cell_of(Line, Cell, Each).

is_full(Line) :- unfinished(Line), block(Line, _, _),
                 #sum { Length, Nth : block(Line, Nth, Length);  -1, Cell : is_black(Line, Cell) } = 0.

fixed(Line, Nth, First, Last) :- within(Line, Nth, First, Last), block(Line, Nth, Last - First + 1).

%@ exact_fit: The clue of {Line} is {N, I : block(Line, I, N)}. There is only one way to fit it in.
must(Atom)   :- fits_once(Line), fixed(Line, _, First, Last), cell_of(Line, First..Last, Atom),
                looks_at(Each) : cell_of(Line, _, Each).
cannot(Atom) :- fits_once(Line), cell_of(Line, Cell, Atom), not in_reach(Line, Cell),
                looks_at(Each) : cell_of(Line, _, Each).

fits_once(Line)             :- fixed(Line, _, _, _), fixed(Line, Nth, _, _) : block(Line, Nth, _).
in_reach(Line, First..Last) :- within(Line, _, First, Last).

%@ overlap: The clue of {Line} is {N, I : block(Line, I, N)}.
%@ The {Which} block, the {Length}, must lie within cells {First}–{Last}. Wherever it lies, it covers the middle.
must(Atom) :- within(Line, Nth, First, Last), block(Line, Nth, Length), not fixed(Line, Nth, First, Last),
              Which = nth(Nth), cell_of(Line, Last - Length + 1..First + Length - 1, Atom),
              looks_at(Each) : cell_of(Line, _, Each).

%@ placed_block: The clue of {Line} is {N, I : block(Line, I, N)}.
%@ The {Which} block fits only in cells {First}–{Last}, and no black cell may touch its ends.
must(Atom)   :- fixed(Line, Nth, First, Last), Which = nth(Nth), cell_of(Line, First..Last, Atom),
                looks_at(Each) : cell_of(Line, _, Each).
cannot(Atom) :- fixed(Line, Nth, First, Last), Which = nth(Nth), cell_of(Line, (First - 1; Last + 1), Atom),
                looks_at(Each) : cell_of(Line, _, Each).

%@ out_of_reach: The clue of {Line} is {N, I : block(Line, I, N)}.
%@ Those blocks must lie within cells {from_to(First, Last), I : within(Line, I, First, Last)}.
cannot(Atom) :- within(Line, _, _, _), cell_of(Line, Cell, Atom), not in_reach(Line, Cell),
                looks_at(Each) : cell_of(Line, _, Each).
