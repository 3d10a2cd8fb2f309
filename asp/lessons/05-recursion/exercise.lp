% Facts   position(P, N)    P stands Nth from the left
% Shows   liar(P)   liar_on_left(P)

{ liar(P) } :- position(P, _).

left_neighbour(P, Q) :- position(P, N), position(Q, N - 1).

liar_on_left(P) :- left_neighbour(P, Q), liar(Q).
% Your rule here.

#show liar/1.
#show liar_on_left/1.
