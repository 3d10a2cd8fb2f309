% Library: one loop, which never branches or crosses itself.
%
% Uses      side(R1, C1, R2, C2)     the loop may join these points: the second is on the right or below
%           loop_point(Word, R, C)   every point, with what to call it, such as cell or corner
% Derives   link(R1, C1, R2, C2)     the loop takes this side
%           joined(R1, C1, R2, C2)   the same, in both directions
%           used(R, C)               the loop passes this point

#include "../library/one_area.lp".

% --- Choose: any side might be a part of the loop. ---

%@ link(R1, C1, R2, C2): the loop joins ({R1}, {C1}) to ({R2}, {C2})
%@ not link(R1, C1, R2, C2): the loop does not join ({R1}, {C1}) to ({R2}, {C2})
{ link(R1, C1, R2, C2) } :- side(R1, C1, R2, C2).

joined(R1, C1, R2, C2) :- link(R1, C1, R2, C2).
joined(R2, C2, R1, C1) :- link(R1, C1, R2, C2).
used(R, C) :- joined(R, C, _, _).

% --- Shape: each point has two links, or none. ---

%@ no_dead_end: The loop cannot stop at {Point} ({R}, {C}).
:- loop_point(Point, R, C), #count { R2, C2 : joined(R, C, R2, C2) } = 1.

%@ no_branch: The loop cannot branch or cross itself at {Point} ({R}, {C}).
:- loop_point(Point, R, C), #count { R2, C2 : joined(R, C, R2, C2) } > 2.

% Now the links form loops, but there may be several, or none.

% --- One piece. ---

in_area(R, C)             :- used(R, C).
area_step(R1, C1, R2, C2) :- joined(R1, C1, R2, C2).

%@ one_loop: There is only one loop, so {Point} ({R}, {C}) cannot be on a separate one.
:- loop_point(Point, R, C), used(R, C), not joined_up(R, C).

%@ some_loop: There must be a loop.
:- not used(_, _).

% Now the links form exactly one loop.
