% How a Shikaku looks, and where it is played.

draw(square(cell(R, C), white))    :- cell(R, C).
draw(text(cell(R, C), Area, clue)) :- clue(R, C, Area).

% The wall between two cells runs from the top left corner of the second.
runs(R1, C1, R2, C2, corner(R2, C2), corner(R1 + 1, C1 + 1)) :- side(R1, C1, R2, C2).

draw(line(From, To, answer)) :- wall(R1, C1, R2, C2), runs(R1, C1, R2, C2, From, To).

edge(corner(1, 1), corner(1, W + 1);  corner(H + 1, 1), corner(H + 1, W + 1);
     corner(1, 1), corner(H + 1, 1);  corner(1, W + 1), corner(H + 1, W + 1)) :-
    row(H), not row(H + 1), column(W), not column(W + 1).
draw(line(From, To, answer)) :- edge(From, To), showing_answer.

play(wall(R1, C1, R2, C2), between(From, To), x) :- runs(R1, C1, R2, C2, From, To).
