% Makes river crossings: a farmer, and travellers of whom some eat others.
% Any plan also works backwards, so the order of crossing is offered as clues.

#const trips = 2 * size - 1. [override]

cast(1, farmer; 2, goat; 3, wolf; 4, cabbage; 5, goose; 6, fox; 7, beans; 8, dog).
diet(wolf, (goat; goose); goat, (cabbage; beans); goose, (beans; cabbage); fox, goose; dog, (fox; goose)).

listed(travellers, I, Who) :- cast(I, Who), I <= size.
:- not cast(size, _).

rower(farmer).
{ room(2; 3) } = 1.
:- room(N), N > 2, size < 5.
{ eats(A, B) : diet(A, B), traveller(A), traveller(B) } >= size - 3.

first(Who, T) :- cross(T, Who), not cross(Earlier, Who) : trip(Earlier), Earlier < T.

keep(listed(List, I, Who)) :- listed(List, I, Who).
keep(rower(farmer)).
keep(room(N))    :- room(N).
keep(eats(A, B)) :- eats(A, B).
offer(before(A, B)) :- first(A, S), first(B, T), S < T, not rower(A).
