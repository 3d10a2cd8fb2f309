% Facts   junction(J)   start(J)   goal(J)   passage(Id, From, To)
%         passage_item(Id, Item, N)   junction_item(J, Item, N)   need(Item, N)
% Shows   walked(Id)

% Choose.
{ walked(Id) } :- passage(Id, _, _).

% Shape.

% Reach.

% Count.

#show walked/1.
