% Liars: the techniques that hints and explanations use by name.

#program medium.

% nearest(P, Side, Facing, Q): of those on that side of P who face so, Q is the nearest.
nearest(P, Side, Facing, Q) :- neighbour(P, Side, Q), faces(Q, Facing).
nearest(P, Side, Facing, Q) :- neighbour(P, Side, Next), not faces(Next, Facing), nearest(Next, Side, Facing, Q).

%@ facing_a_front: {P} faces {Side}, towards {Q}, who faces the front. If {P} lied, nobody on that side could lie,
%@ so {Q} would be honest. But then nobody else could lie, not even {P}.
cannot(liar(P)) :- faces(P, Side), nearest(P, Side, front, Q), rule(honest_facing), rule(liar_facing).

%@ facing_a_back: {P} faces {Side}, towards {Q}, who faces {Side} too. If {P} lied, nobody on that side could lie,
%@ so {Q} would be honest. But then someone beyond {Q} would have to lie.
cannot(liar(P)) :- faces(P, Side), nearest(P, Side, Side, Q), rule(honest_facing), rule(liar_facing).
