% Facts   person(P)   position(P, N)   faces(P, Direction)
% Shows   liar(P)

% Choose.
{ liar(P) } :- person(P).

% Define: which ways could an honest person in P's place face?

% Test.

#show liar/1.
