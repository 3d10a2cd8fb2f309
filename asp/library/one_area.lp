% Library: is an area all in one piece? Its points are a grid's cells, or their corners.
%
% Facts     row(R)   column(C)
% Uses      in_area(R, C)               the point is a part of the area
%           area_step(R1, C1, R2, C2)   the area leads from the first point to the second
% Derives   joined_up(R, C)             the point can be reached from the area's first one
%
% To ask for one piece, write this with a label in your puzzle's own words:
%     :- in_area(R, C), not joined_up(R, C).

% --- Put the points in reading order, with one more row and column for the corners. ---

area_point(R..R + 1, C..C + 1) :- row(R), column(C).

next_point(R, C, R, C + 1) :- area_point(R, C), area_point(R, C + 1).
next_point(R, C, R + 1, 1) :- area_point(R, C), not area_point(R, C + 1), area_point(R + 1, 1).

after_the_first(R2, C2) :- next_point(R1, C1, R2, C2), in_area(R1, C1).
after_the_first(R2, C2) :- next_point(R1, C1, R2, C2), after_the_first(R1, C1).

% --- Start from the first point of the area, and follow every step. ---

joined_up(R, C)   :- in_area(R, C), not after_the_first(R, C).
joined_up(R2, C2) :- joined_up(R1, C1), area_step(R1, C1, R2, C2).
