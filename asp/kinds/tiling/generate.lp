% Makes tilings: a square with some holes is cut into pieces. The piece in each cell is offered as a clue.

#include "../../library/random_cages.lp".

% The rules get no board here, since its pieces are still being cut.
cell(1..size, 1..size).
beside(R1, C1, R2, C2) :- cell(R1, C1), cell(R2, C2), |R1 - R2| + |C1 - C2| = 1.

% A piece of one cell is a hole. Holes keep an answer from being turned into another.
piece_size(1, 6).
is_cut(Y, X) :- piece_at(Y, X, Y, X), 4 { piece_at(Y, X, _, _) }.
is_hole(Y, X) :- piece_at(Y, X, Y, X), { piece_at(Y, X, _, _) } 1.
:- piece_at(Y, X, Y, X), not is_cut(Y, X), not is_hole(Y, X).
:- not size / 2 { is_hole(_, _) } size - 1.
:- not is_cut(_, _).

% A piece is drawn flipped over, and its letter is picked at random, so neither gives its place away.
letter("A"; "B"; "C"; "D"; "E"; "F"; "G"; "H"; "J"; "K"; "L"; "M"; "N"; "P"; "Q"; "R").
{ called(Y, X, Letter) : letter(Letter) } = 1 :- is_cut(Y, X).
:- letter(Letter), 2 { called(_, _, Letter) }.
:- called(_, _, Letter), letter(Earlier), Earlier < Letter, not called(_, _, Earlier).

left_end(Y, X, Left) :- piece_at(Y, X, _, Left), not piece_at(Y, X, _, Left - 1).

keep(row(1..size); column(1..size)).
keep(clue(Y, X, "#")) :- is_hole(Y, X).
keep(piece_cell(Letter, C - Left + 1, R - Y + 1)) :- called(Y, X, Letter), piece_at(Y, X, R, C), left_end(Y, X, Left).
offer(clue(R, C, Letter)) :- called(Y, X, Letter), piece_at(Y, X, R, C).
