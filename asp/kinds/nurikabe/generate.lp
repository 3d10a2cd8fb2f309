% Makes Nurikabes: some clues, and the rules draw their islands. No clue can be left out,
% so pyrunner tries boards until one has just one answer.

row(1..size).  column(1..size).

% Small islands leave few ways to draw them, but islands of one cell are dull.
{ clue(R, C, 1..4) } 1 :- cell(R, C).
:- #count { R, C : clue(R, C, 1) } > size * size / 15 + 1.

keep(row(1..size); column(1..size)).
keep(clue(R, C, N)) :- clue(R, C, N).
