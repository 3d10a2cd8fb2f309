% Facts   start(J)   goal(J)   passage(Id, From, To)
% Shows   walked(Id)

leads(Id, From, To) :- passage(Id, From, To).
leads(Id, To, From) :- passage(Id, From, To).
end(J) :- start(J).
end(J) :- goal(J).

{ walked(Id) } :- passage(Id, _, _).
visited(J) :- walked(Id), leads(Id, J, _).

:- end(J), #count { Id : walked(Id), leads(Id, J, _) } != 1.
:- visited(J), not end(J), #count { Id : walked(Id), leads(Id, J, _) } != 2.

reached(J)  :- start(J).
reached(To) :- reached(From), walked(Id), leads(Id, From, To).

%@ reachable: The route can pass {J} only by walking there from the start.
:- visited(J), not reached(J).

#show walked/1.
