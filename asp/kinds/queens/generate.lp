% Makes queens puzzles: the rules fill an empty board, and each queen is offered as a clue.

keep(row(1..size); column(1..size)).
offer(clue(R, C, "Q")) :- queen(R, C).
