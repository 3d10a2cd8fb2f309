% Makes Yajilins: some blocks, and the rules draw a loop round them. Each block then becomes an arrow.

row(1..size).  column(1..size).

size * size / 8 { clue(R, C, block) : row(R), column(C) } size * size / 5 + 1.
:- #count { R, C : black(R, C) } < size * size / 9.

lies(Y, X, Way, Y + Far * D, X + Far * A) :- row(Y), column(X), heading(Way, D, A), Far = 1..size,
                                             row(Y + Far * D), column(X + Far * A).
{ points(Y, X, Way) : lies(Y, X, Way, _, _) } = 1 :- clue(Y, X, block).

keep(row(1..size); column(1..size)).
keep(clue(Y, X, arrow(N, Way))) :- points(Y, X, Way), N = #count { R, C : black(R, C), lies(Y, X, Way, R, C) }.
