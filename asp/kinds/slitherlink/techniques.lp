% Slitherlink: the techniques that hints and explanations use by name.

#include "../../library/loop_techniques.lp".

leans_on((adjacent_3s; diagonal_3s; closed_corner; line_into_a_3; line_into_a_1; opposite_corners),
         (clue; no_dead_end; no_branch)).
leans_on(adjacent_3s, one_loop).

#program medium.

% --- A cell's corners. ---

% corner_of(R, C, Y, X, Y2, X2): (Y, X) is a corner of the cell, and (Y2, X2) is the opposite one.
corner_of(R, C, R + Down, C + Across, R + 1 - Down, C + 1 - Across) :- clue(R, C, _), Down = 0..1, Across = 0..1.

% At each corner two sides of the cell meet, and up to two links lead away from it.
inner(R, C, Y, X, Link) :- corner_of(R, C, Y, X, _, _), corner_of(R, C, Y1, X1, _, _), way(Y, X, Y1, X1, Link).
outer(R, C, Y, X, Link) :- corner_of(R, C, Y, X, _, _), way(Y, X, _, _, Link), not inner(R, C, Y, X, Link).

%@ adjacent_3s: The 3s at ({R1}, {C1}) and ({R2}, {C2}) touch, so the loop winds through them like an S.
%@ Otherwise it closes early, or misses a side.
must(link(R1, C, R1 + 1, C)) :- clue(R1, C1, 3), clue(R2, C2, 3), (R2, C2) = (R1, C1 + 1), C = C1..C1 + 2,
                                another_clue(R1, C1, R2, C2).
must(link(R, C1, R, C1 + 1)) :- clue(R1, C1, 3), clue(R2, C2, 3), (R2, C2) = (R1 + 1, C1), R = R1..R1 + 2,
                                another_clue(R1, C1, R2, C2).
cannot(link(R1 - 1, C2, R1, C2; R1 + 1, C2, R1 + 2, C2)) :- clue(R1, C1, 3), clue(R2, C2, 3), (R2, C2) = (R1, C1 + 1).
cannot(link(R2, C1 - 1, R2, C1; R2, C1 + 1, R2, C1 + 2)) :- clue(R1, C1, 3), clue(R2, C2, 3), (R2, C2) = (R1 + 1, C1).

% Without one, the loop could be just the outline of the two cells.
another_clue(R1, C1, R2, C2) :- clue(R1, C1, 3), clue(R2, C2, 3), |R1 - R2| + |C1 - C2| = 1,
                                clue(R, C, 2..3), (R, C) != (R1, C1), (R, C) != (R2, C2).

%@ diagonal_3s: The 3s at ({R1}, {C1}) and ({R2}, {C2}) meet at corner ({Y}, {X}).
%@ Each needs a side there, so neither can have two. Both use their far sides.
must(Link) :- diagonal(R1, C1, Y, X, R2, C2), clue(R1, C1, 3), clue(R2, C2, 3), R1 < R2,
              far_side(((R1, C1); (R2, C2)), Y, X, Link).

diagonal(R1, C1, Y, X, R2, C2) :- corner_of(R1, C1, Y, X, _, _), corner_of(R2, C2, Y, X, _, _), R1 != R2, C1 != C2.
far_side((R, C), Y, X, Link)   :- corner_of(R, C, Y, X, Y2, X2), inner(R, C, Y2, X2, Link).

%@ closed_corner: No line leads to corner ({Y}, {X}) from outside the {N} at ({R}, {C}).
%@ The loop uses both of the cell's sides there, or neither, and only one of those fits the {N}.
must(Link)   :- clue(R, C, N), N = 3, inner(R, C, Y, X, Link), no(Out) : outer(R, C, Y, X, Out).
cannot(Link) :- clue(R, C, N), N = 1, inner(R, C, Y, X, Link), no(Out) : outer(R, C, Y, X, Out).

%@ line_into_a_3: A line comes to the 3 at ({R}, {C}), at corner ({Y}, {X}).
%@ The 3 needs one of its two sides there, and cannot have both.
must(Link)   :- clue(R, C, 3), outer(R, C, Y, X, In), yes(In), far_side((R, C), Y, X, Link).
cannot(Link) :- clue(R, C, 3), outer(R, C, Y, X, In), yes(In), outer(R, C, Y, X, Link).

