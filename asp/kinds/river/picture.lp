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

% --- Beside each trip that has been made: the two banks, and the boat. ---

made(0).
made(T) :- cross(T, _), made(T - 1).

stands(0, Who, near) :- seat(Who, _).
stands(T, Who, To)   :- made(T), cross(T, Who), goes(T, _, To).
stands(T, Who, Bank) :- made(T), stands(T - 1, Who, Bank), not cross(T, Who).

% All in hundredths of a cell. A bank has two lines of names, and the river is 200 wide.
wide(190 * ((Count + 1) / 2)) :- Count = #count { Who : seat(Who, _) }.
bank(near, -400 - 2 * Wide, -400 - Wide; far, -200 - Wide, -200) :- wide(Wide).

patch(Left, Right, T, palegreen) :- made(T), bank(_, Left, Right).
patch(Left, Right, T, lightblue) :- made(T), bank(near, _, Left), bank(far, Right, _).

draw(polygon((point(Left, Y - 50), point(Right, Y - 50), point(Right, Y + 50), point(Left, Y + 50)), Colour)) :-
    patch(Left, Right, T, Colour), Y = 100 * T.

draw(text(point(Left + 95 + 190 * ((C - 1) / 2), 100 * T - 22 + 44 * ((C - 1) \ 2)), Who, note)) :-
    stands(T, Who, Bank), seat(Who, C), bank(Bank, Left, _).

moored(0, Right + 10) :- bank(near, _, Right).
moored(T, Right + 10) :- made(T), goes(T, _, near), bank(near, _, Right).
moored(T, Left - 100) :- made(T), goes(T, _, far), bank(far, Left, _).

draw(polygon((point(X, Y - 12), point(X + 90, Y - 12), point(X + 70, Y + 20), point(X + 20, Y + 20)), saddlebrown)) :-
    moored(T, X), Y = 100 * T.

draw(label(point((Left + Right) / 2, -10), bank(Bank), above)) :- bank(Bank, Left, Right).
%@ bank(Bank): {Bank} bank
