% Library: black cells that never touch, and white cells that are all in one piece.
%
% Facts     row(R)   column(C)
% Derives   black(R, C)   white(R, C)

#include "../library/grid.lp".
#include "../library/one_area.lp".

% --- Choose: any cell might be black. ---

%@ black(R, C): ({R}, {C}) is black
%@ not black(R, C): ({R}, {C}) is white
{ black(R, C) } :- cell(R, C).

white(R, C) :- cell(R, C), not black(R, C).

% --- Test. ---

%@ no_touching: ({R1}, {C1}) and ({R2}, {C2}) share a side, so they cannot both be black.
:- side(R1, C1, R2, C2), black(R1, C1), black(R2, C2).

in_area(R, C)           :- white(R, C).
area_step(R1, C1, R, C) :- beside(R1, C1, R, C), white(R, C).

%@ one_white_area: If ({R}, {C}) is white, it is joined to all the other white cells.
:- white(R, C), not joined_up(R, C).

% Now the black cells stand apart, and cut no white cell off.
