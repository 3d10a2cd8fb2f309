% Makes Hitoris: any numbers, and the rules black some out. pyrunner tries boards until one has just one answer.

row(1..size).  column(1..size).

{ clue(R, C, 1..size) } = 1 :- cell(R, C).

% Each black cell has a reason, and no more can be added.
repeats(R, C) :- clue(R, C, N), clue(R, X, N), white(R, X), X != C.
repeats(R, C) :- clue(R, C, N), clue(Y, C, N), white(Y, C), Y != R.
:- black(R, C), not repeats(R, C).
:- white(R, C), not black(Y, X) : beside(R, C, Y, X).

keep(row(1..size); column(1..size)).
keep(clue(R, C, N)) :- clue(R, C, N).
