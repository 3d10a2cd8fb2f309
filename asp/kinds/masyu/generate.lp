% Makes Masyus: the rules draw a loop and place pearls that fit it. Each pearl is offered as a clue.

row(1..size).  column(1..size).

% A loop with many pearls is likely to be the only one that fits them.
size * size / 4 + size / 2 { clue(R, C, (w; b)) : cell(R, C) }.
:- size > 3, #count { R, C : clue(R, C, b) } < size / 2.

keep(row(1..size); column(1..size)).
offer(clue(R, C, Pearl)) :- clue(R, C, Pearl).
