% Maze add-on: ties a route, as a person typed it, to an answer that the rules can judge.
%
% An answer is a set of passages, but a typed route is a sequence, which can go wrong
% in more ways: 1 9 8 9 8 12 walks the same set as 1 9 8 12.
%
% Facts   typed(N, J)    the Nth junction typed
%         typed_whole    it is meant as a whole route, not just the start of one
%         typed_edited   the rules for a route's shape are not the released ones
% Uses    route_link/3, from route.lp

#defined typed/2.  #defined typed_whole/0.  #defined typed_edited/0.  #defined one_way/1.

typed_step(N, From, To) :- typed(N, From), typed(N + 1, To).
typed_last(N, J)        :- typed(N, J), not typed(N + 1, _).

% Edited rules must be able to see a step that is made again, so it gets a passage of its own.
typed_again(again(N), From, To) :- typed_whole, typed_edited, typed_step(N, From, To),
                                   typed_step(Earlier, From, To), Earlier < N.
passage(Id, From, To) :- typed_again(Id, From, To).

typed_link(Id, From, To) :- route_link(Id, From, To), not typed_again(Id, _, _).

% --- Tie the sequence to the answer. ---

% Each step takes a passage, if there is one. Among parallel passages, any will do.
{ typed_by(N, Id) : typed_link(Id, From, To) } = 1 :- typed_step(N, From, To), typed_link(_, From, To).

:- typed_whole, typed_by(_, Id), not walked(Id).
:- typed_again(Id, _, _), not walked(Id).
:- typed_whole, walked(Id), not typed_by(_, Id), not typed_again(Id, _, _).

% A round trip goes the way round that it was typed.
#defined route_sets_out/1.
:- typed_whole, start(J), goal(J), typed(1, J), typed_by(1, Id), not route_sets_out(Id).

%@ no_passage: A step needs a passage, and none joins {From} to {To}.
:- typed_step(_, From, To), not typed_link(_, From, To).

% A set of passages has no direction, so the rules read a route outwards from the start.
%@ from_start: Type the route from {Start}, not from {J}.
:- typed_whole, typed_edited, typed(1, J), not start(J), start(Start), typed(_, Start),
   typed_last(_, (Start; J)).

% --- While the released rules are in force, say in the sequence's own terms what they would reject. ---

typed_first(J)      :- typed(1, J), not typed_edited.
typed_passes(N, J)  :- typed(N, J), not typed_edited, not typed_homecoming(N).
typed_homecoming(N) :- typed_last(N, J), typed_first(J), start(J), goal(J), N > 1.

%@ ends: The route must begin at {Start}, not at {J}.
:- typed_first(J), start(Start), J != Start.

%@ ends: The route must end at {Goal}, not at {J}.
:- typed_whole, not typed_edited, typed_last(_, J), goal(Goal), J != Goal.

%@ no_revisit: The route may pass {J} only once.
:- typed_passes(_, J), #count { N : typed_passes(N, J) } > 1.

%@ no_revisit: The round trip cannot come back from {J} by the passage that it went by.
:- typed_homecoming(3), typed(2, J), typed_by(1, Id), typed_by(2, Id).

%@ one_way: The one-way passage from {From} to {To} cannot be walked backwards.
:- not typed_edited, typed_step(N, To, From), typed_by(N, Id), one_way(Id), passage(Id, From, To).
