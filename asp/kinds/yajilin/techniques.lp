% Yajilin: the techniques that hints and explanations use by name.

#include "../../library/loop_techniques.lp".

leans_on((full_arrow; just_enough_cells; just_enough_room), arrow).
leans_on((beside_black; just_enough_room; two_ways; beside_a_corner), no_touching).
leans_on((dead_end; two_ways; beside_a_corner), (black_or_loop; loop_not_black)).
leans_on((dead_end; only_way_on), no_dead_end).

%@ beside_black: ({Y}, {X}) is black, and black cells never share a side.
cannot(black(R, C)) :- yes(black(Y, X)), way(Y, X, R, C, _).

% --- Arrows. ---

needs(Y, X, N - Has) :- clue(Y, X, arrow(N, Way)), Has = #count { R, C : yes(black(R, C)), sees(Y, X, Way, R, C) }.
free(Y, X, R, C)     :- sees(Y, X, _, R, C), open(black(R, C)).

%@ full_arrow: The {N} at ({Y}, {X}) has all the black cells that it needs, looking {Way}.
cannot(black(R, C)) :- clue(Y, X, arrow(N, Way)), needs(Y, X, 0), free(Y, X, R, C),
                       looks_at(black(R2, C2)) : sees(Y, X, Way, R2, C2), yes(black(R2, C2)).

% Free cells in a row can be black only by turns. steps(Y, X, R, C, I): the cell is the Ith of such a row.
steps(Y, X, R, C, 1)             :- free(Y, X, R, C), not free(Y, X, R - 1, C), not free(Y, X, R, C - 1).
steps(Y, X, R2, C2, I + 1)       :- steps(Y, X, R1, C1, I), side(R1, C1, R2, C2), free(Y, X, R2, C2).
ends_odd(Y, X, R, C)             :- steps(Y, X, R, C, I), I \ 2 = 1, not free(Y, X, R + 1, C), not free(Y, X, R, C + 1).
ends_odd(Y, X, R1, C1)           :- ends_odd(Y, X, R2, C2), side(R1, C1, R2, C2), free(Y, X, R1, C1).

%@ just_enough_cells: Looking {Way}, the {N} at ({Y}, {X}) needs every cell that can still be black.
must(black(R, C)) :- clue(Y, X, arrow(N, Way)), needs(Y, X, More), free(Y, X, R, C), More { free(Y, X, _, _) } More,
                     looks_at(black(R2, C2)) : sees(Y, X, Way, R2, C2).

%@ just_enough_room: Black cells never share a side.
%@ So looking {Way}, the {N} at ({Y}, {X}) has only just enough room for those that it needs.
must(black(R, C)) :- clue(Y, X, arrow(N, Way)), needs(Y, X, More), ends_odd(Y, X, R, C), steps(Y, X, R, C, I),
                     I \ 2 = 1,
                     #count { R2, C2 : steps(Y, X, R2, C2, J), J \ 2 = 1 } = More, steps(Y, X, _, _, 2),
                     looks_at(black(R2, C2)) : sees(Y, X, Way, R2, C2).

% --- The loop needs two ways in and out of each of its cells. ---

% A way is shut by a black cell, or for some other reason.
beside(R, C, Y, X, Link)   :- way(R, C, Y, X, Link), not yes(black(Y, X)).
exit(R, C, Y, X, Link)     :- beside(R, C, Y, X, Link), not no(Link).
shut_by(R, C, black(Y, X)) :- way(R, C, Y, X, _), yes(black(Y, X)).
shut_by(R, C, Link)        :- beside(R, C, _, _, Link), no(Link), 2 { beside(R, C, _, _, _) }.

%@ dead_end: The loop could not both enter ({R}, {C}) and leave it.
must(black(R, C)) :- empty(R, C), { exit(R, C, _, _, _) } 1, looks_at(Atom) : shut_by(R, C, Atom).

is_entered(R, C) :- way(R, C, _, _, Link), yes(Link).
two_left(R, C)   :- empty(R, C), 2 { exit(R, C, _, _, _) } 2.
by_black(R, C)   :- way(R, C, Y, X, _), yes(black(Y, X)).

%@ only_way_on: The loop has come to ({R}, {C}), and there is only one way on.
must(Link) :- two_left(R, C), exit(R, C, _, _, Link), exit(R, C, _, _, In), yes(In),
              looks_at(Atom) : shut_by(R, C, Atom).

%@ two_ways: ({R}, {C}) is beside a black cell, so the loop passes it. It has only two ways in and out.
must(Link) :- two_left(R, C), by_black(R, C), not is_entered(R, C), exit(R, C, _, _, Link),
              looks_at(Atom) : shut_by(R, C, Atom).

%@ two_ways: ({R}, {C}) is not black, so the loop passes it. It has only two ways in and out.
must(Link) :- two_left(R, C), no(black(R, C)), not by_black(R, C), not is_entered(R, C), exit(R, C, _, _, Link),
              looks_at(Atom) : shut_by(R, C, Atom).

%@ beside_a_corner: ({Y}, {X}) has only two ways in and out. If ({R}, {C}) were black, the loop would have to pass
%@ ({Y}, {X}), and would be stuck there.
cannot(black(R, C)) :- two_left(Y, X), exit(Y, X, R, C, _), open(black(Y, X)),
                       looks_at(Atom) : shut_by(Y, X, Atom).
