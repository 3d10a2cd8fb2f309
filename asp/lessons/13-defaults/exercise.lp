% Facts   bird(X)   penguin(X)   broken_wing(X)
% Shows   flies(X)   -flies(X)

flies(X) :- bird(X).
% Change that rule, and add yours.

#show flies/1.
#show -flies/1.
