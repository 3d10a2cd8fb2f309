% A plan as a table: a row for each step, with what is poured and what each jug then holds.

#include "pouring.lp".

% The largest jug comes first.
order(Jug, I) :- jug(Jug, Size), I = #count { Other : jug(Other, Its), (-Its, Other) <= (-Size, Jug) }.

made(0).
made(Step) :- pour(Step, _, _), made(Step - 1).

%@ into(From, To): {From}→{To}
draw(text(cell(-1, 1 + I), Jug, clue))             :- order(Jug, I).
draw(text(cell(Step, 0), Step, clue))              :- step(Step).
draw(square(cell(Step, 1..1 + I), white))          :- step(Step), order(_, I).
draw(text(cell(Step, 1), into(From, To), answer))  :- pour(Step, From, To).
draw(text(cell(0, 1 + I), Litres, clue))           :- order(Jug, I), holds(0, Jug, Litres).
draw(text(cell(Step, 1 + I), Litres, answer))      :- order(Jug, I), holds(Step, Jug, Litres), made(Step), Step > 0.

play(pour(Step, From, To), cell(Step, 1), into(From, To)) :- step(Step), jug(From, _), jug(To, _), From != To.

% --- The jugs as they are now, left of the table. All in hundredths of a cell. ---

now(Jug, Litres) :- holds(Step, Jug, Litres), made(Step), not made(Step + 1).

largest(Most) :- Most = #max { 1;  Size : jug(_, Size) }.
level(Litres, 300 - 300 * Litres / Most) :- largest(Most), jug(_, Litres).
level(Litres, 300 - 300 * Litres / Most) :- largest(Most), now(_, Litres).

stands(Jug, 220 * (I - Count) - 280) :- order(Jug, I), Count = #count { Other : jug(Other, _) }.

draw(polygon((point(X, Y), point(X + 160, Y), point(X + 160, 300), point(X, 300)), white)) :-
    stands(Jug, X), jug(Jug, Size), level(Size, Y).
draw(polygon((point(X + 1, Y), point(X + 159, Y), point(X + 159, 300), point(X + 1, 300)), lightblue)) :-
    stands(Jug, X), now(Jug, Litres), Litres > 0, level(Litres, Y).

%@ size_of(Size): {Size} L
%@ goal(Litres): goal {Litres} L
draw(text(point(X + 80, Y - 35), size_of(Size), clue)) :- stands(Jug, X), jug(Jug, Size), level(Size, Y).
draw(text(point(X + 80, 340), Jug, clue))              :- stands(Jug, X).
draw(label(point(X + 80, 320), goal(Litres), below))   :- stands(Jug, X), wanted(Jug, Litres).
