% Maze add-on: the words that the other add-ons share.
%
% They are worked out from walked/1 alone, under names of their own,
% so the add-ons also fit a rewritten maze.lp that derives nothing else.
%
% Derives   route_link(Id, From, To)   the passage joins these junctions, in either order
%           route_passes(J)            a walked passage touches J

route_link(Id, From, To) :- passage(Id, From, To).
route_link(Id, To, From) :- passage(Id, From, To).

route_passes(J) :- walked(Id), route_link(Id, J, _).
