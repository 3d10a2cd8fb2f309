% Puzzles that no number of steps could solve. Without these tests, the search would go on until its time limit.
% They hold only for plain pouring. If you add another sort of move, delete the #include of this file.

named(Jug, Litres) :- full(Jug, Litres).
named(Jug, Litres) :- wanted(Jug, Litres).

%@ shape: {Jug} takes only {Size} L, so it cannot have {Litres} L.
:- jug(Jug, Size), named(Jug, Litres), Litres > Size.

%@ shape: There are {All} L in all. With the amounts that are wanted, that is too little, or does not fit.
%@ For a tap or a drain, add a large jug.
:- in_all(All), Rest = All - Wanted, Wanted = #sum { Litres, Jug : wanted(Jug, Litres) },
   not 0 <= Rest <= Room, Room = #sum { Size, Jug : jug(Jug, Size), not wanted(Jug, _) }.

%@ shape: Every size and every amount at the start is a multiple of {Unit}, so no pour can leave {Litres} L.
:- wanted(_, Litres), Litres \ Unit > 0, Unit = #max { 1;  N : divides_all(N) }.
divides_all(N) :- jug(_, Most), N = 2..Most, Size \ N = 0 : jug(_, Size);  Had \ N = 0 : full(_, Had).

%@ shape: A pour always leaves one jug empty or full, but none is to be so in the end.
:- wanted(Jug, Litres), not holds(0, Jug, Litres),
   wanted(Other, _) : jug(Other, _);  not wanted(_, 0), not wanted(Other, Size) : jug(Other, Size).

% --- Failing those, try every pour from every state that can be reached, if the jugs are small enough. ---

% A state is one number, with a digit for each jug. A jug's digit is worth 1 more than all the digits before it can be.
rank(Jug, I)  :- jug(Jug, _), I = #count { Other : jug(Other, _), Other < Jug }.
worth(0, 1).
worth(I + 1, Worth * (Size + 1)) :- worth(I, Worth), rank(Jug, I), jug(Jug, Size), Size < 100000 / Worth.
digit(Jug, Worth) :- rank(Jug, I), worth(I, Worth), worth(J + 1, _) : rank(_, J).

state(Start) :- digit(_, _), Start = #sum { Litres * Worth, Jug : full(Jug, Litres), digit(Jug, Worth) }.
has(State, Jug, State / Worth \ (Size + 1)) :- state(State), digit(Jug, Worth), jug(Jug, Size).

state(State + Litres * (In - Out)) :- has(State, From, Had), has(State, To, Has), digit(From, Out), digit(To, In),
                                      jug(To, Size), Litres = (Had; Size - Has), Litres <= Had, Litres <= Size - Has.

misses(State) :- has(State, Jug, Had), wanted(Jug, Litres), Had != Litres.

%@ shape: Pouring can leave the jugs in only {Count} different states, and none of them is what is wanted.
:- state(_), misses(State) : state(State);  Count = #count { State : state(State) }.
