% Maze add-on: junctions that the route must pass.
%
% Facts   must_visit(J)
% Uses    route_passes/1, from route.lp

%@ must_visit: The route must pass {J}.
:- must_visit(J), not route_passes(J).
