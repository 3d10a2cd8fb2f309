% Liars add-on: people who speak. What the honest say is true; what liars say is false.
%
% Each sentence, and each part of one, is a numbered claim.
%
% Facts   says(P, Claim, Words)           P makes Claim, in these words
%         claim_liar(Claim, P)            "P is a liar"
%         claim_honest(Claim, P)          "P is honest"
%         claim_not(Claim, A)             "not A"
%         claim_if(Claim, A, B)           "if A then B"
%         claim_iff(Claim, A, B)          "A if and only if B"
%         claim_would_say(Claim, P, A)    "P would say that A"
%         claim_and(Claim)                "... and ..."
%         claim_or(Claim)                 "... or ..."
%         claim_count(Claim, Least, Most) "exactly, at least or at most so many of ..."
%         claim_part(Claim, A)            A is one of the parts of those last three

#defined claim_liar/2.  #defined claim_honest/2.  #defined claim_not/2.
#defined claim_if/3.    #defined claim_iff/3.     #defined claim_would_say/3.
#defined claim_and/1.   #defined claim_or/1.      #defined claim_count/3.
#defined claim_part/2.

% --- Meaning: when is a claim true? ---

true_claim(Claim) :- claim_liar(Claim, P), liar(P).
true_claim(Claim) :- claim_honest(Claim, P), not liar(P).

true_claim(Claim) :- claim_not(Claim, A), not true_claim(A).

true_claim(Claim) :- claim_and(Claim), true_claim(A) : claim_part(Claim, A).
true_claim(Claim) :- claim_or(Claim), claim_part(Claim, A), true_claim(A).

true_claim(Claim) :- claim_count(Claim, Least, Most),
                     Least <= #count { A : claim_part(Claim, A), true_claim(A) } <= Most.

% "If A then B" is false only when A is true and B is not.
true_claim(Claim) :- claim_if(Claim, A, _), not true_claim(A).
true_claim(Claim) :- claim_if(Claim, _, B), true_claim(B).

true_claim(Claim) :- claim_iff(Claim, A, B), true_claim(A), true_claim(B).
true_claim(Claim) :- claim_iff(Claim, A, B), not true_claim(A), not true_claim(B).

% An honest person would say what is true, and a liar what is false.
true_claim(Claim) :- claim_would_say(Claim, P, A), not liar(P), true_claim(A).
true_claim(Claim) :- claim_would_say(Claim, P, A), liar(P), not true_claim(A).

% --- Test: hold each speaker to their words. ---

%@ honest_speech: {P} says "{Words}", so if {P} is honest, that must be true.
:- says(P, Claim, Words), not liar(P), not true_claim(Claim).

%@ liar_speech: {P} says "{Words}", so if {P} lies, that must be false.
:- says(P, Claim, Words), liar(P), true_claim(Claim).
