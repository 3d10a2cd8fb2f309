% Facts   bird(X)   penguin(X)   broken_wing(X)
% Shows   flies(X)   -flies(X)

flies(X) :- bird(X), not -flies(X).

-flies(X) :- penguin(X).
-flies(X) :- broken_wing(X).

#show flies/1.
#show -flies/1.
