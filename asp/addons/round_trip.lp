% Maze add-on: a route whose goal is its start.
%
% Uses   route_link/3, from route.lp;  route_walks/3, from direction.lp

%@ ends: The round trip must leave {J} by one passage and come back by another.
:- start(J), goal(J), #count { Id : walked(Id), route_link(Id, J, _) } != 2.

% Choose which way round to go. Both ways walk the same passages, so they are one answer.
%@ sets_out: The round trip sets out by just one of the passages that it uses at {J}.
{ route_sets_out(Id) : walked(Id), route_link(Id, J, _) } = 1 :- start(J), goal(J), route_passes(J).

step(From, To) :- route_walks(_, From, To).
