% Facts   person(P)   accuses(P, Q)
% Shows   liar(P)   honest(P)

{ liar(P) } :- person(P).

% Your three rules here.

#show liar/1.
#show honest/1.
