% Slitherlink: join the corners of the cells into one loop.
% A clue says how many of its cell's four sides the loop uses.
%
% Facts   row(R)   column(C)   clue(R, C, N)     N is 0 to 4, or "?" if it is hidden
% Shows   link(R1, C1, R2, C2)                   corner R, C is the top left of cell R, C

#defined clue/3.

corner(R..R + 1, C..C + 1) :- row(R), column(C).

side(R, C, R, C + 1) :- corner(R, C), corner(R, C + 1).
side(R, C, R + 1, C) :- corner(R, C), corner(R + 1, C).

% --- Choose: any side might be a part of the loop. ---

%@ link(R1, C1, R2, C2): the loop joins ({R1}, {C1}) to ({R2}, {C2})
%@ not link(R1, C1, R2, C2): the loop does not join ({R1}, {C1}) to ({R2}, {C2})
{ link(R1, C1, R2, C2) } :- side(R1, C1, R2, C2).

joined(R1, C1, R2, C2) :- link(R1, C1, R2, C2).
joined(R2, C2, R1, C1) :- link(R1, C1, R2, C2).
used(R, C) :- joined(R, C, _, _).

% --- Count the links around each clue, and at each corner. ---

%@ clue: The loop uses exactly {N} of the sides of the cell in row {R}, column {C}.
:- clue(R, C, N), N != "?",
   #count { top  : link(R, C, R, C + 1);  bottom : link(R + 1, C, R + 1, C + 1);
            left : link(R, C, R + 1, C);  right  : link(R, C + 1, R + 1, C + 1) } != N.

%@ no_dead_end: The loop cannot stop at corner ({R}, {C}).
:- corner(R, C), #count { R2, C2 : joined(R, C, R2, C2) } = 1.

%@ no_branch: The loop cannot branch or cross itself at corner ({R}, {C}).
:- corner(R, C), #count { R2, C2 : joined(R, C, R2, C2) } > 2.

% Now the links form loops, but there may be several, or none.

% --- Reach: follow the links out from the first used corner, in reading order. ---

next(R, C, R, C + 1) :- side(R, C, R, C + 1).
next(R, C, R + 1, 1) :- corner(R, C), not corner(R, C + 1), corner(R + 1, 1).

later(R2, C2) :- next(R1, C1, R2, C2), used(R1, C1).
later(R2, C2) :- next(R1, C1, R2, C2), later(R1, C1).

reached(R, C)   :- used(R, C), not later(R, C).
reached(R2, C2) :- reached(R1, C1), joined(R1, C1, R2, C2).

%@ one_loop: There is only one loop, so corner ({R}, {C}) cannot be on a separate one.
:- used(R, C), not reached(R, C).

%@ some_loop: There must be a loop.
:- not used(_, _).

#show link/4.
