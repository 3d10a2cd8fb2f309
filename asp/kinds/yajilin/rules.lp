% Yajilin: each empty cell is black, or is on the one loop. An arrow counts the black cells that way.
%
% Facts   row(R)   column(C)   clue(R, C, Value)     arrow(N, Way), or block for a clue that says nothing
% Shows   black(R, C)   link(R1, C1, R2, C2)         to the cell on the right or below

#include "../../library/one_loop.lp".

#defined clue/3.

% --- The loop runs between the empty cells. ---

% The library needs its points, with a word for them, and the sides that could join them.
empty(R, C)            :- row(R), column(C), not clue(R, C, _).
loop_point(cell, R, C) :- empty(R, C).

side(R, C, R, C + 1) :- empty(R, C), empty(R, C + 1).
side(R, C, R + 1, C) :- empty(R, C), empty(R + 1, C).

% Now the links form one loop. It passes each used(R, C), and leads from there to each joined(R, C, R2, C2).

% --- Choose: any empty cell might be black. ---

%@ black(R, C): ({R}, {C}) is black
%@ not black(R, C): ({R}, {C}) is not black
{ black(R, C) } :- empty(R, C).

%@ black_or_loop: ({R}, {C}) is black, or else the loop enters it and leaves it.
:- empty(R, C), not black(R, C), #count { R2, C2 : joined(R, C, R2, C2) } < 2.

%@ loop_not_black: The loop cannot enter ({R}, {C}) if that is black.
:- black(R, C), used(R, C).

%@ no_touching: ({R1}, {C1}) and ({R2}, {C2}) share a side, so they cannot both be black.
:- side(R1, C1, R2, C2), 2 { black(R1, C1);  black(R2, C2) }.

% --- An arrow sees to the edge of the grid, past any other clue. ---

% Each way, with its step down and its step to the right.
heading(up, -1, 0;  down, 1, 0;  left, 0, -1;  right, 0, 1).

sees(Y, X, Way, Y, X)         :- clue(Y, X, arrow(_, Way)).
sees(Y, X, Way, R + D, C + A) :- sees(Y, X, Way, R, C), heading(Way, D, A), row(R + D), column(C + A).

%@ arrow: Looking {Way} from ({Y}, {X}), the number of black cells is exactly {N}.
:- clue(Y, X, arrow(N, Way)), #count { R, C : black(R, C), sees(Y, X, Way, R, C) } != N.

% Now every answer set solves the puzzle.

#show black/2.
#show link/4.
