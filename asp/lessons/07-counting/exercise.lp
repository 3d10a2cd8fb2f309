% Facts   junction(J)   passage(Id, From, To)
% Shows   walked(Id)

touches(Id, J) :- passage(Id, J, _).
touches(Id, J) :- passage(Id, _, J).

{ walked(Id) } :- passage(Id, _, _).

% Your constraints here.

#show walked/1.
