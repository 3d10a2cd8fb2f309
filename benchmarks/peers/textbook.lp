% The usual way to state a path in ASP: choose directed arcs, then demand reachability.
% It takes the same facts as asp/maze.lp.

arc(Id, From, To) :- passage(Id, From, To).
arc(Id, To, From) :- passage(Id, From, To).

{ go(Id, From, To) : arc(Id, From, To) } 1 :- junction(From), not goal(From).
:- junction(To), 2 { go(Id, From, To) }.
:- go(_, _, To), start(To).

reached(J)  :- start(J).
reached(To) :- reached(From), go(_, From, To).
:- goal(J), not reached(J).
:- go(_, From, _), not reached(From).

walked(Id) :- go(Id, _, _).
:- need(Item, Wanted), #sum { N, Id : walked(Id), passage_item(Id, Item, N) } != Wanted.

#show walked/1.
