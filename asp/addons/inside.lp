% Solver tuning for library/one_loop.lp: a loop has an inside and an outside. It changes the speed, never the answers.
%
% The rules imply this, but a search would find it out again for each part of the grid. It holds only while no line
% ends or branches, so pyrunner uses this file only with the released rules.
%
% Facts   row(R)   column(C)
% Uses    link(R1, C1, R2, C2)

% inside(R, C) is about the square below the point and to its right. Along a row, each link changes the side.
inside(R, C) :- row(R), column(C), link(R, C, R + 1, C), not inside(R, C - 1).
inside(R, C) :- row(R), column(C), not link(R, C, R + 1, C), inside(R, C - 1).

% Down a column too, the side changes at each link, and nowhere else.
:- link(R, C, R, C + 1), inside(R - 1, C), inside(R, C).
:- link(R, C, R, C + 1), not inside(R - 1, C), not inside(R, C).
:- not link(R, C, R, C + 1), inside(R - 1, C), not inside(R, C).
:- not link(R, C, R, C + 1), not inside(R - 1, C), inside(R, C).
