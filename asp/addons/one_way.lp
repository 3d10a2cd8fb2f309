% Maze add-on: passages that lead only from their first junction to their second.
%
% Facts   one_way(Id)
% Uses    route_walks/3, from direction.lp

%@ one_way: The one-way passage from {From} to {To} cannot be walked backwards.
:- one_way(Id), passage(Id, From, To), route_walks(Id, To, From).
