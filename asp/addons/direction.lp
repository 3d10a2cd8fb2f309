% Maze add-on: which way the route walks each of its passages.
%
% Two passages may join the same junctions, so this follows passages where step/2
% follows junctions.
%
% Uses      route_link/3, from route.lp
% Derives   route_sets_out(Id)          the first passage walked
%           route_walks(Id, From, To)

% A route with two ends has only one way to set out. round_trip.lp chooses for the rest.
%@ route_sets_out(Id): the route starts with {Id}
%@ not route_sets_out(Id): the route does not start with {Id}
route_sets_out(Id) :- start(J), not goal(J), walked(Id), route_link(Id, J, _).

route_walks(Id, From, To) :- route_sets_out(Id), start(From), route_link(Id, From, To).
route_walks(Id, Via, To)  :- route_walks(Before, _, Via), not goal(Via),
                             walked(Id), route_link(Id, Via, To), Id != Before.
