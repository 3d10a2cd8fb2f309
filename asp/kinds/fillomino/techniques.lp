% Fillomino: the techniques that hints and explanations use by name.

is_filled(R, C) :- yes(put(R, C, _)).

% part(Y, X, N, R, C): the known part of a block. It goes by its first cell, (Y, X).
spreads(Y, X, N, Y, X) :- yes(put(Y, X, N)), not yes(put(Y - 1, X, N)), not yes(put(Y, X - 1, N)).
spreads(Y, X, N, R, C) :- spreads(Y, X, N, R1, C1), beside(R1, C1, R, C), yes(put(R, C, N)).
is_inner(Y, X)         :- spreads(Y, X, _, R, C), (R, C) < (Y, X).
part(Y, X, N, R, C)    :- spreads(Y, X, N, R, C), not is_inner(Y, X).

has(Y, X, N, Count) :- part(Y, X, N, Y, X), Count = #count { R, C : part(Y, X, N, R, C) }.
edge(Y, X, N, R, C) :- part(Y, X, N, R1, C1), beside(R1, C1, R, C), not part(Y, X, N, R, C).

% With an N in this empty cell, the blocks beside it would become one, and too large.
overfills(R, C, N) :- edge(_, _, N, R, C), not is_filled(R, C),
                      #sum { Count, Y, X : edge(Y, X, N, R, C), has(Y, X, N, Count) } >= N.

is_free(R, C, N)   :- cell(R, C), has(_, _, N, _), not is_filled(R, C), not overfills(R, C, N).
way(Y, X, N, R, C) :- edge(Y, X, N, R, C), is_free(R, C, N).

% Why a cell cannot be N.
bars(R, C, N, put(R, C, M))   :- yes(put(R, C, M)), has(_, _, N, _).
bars(R, C, N, put(R2, C2, N)) :- overfills(R, C, N), edge(Y, X, N, R, C), part(Y, X, N, R2, C2).

must_grow(Y, X, N, R, C) :- has(Y, X, N, Count), Count < N, way(Y, X, N, R, C), 1 { way(Y, X, N, _, _) } 1.
is_near_kin(Y, X, N)     :- edge(Y, X, N, R, C), overfills(R, C, N).
rests_on(Y, X, N, put(R, C, N)) :- part(Y, X, N, R, C).
rests_on(Y, X, N, Atom)         :- edge(Y, X, N, R, C), bars(R, C, N, Atom).

%@ only_way_to_grow: The block of the {N} at ({Y}, {X}) is still too small, and has only one way to grow.
must(put(R, C, N)) :- must_grow(Y, X, N, R, C), not is_near_kin(Y, X, N), looks_at(Atom) : rests_on(Y, X, N, Atom).

%@ only_way_to_grow: The block of the {N} at ({Y}, {X}) is still too small. At {(R2, C2) : edge(Y, X, N, R2, C2),
%@ overfills(R2, C2, N)},
%@ it would join other {N}s and be too large. That leaves one way to grow.
must(put(R, C, N)) :- must_grow(Y, X, N, R, C), is_near_kin(Y, X, N), looks_at(Atom) : rests_on(Y, X, N, Atom).

%@ shut_in: All the blocks beside ({R}, {C}) have their full size, so it is a block by itself.
must(put(R, C, 1)) :- open(put(R, C, 1)), is_filled(R2, C2) : beside(R, C, R2, C2);
                      has(Y, X, N, N) : edge(Y, X, N, R, C);
                      looks_at(put(R2, C2, N)) : edge(Y, X, N, R, C), part(Y, X, N, R2, C2).

% room(Y, X, N, R0, C0, R, C): where a block could still grow, if it did not take (R0, C0).
may_join(R, C, N) :- is_free(R, C, N).
may_join(R, C, N) :- yes(put(R, C, N)).

room(Y, X, N, R0, C0, Y, X) :- way(Y, X, N, R0, C0), has(Y, X, N, Count), Count < N.
room(Y, X, N, R0, C0, R, C) :- room(Y, X, N, R0, C0, R1, C1), beside(R1, C1, R, C), may_join(R, C, N),
                               (R, C) != (R0, C0), |R - Y| + |C - X| < N.

borders(Y, X, N, R0, C0, R, C) :- room(Y, X, N, R0, C0, R1, C1), beside(R1, C1, R, C).
hems_in(Y, X, N, R0, C0, Atom) :- borders(Y, X, N, R0, C0, R, C), bars(R, C, N, Atom).
too_near(Y, X, N, R0, C0, R, C) :- borders(Y, X, N, R0, C0, R, C), overfills(R, C, N).

cramped(Y, X, N, R, C, Room) :- room(Y, X, N, R, C, Y, X), 2 { way(Y, X, N, _, _) },
                                Room = #count { R2, C2 : room(Y, X, N, R, C, R2, C2) }, Room < N.

%@ needed_cell: Without ({R}, {C}), the block of the {N} at ({Y}, {X}) would have room for only {Room}.
must(put(R, C, N)) :- cramped(Y, X, N, R, C, Room), not too_near(Y, X, N, R, C, _, _),
                      looks_at(Atom) : hems_in(Y, X, N, R, C, Atom);  looks_at(put(Y, X, N)).

%@ needed_cell: At {(R2, C2) : too_near(Y, X, N, R, C, R2, C2)}, a {N} would make too large a block.
%@ So without ({R}, {C}), the block of the {N} at ({Y}, {X}) would have room for only {Room}.
must(put(R, C, N)) :- cramped(Y, X, N, R, C, Room), too_near(Y, X, N, R, C, _, _),
                      looks_at(Atom) : hems_in(Y, X, N, R, C, Atom);  looks_at(put(Y, X, N)).
