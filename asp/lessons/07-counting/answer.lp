% Facts   junction(J)   passage(Id, From, To)
% Shows   walked(Id)

touches(Id, J) :- passage(Id, J, _).
touches(Id, J) :- passage(Id, _, J).

{ walked(Id) } :- passage(Id, _, _).

%@ no_dead_end: {J} cannot have just one passage.
:- junction(J), #count { Id : walked(Id), touches(Id, J) } = 1.

%@ no_revisit: {J} has at most two passages.
:- junction(J), #count { Id : walked(Id), touches(Id, J) } > 2.

#show walked/1.
