% Makes Calcudokus: the rules fill an empty grid, which is then cut into cages.

#include "../../library/random_cages.lp".

row(1..size).  column(1..size).

piece_size(1, 3).
cells(Y, X, Count) :- piece_at(Y, X, Y, X), Count = 1..3, Count { piece_at(Y, X, _, _) } Count.
:- #count { Y, X : cells(Y, X, 1) } > size / 2.

% A piece's smallest and largest numbers, and the third if it has three. 0 stands for none.
in_piece(Y, X, N)    :- piece_at(Y, X, R, C), put(R, C, N).
ends(Y, X, Low, Top) :- in_piece(Y, X, Low), in_piece(Y, X, Top), Low <= Top,
                        not in_piece(Y, X, N) : number(N), not Low <= N <= Top.
third(Y, X, 0)       :- cells(Y, X, 2).
third(Y, X, N)       :- cells(Y, X, 3), ends(Y, X, Low, Top), N = Low..Top,
                        #sum { M, R, C : piece_at(Y, X, R, C), put(R, C, M) } = Low + N + Top.

fitting(Y, X, hidden(N))            :- cells(Y, X, 1), put(Y, X, N).
fitting(Y, X, plus(Low + N + Top))  :- ends(Y, X, Low, Top), third(Y, X, N).
fitting(Y, X, times(Low * N * Top)) :- ends(Y, X, Low, Top), third(Y, X, N), N > 0.
fitting(Y, X, (times(Low * Top); minus(Top - Low))) :- ends(Y, X, Low, Top), third(Y, X, 0).
fitting(Y, X, divide(Top / Low))    :- ends(Y, X, Low, Top), third(Y, X, 0), Top \ Low = 0.

keep(row(1..size); column(1..size)).
keep(region(R, C, (Y - 1) * size + X)) :- piece_at(Y, X, R, C).
{ keep(clue(Y, X, Value)) : fitting(Y, X, Value) } = 1 :- piece_at(Y, X, Y, X).
