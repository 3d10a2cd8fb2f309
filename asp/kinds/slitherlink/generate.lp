% Makes Slitherlinks: the rules draw a loop, and each cell's count is offered as a clue.

row(1..size).  column(1..size).

% A loop that passes most of the corners has many turns, and makes a better puzzle.
:- #count { R, C : used(R, C) } < (size + 1) * (size + 1) * 3 / 4.

keep(row(1..size); column(1..size)).
offer(clue(R, C, N)) :- row(R), column(C),
    N = #count { top  : link(R, C, R, C + 1);  bottom : link(R + 1, C, R + 1, C + 1);
                 left : link(R, C, R + 1, C);  right  : link(R, C + 1, R + 1, C + 1) }.
