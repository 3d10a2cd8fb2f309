% Library: a grid's cells, and their neighbours.
%
% Facts     row(R)   column(C)
% Derives   cell(R, C)
%           side(R1, C1, R2, C2)     each pair of neighbours once: the second is on the right or below
%           beside(R1, C1, R2, C2)   the same pairs, in both orders

cell(R, C) :- row(R), column(C).

side(R, C, R, C + 1) :- cell(R, C), column(C + 1).
side(R, C, R + 1, C) :- cell(R, C), row(R + 1).

beside(R1, C1, R2, C2) :- side(R1, C1, R2, C2).
beside(R2, C2, R1, C1) :- side(R1, C1, R2, C2).
