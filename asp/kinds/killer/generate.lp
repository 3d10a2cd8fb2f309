% Makes killer sudokus: the rules fill an empty grid, which is then cut into cages.

#include "../../library/random_cages.lp".

row(1..size).  column(1..size).

piece_size(1, 3).
is_alone(Y, X) :- piece_at(Y, X, Y, X), { piece_at(Y, X, _, _) } 1.
:- not size / 3 { is_alone(_, _) } size / 2.

in_piece(Y, X, N) :- piece_at(Y, X, R, C), put(R, C, N).
:- cell(Y, X), number(N), 2 { put(R, C, N) : piece_at(Y, X, R, C) }.

keep(row(1..size); column(1..size)).
keep(region(R, C, (Y - 1) * size + X)) :- piece_at(Y, X, R, C).
keep(clue(Y, X, Total)) :- piece_at(Y, X, Y, X), Total = #sum { N : in_piece(Y, X, N) }.
