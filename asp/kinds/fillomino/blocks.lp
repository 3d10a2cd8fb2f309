% Finds the blocks that equal numbers form.
%
% Uses      clue(R, C, N)   put(R, C, N)   and library/grid.lp
% Derives   number(N)              a block might have N cells
%           block(Y, X, R, C)      the cell (R, C) is in the block of the clue at (Y, X)
%           unclued(Y, X, R, C)    it is in a block with no clue, whose first cell in reading order is (Y, X)

% --- A block with no clue can be only as large as the clues leave room for. ---

% Equal clues might share a block if they are near. Then only the first is counted.
follows(R, C) :- clue(R, C, N), clue(Y, X, N), (Y, X) < (R, C), |R - Y| + |C - X| < N.
spare(Cells - Taken) :- Cells = #count { R, C : cell(R, C) },
                        Taken = #sum { N, R, C : clue(R, C, N), not follows(R, C) }.

number(1..Spare) :- spare(Spare).
number(N)        :- clue(_, _, N).

% --- A clue's block spreads over equal numbers. One step too far is enough to show that it is too large. ---

block(Y, X, Y, X) :- clue(Y, X, _).
block(Y, X, R, C) :- block(Y, X, R1, C1), beside(R1, C1, R, C), put(R, C, N), clue(Y, X, N), |R - Y| + |C - X| <= N.

% --- Any other block spreads from its first cell. ---

left_over(R, C) :- cell(R, C), not block(_, _, R, C).

equal(R1, C1, R2, C2) :- side(R1, C1, R2, C2), not clue(R1, C1, _), not clue(R2, C2, _),
                         put(R1, C1, N), put(R2, C2, N).
alike(R1, C1, R2, C2; R2, C2, R1, C1) :- equal(R1, C1, R2, C2), left_over(R1, C1), left_over(R2, C2).

unclued(Y, X, Y, X) :- left_over(Y, X), not is_later(Y, X).
unclued(Y, X, R, C) :- unclued(Y, X, R1, C1), alike(R1, C1, R, C), (Y, X) < (R, C).
is_later(R, C)      :- unclued(Y, X, R, C), (Y, X) < (R, C).
