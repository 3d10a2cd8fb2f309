% Makes Heyawakes: rooms of up to 3 by 3, which the rules fill. A room's count is its clue.

#include "../../library/random_rooms.lp".

row(1..size).  column(1..size).

room_shape(1..3, 1..3).
region(R, C, (Y - 1) * size + X) :- in_room(Y, X, R, C).
:- #count { Y, X : room(Y, X, 1, 1) } > size / 2.

has(Y, X, Count) :- room(Y, X, _, _), Count = #count { R, C : black(R, C), in_room(Y, X, R, C) }.

% A solver needs places to start: rooms whose count can be met in only one way.
is_plain(Y, X) :- has(Y, X, 0).
is_plain(Y, X) :- room(Y, X, High, Wide), High * Wide \ 2 = 1, has(Y, X, High * Wide / 2 + 1).
:- #sum { 1, Y, X : is_plain(Y, X);  -1, Y, X : room(Y, X, _, _), not is_plain(Y, X) } < 0.

keep(row(1..size); column(1..size)).
keep(region(R, C, Name)) :- region(R, C, Name).
keep(clue(Y, X, Count))  :- has(Y, X, Count), is_plain(Y, X).
offer(clue(Y, X, Count)) :- has(Y, X, Count), not is_plain(Y, X).
