% An equation, set out in columns as on paper.
%
% Uses      digit(S, D)   figure(D)
% Derives   above(Sum, K, Id, N)                N is one of the numbers that are added in column K
%           below(Sum, K, Id, N)                N is written under them
%           in_column(Sum, K, Side, Part, Id)   Part is a symbol, or times(Part, Symbol); Side is 1 or -1
%           column(Sum, K)                      Sum is 0 for the whole, or the number of a partial product
%           could_carry(Sum, K, N)              N might be carried into column K
%           reads(Sum, K, Column, Left, Right)  the column and its two sides, for a sentence

#defined symbol/3.  #defined sign/2.

% --- Sides. A word that is taken away is added to the other side instead. ---

side_of(Word, 1)  :- symbol(Word, 1, _), Word < First : sign(First, equals).
side_of(Word, -1) :- symbol(Word, 1, _), sign(First, equals), First <= Word.

is_taken(Word) :- sign(Word, minus).
is_taken(Word) :- sign(Word, times), is_taken(Word - 1).

% A subtraction is read backwards, so that it becomes a sum with one result.
turn(-1) :- is_taken(Word), side_of(Word, 1), not sign(_, plus).
turn(1)  :- not turn(-1).
adds_to(Word, Turn * Side)  :- side_of(Word, Side), turn(Turn), not is_taken(Word).
adds_to(Word, -Turn * Side) :- side_of(Word, Side), turn(Turn), is_taken(Word).

% --- A product has a part for each way to take one symbol from each of its words. ---

%@ times(Part, S): {Part} × {S}
part(Word, K, S, (Word, K)) :- symbol(Word, K, S), not sign(Word, times).
part(Word, K + Place - 1, times(Part, S), (Id, Place)) :-
    sign(Word, times), part(Word - 1, K, Part, Id), symbol(Word, Place, S).

in_column(0, K, Side, Part, Id) :- part(Word, K, Part, Id), not sign(Word + 1, times), adds_to(Word, Side),
                                   not sign(_, partial).

% --- In a long multiplication, each digit of the second word gives a partial product, unless it is written as 0. ---

partial(Word - 2, Word, Place, S) :- sign(Word, partial), symbol(2, Place, S), S != 0,
                                     Word - 2 = #count { P : symbol(2, P, Other), Other != 0, P <= Place }.

in_column(Sum, K, 1, times(First, S), 1)  :- partial(Sum, _, _, S), symbol(1, K, First).
in_column(Sum, K, -1, S, 2)               :- partial(Sum, Word, _, _), symbol(Word, K, S).
in_column(0, K + Place - 1, 1, S, Word)   :- partial(_, Word, Place, _), symbol(Word, K, S).
in_column(0, K, -1, S, Word)              :- sign(Word, equals), symbol(Word, K, S), sign(_, partial).

%@ shape: A long multiplication has two words above its first ruling, with × between them.
:- sign(_, partial), not 2 { sign(2, times);  sign(3, partial) }.

%@ shape: The second word has {Count} digits other than 0, so there must be {Count} partial products.
:- sign(_, partial), Count = #count { P : symbol(2, P, S), S != 0 }, #count { Word : sign(Word, partial) } != Count.

column(Sum, 1..K) :- in_column(Sum, K, _, _, _).

% --- What each part is worth, once the digits are chosen. ---

worth(D, D) :- figure(D).
worth(S, D) :- digit(S, D).
worth(times(Part, S), N * D) :- part(_, _, times(Part, S), _), worth(Part, N), worth(S, D).

above(Sum, K, (Id, Part), N) :- in_column(Sum, K, 1, Part, Id), worth(Part, N).
below(Sum, K, (Id, Part), N) :- in_column(Sum, K, -1, Part, Id), worth(Part, N).

% --- The most that a side of a column can come to limits the carry. ---

at_most(S, 9)                  :- symbol(_, _, S).
at_most(times(Part, S), 9 * N) :- part(_, _, times(Part, S), _), at_most(Part, N).

most_carried(Sum, 1, (1; -1), 0) :- column(Sum, 1).
most_in(Sum, K, Side, Most)      :- column(Sum, K), Side = (1; -1),
                                    Most = #sum { N, Id, Part : in_column(Sum, K, Side, Part, Id), at_most(Part, N) }.
most_carried(Sum, K + 1, Side, (Most + N) / 10) :- most_in(Sum, K, Side, Most), most_carried(Sum, K, Side, N).

could_carry(Sum, K, -Down..Up) :- most_carried(Sum, K, 1, Up), most_carried(Sum, K, -1, Down).

% --- Each side of a column, in words. ---

%@ plus(Parts, Part): {Parts} + {Part}
nth(Sum, K, Side, I, Part) :- in_column(Sum, K, Side, Part, Id),
                              I = #count { Other, Each : in_column(Sum, K, Side, Each, Other),
                              (Other, Each) <= (Id, Part) }.

first_parts(Sum, K, Side, 1, Part)              :- nth(Sum, K, Side, 1, Part).
first_parts(Sum, K, Side, I, plus(Parts, Part)) :- first_parts(Sum, K, Side, I - 1, Parts), nth(Sum, K, Side, I, Part).

all_parts(Sum, K, Side, Parts) :- first_parts(Sum, K, Side, I, Parts), not nth(Sum, K, Side, I + 1, _).

%@ carried(_): the carry
left(Sum, 1, Parts)                   :- all_parts(Sum, 1, 1, Parts).
left(Sum, K, plus(Parts, carried(K))) :- all_parts(Sum, K, 1, Parts), K > 1.
left(Sum, K, carried(K))              :- column(Sum, K), not all_parts(Sum, K, 1, _).
right(Sum, K, Parts)                  :- all_parts(Sum, K, -1, Parts).
right(Sum, K, 0)                      :- column(Sum, K), not all_parts(Sum, K, -1, _).

%@ a_column(0, K): column {K} from the right
%@ a_column(Sum, K): column {K} of product {Sum}
%@ added_back(K): column {K} from the right, added back as a check
reads(Sum, K, a_column(Sum, K), Left, Right) :- left(Sum, K, Left), right(Sum, K, Right), not sign(_, minus).
reads(Sum, K, added_back(K), Left, Right)    :- left(Sum, K, Left), right(Sum, K, Right), sign(_, minus).
