% Makes Akaris: some walls, lamps by the rules, and each wall's number offered as a clue.

row(1..size).  column(1..size).

size * size / 6 { clue(R, C, "#") : row(R), column(C) } size * size / 4 + 1.

% No row or column is mostly wall.
:- row(R), #count { C : clue(R, C, _) } > size / 3 + 1.
:- column(C), #count { R : clue(R, C, _) } > size / 3 + 1.

% A lamp with no wall beside it could often stand somewhere else.
:- lamp(R, C), not clue(R - 1, C, _), not clue(R + 1, C, _), not clue(R, C - 1, _), not clue(R, C + 1, _).

keep(row(1..size); column(1..size)).
keep(clue(R, C, "#")) :- clue(R, C, _).
offer(clue(R, C, N))  :- clue(R, C, _),
    N = #count { above : lamp(R - 1, C);  below : lamp(R + 1, C);
                 left  : lamp(R, C - 1);  right : lamp(R, C + 1) }.
