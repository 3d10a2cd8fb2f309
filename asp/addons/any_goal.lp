% Maze add-on: several goals. The route ends at whichever it comes to first.
%
% Facts     possible_goal(J)
% Uses      route_passes/1, from route.lp
% Derives   goal(J)   the one that this route comes to

goal(J) :- possible_goal(J), route_passes(J).

%@ any_goal: The route must come to exactly one of the goals, and end there.
:- #count { J : goal(J) } != 1.
