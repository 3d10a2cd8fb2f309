% Slitherlink: join the corners of the cells into one loop.
% A clue says how many of its cell's four sides the loop uses.
%
% Facts   row(R)   column(C)   clue(R, C, N)     N is 0 to 4, or "?" if it is hidden
% Shows   link(R1, C1, R2, C2)                   corner R, C is the top left of cell R, C

#include "../../library/one_loop.lp".

#defined clue/3.

% --- The loop runs from corner to corner, along the sides of the cells. ---

corner(R..R + 1, C..C + 1) :- row(R), column(C).
loop_point(corner, R, C)   :- corner(R, C).

side(R, C, R, C + 1) :- corner(R, C), corner(R, C + 1).
side(R, C, R + 1, C) :- corner(R, C), corner(R + 1, C).

% Now the links form one loop.

% --- Count the links around each clue. ---

%@ clue: The loop uses exactly {N} of the sides of the cell in row {R}, column {C}.
:- clue(R, C, N), N != "?",
   #count { top  : link(R, C, R, C + 1);  bottom : link(R + 1, C, R + 1, C + 1);
            left : link(R, C, R + 1, C);  right  : link(R, C + 1, R + 1, C + 1) } != N.

% Now every answer set solves the puzzle.

#show link/4.
