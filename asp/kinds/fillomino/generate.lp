% Makes Fillominos: the rules fill an empty grid with small blocks, and each cell is offered as a clue.

row(1..size).  column(1..size).

:- put(_, _, N), N > 5.
:- #count { R, C : put(R, C, 1) } > size * size / 8 + 1.

keep(row(1..size); column(1..size)).
offer(clue(R, C, N)) :- put(R, C, N).
