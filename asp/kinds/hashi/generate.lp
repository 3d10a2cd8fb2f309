% Makes Hashis: some islands, bridges by the rules, and each island's count as its clue.

row(1..size).  column(1..size).

size * size / 4 { clue(R, C, "?") : row(R), column(C) }.

% Islands do not touch, and they reach every side of the grid.
:- island(R, C), island(R + 1, C; R, C + 1).
:- N = (1; size), not island(N, _).
:- N = (1; size), not island(_, N).

keep(row(1..size); column(1..size)).

leaves(R, C1, right, 1..N; R, C2, left, 1..N) :- bridge(R, C1, R, C2, N).
leaves(R1, C, down, 1..N; R2, C, up, 1..N)    :- bridge(R1, C, R2, C, N).
keep(clue(R, C, Total)) :- island(R, C), Total = 1..8, Total = #count { Way, N : leaves(R, C, Way, N) }.
