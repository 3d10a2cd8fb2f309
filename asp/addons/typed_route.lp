% Maze add-on: judges a route as a person typed it.
%
% An answer is a set of passages, but a typed route is a sequence, which can go wrong
% in more ways: 1 9 8 9 8 12 walks the same set as 1 9 8 12.
%
% Facts   typed(N, J)    the Nth junction typed
%         typed_whole    it is meant as a whole route, not just the start of one
% Uses    route_link/3, from route.lp

#defined typed/2.  #defined typed_whole/0.  #defined one_way/1.

typed_step(N, From, To) :- typed(N, From), typed(N + 1, To).
typed_last(N, J)        :- typed(N, J), not typed(N + 1, _).

% --- Tie the sequence to the answer. ---

% Each step takes a passage, if there is one. Among parallel passages, any will do.
{ typed_by(N, Id) : route_link(Id, From, To) } = 1 :- typed_step(N, From, To), route_link(_, From, To).

:- typed_whole, typed_by(_, Id), not walked(Id).
:- typed_whole, walked(Id), not typed_by(_, Id).

% A round trip goes the way round that it was typed.
#defined route_sets_out/1.
:- typed_whole, start(J), goal(J), typed(1, J), typed_by(1, Id), not route_sets_out(Id).

% --- Test the sequence. ---

%@ no_passage: A step needs a passage, and none joins {From} to {To}.
:- typed_step(_, From, To), not route_link(_, From, To).

%@ ends: The route must begin at {Start}, not at {J}.
:- typed(1, J), start(Start), J != Start.

%@ ends: The route must end at {Goal}, not at {J}.
:- typed_whole, typed_last(_, J), goal(Goal), J != Goal.

typed_homecoming(N) :- typed_last(N, J), typed(1, J), start(J), goal(J), N > 1.

%@ no_revisit: The route may pass {J} only once.
:- typed(_, J), #count { N : typed(N, J), not typed_homecoming(N) } > 1.

%@ no_revisit: The round trip cannot come back from {J} by the passage that it went by.
:- typed_homecoming(3), typed(2, J), typed_by(1, Id), typed_by(2, Id).

%@ one_way: The one-way passage from {From} to {To} cannot be walked backwards.
:- typed_step(N, To, From), typed_by(N, Id), one_way(Id), passage(Id, From, To).
