% Puzzles that no number of steps could solve. Without these tests, the search would go on until its time limit.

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
