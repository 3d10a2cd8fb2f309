% Masyu: draw one loop through the cells, past every pearl.
%
% Facts   row(R)   column(C)   clue(R, C, Pearl)     Pearl is w for white, or b for black
% Shows   link(R1, C1, R2, C2)                       to the cell on the right or below

#defined clue/3.

cell(R, C) :- row(R), column(C).
side(R, C, R, C + 1) :- cell(R, C), column(C + 1).
side(R, C, R + 1, C) :- cell(R, C), row(R + 1).

% --- Choose: any two neighbours might be linked. ---

%@ link(R1, C1, R2, C2): the loop joins ({R1}, {C1}) to ({R2}, {C2})
%@ not link(R1, C1, R2, C2): the loop does not join ({R1}, {C1}) to ({R2}, {C2})
{ link(R1, C1, R2, C2) } :- side(R1, C1, R2, C2).

% The loop leaves a cell by going so far down and so far across.
leaves(R1, C1, R2 - R1, C2 - C1) :- link(R1, C1, R2, C2).
leaves(R2, C2, R1 - R2, C1 - C2) :- link(R1, C1, R2, C2).
used(R, C) :- leaves(R, C, _, _).

%@ on_loop: The loop must enter and leave the pearl at ({R}, {C}).
:- clue(R, C, (w; b)), #count { Down, Across : leaves(R, C, Down, Across) } < 2.
%@ no_dead_end: The loop cannot stop at ({R}, {C}).
:- cell(R, C), #count { Down, Across : leaves(R, C, Down, Across) } = 1.
%@ no_branch: The loop cannot branch or cross itself at ({R}, {C}).
:- cell(R, C), #count { Down, Across : leaves(R, C, Down, Across) } > 2.

% --- Pearls. ---

%@ white_straight: The loop goes straight through the white pearl at ({R}, {C}).
:- clue(R, C, w), leaves(R, C, D, A), not leaves(R, C, -D, -A).
%@ white_turn: The loop turns just before or just after the white pearl at ({R}, {C}).
:- clue(R, C, w), leaves(R, C, D, A), leaves(R + D, C + A, D, A),
   leaves(R, C, -D, -A), leaves(R - D, C - A, -D, -A).

%@ black_turn: The loop turns at the black pearl at ({R}, {C}).
:- clue(R, C, b), leaves(R, C, D, A), leaves(R, C, -D, -A).
%@ black_straight: The loop goes straight through the cells before and after the black pearl at ({R}, {C}).
:- clue(R, C, b), leaves(R, C, D, A), not leaves(R + D, C + A, D, A).

% --- Reach: follow the links out from the first used cell, in reading order. ---

next(R, C, R, C + 1) :- side(R, C, R, C + 1).
next(R, C, R + 1, 1) :- cell(R, C), not column(C + 1), row(R + 1).
later(R2, C2) :- next(R1, C1, R2, C2), used(R1, C1).
later(R2, C2) :- next(R1, C1, R2, C2), later(R1, C1).

reached(R, C)         :- used(R, C), not later(R, C).
reached(R + D, C + A) :- reached(R, C), leaves(R, C, D, A).

%@ one_loop: There is only one loop, so ({R}, {C}) cannot be on a separate one.
:- used(R, C), not reached(R, C).
%@ some_loop: There must be a loop.
:- not used(_, _).

#show link/4.