%@ line_into_a_1: A line comes to the 1 at ({R}, {C}), at corner ({Y}, {X}), and must go on along one of its sides.
cannot(Link) :- clue(R, C, 1), outer(R, C, Y, X, In), yes(In), no(Out) : outer(R, C, Y, X, Out), Out != In;
                far_side((R, C), Y, X, Link).

% --- Counting at a corner: how many of the cell's two sides there can the loop use? ---

% could(Link, N): the link could count N.
could(Link, 0) :- way(_, _, _, _, Link), not yes(Link).
could(Link, 1) :- way(_, _, _, _, Link), not no(Link).

is_busy(R, C)           :- inner(R, C, Y, X, _), way(Y, X, _, _, Link), open(Link).
pair(R, C, Y, X, A, B)  :- is_busy(R, C), inner(R, C, Y, X, A), inner(R, C, Y, X, B), A < B.
leaving(R, C, Y, X, N)  :- pair(R, C, Y, X, _, _), N = 0..2,
                           #count { Link : outer(R, C, Y, X, Link), yes(Link) } <= N,
                           #count { Link : outer(R, C, Y, X, Link), not no(Link) } >= N.

% A corner has two links or none.
allows(R, C, Y, X, M + N) :- pair(R, C, Y, X, A, B), could(A, M), could(B, N),
                             leaving(R, C, Y, X, Out), M + N + Out = (0; 2).

% What the opposite corner allows leaves this for the corner (Y, X).
leaves(R, C, Y, X, Clue - Far) :- corner_of(R, C, Y, X, Y2, X2), allows(R, C, Y2, X2, Far),
                                  clue(R, C, Clue), Clue != "?", 0 <= Clue - Far <= 2.

% works(R, C, Y, X, Link, N): with that, the link at this corner could still count N.
works(R, C, Y, X, Link, M) :- leaves(R, C, Y, X, M + N), M = 0..1, N = 0..1,
                              inner(R, C, Y, X, Link), inner(R, C, Y, X, Other), Other != Link,
                              could(Other, N), leaving(R, C, Y, X, Out), M + N + Out = (0; 2).
works(R, C, Y, X, Link, M) :- leaves(R, C, Y, X, In), allows(R, C, Y, X, In), outer(R, C, Y, X, Link),
                              M = 0..1, N = 0..1, In + M + N = (0; 2),
                              #count { Other : outer(R, C, Y, X, Other), Other != Link, yes(Other) } <= N,
                              #count { Other : outer(R, C, Y, X, Other), Other != Link, not no(Other) } >= N.

%@ or(A, B): {A} or {B}
amount(R, C, Y, X, N)        :- allows(R, C, Y, X, N), #count { M : allows(R, C, Y, X, M) } = 1.
amount(R, C, Y, X, or(M, N)) :- allows(R, C, Y, X, M), allows(R, C, Y, X, N), M < N,
                                #count { K : allows(R, C, Y, X, K) } = 2.

%@ opposite_corners: A corner has two lines or none. With what is known at corner ({Y2}, {X2}), the {N} at ({R}, {C})
%@ can use only {Amount} of its two sides there. It needs the rest at corner ({Y}, {X}).
must(Link)   :- clue(R, C, N), N != "?", corner_of(R, C, Y, X, Y2, X2), amount(R, C, Y2, X2, Amount),
                way(Y, X, _, _, Link), not works(R, C, Y, X, Link, 0),
                looks_at(Each) : way(Y, X, _, _, Each);  looks_at(Each) : way(Y2, X2, _, _, Each).
cannot(Link) :- clue(R, C, N), N != "?", corner_of(R, C, Y, X, Y2, X2), amount(R, C, Y2, X2, Amount),
                way(Y, X, _, _, Link), not works(R, C, Y, X, Link, 1),
                looks_at(Each) : way(Y, X, _, _, Each);  looks_at(Each) : way(Y2, X2, _, _, Each).
