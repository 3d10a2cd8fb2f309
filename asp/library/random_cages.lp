% Library, for a generate.lp: cuts the grid into small pieces.
%
% Uses      cell(R, C)   beside(R1, C1, R2, C2)   as grid.lp derives them
%           piece_size(Fewest, Most)              how many cells a piece can have
% Derives   piece_at(Y, X, R, C)                  the cell (R, C) is in the piece whose first cell is (Y, X)

in_reach(Y, X, R, C) :- cell(Y, X), cell(R, C), (Y, X) <= (R, C), piece_size(_, Most), |R - Y| + |C - X| < Most.

{ piece_at(Y, X, R, C) : in_reach(Y, X, R, C) } = 1 :- cell(R, C).

attached(Y, X, Y, X) :- piece_at(Y, X, Y, X).
attached(Y, X, R, C) :- attached(Y, X, R1, C1), beside(R1, C1, R, C), piece_at(Y, X, R, C).

:- piece_at(Y, X, R, C), not attached(Y, X, R, C).
:- piece_at(Y, X, Y, X), piece_size(Fewest, Most), not Fewest { piece_at(Y, X, R, C) } Most.
