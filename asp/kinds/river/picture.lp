% A plan as a table: a row for each trip, in order, and a column for each traveller.

seat(Who, Column) :- listed(List, Index, Who),
                     Column = #count { L, I : listed(L, I, _), (L, I) <= (List, Index) }.

draw(text(cell(0, C), Who, clue))   :- seat(Who, C).
draw(text(cell(T, -1), T, clue))    :- trip(T).
draw(text(cell(T, 0), over, clue))  :- goes(T, near, far).
draw(text(cell(T, 0), back, clue))  :- goes(T, far, near).
draw(square(cell(T, C), white))     :- trip(T), seat(_, C).
draw(text(cell(T, C), Who, answer)) :- cross(T, Who), seat(Who, C).

play(cross(T, Who), cell(T, C), Who) :- trip(T), seat(Who, C).
