% Facts   person(P)   accuses(P, Q)
% Shows   liar(P)   honest(P)

{ liar(P) } :- person(P).

honest(P) :- person(P), not liar(P).

%@ honest_accuser: If {P} is honest, {Q} lies.
:- accuses(P, Q), honest(P), not liar(Q).

%@ lying_accuser: If {P} lies, {Q} is honest.
:- accuses(P, Q), liar(P), liar(Q).

#show liar/1.
#show honest/1.
