% Facts   passage(From, To)
% Shows   leads(A, B)    you can walk straight from A to B

leads(A, B) :- passage(A, B).
% Your rule here.

#show leads/2.
