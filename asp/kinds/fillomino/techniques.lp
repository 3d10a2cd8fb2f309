% Fillomino: the techniques that hints and explanations use by name.

#include "../../library/way_techniques.lp".

leans_on((only_way_to_grow; needed_cell; shut_in; few_ways; in_the_way; looking_ahead),
         (size; no_clue; one_per_cell)).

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
shapes(Y, X, N, put(R, C, N)) :- part(Y, X, N, R, C).
shapes(Y, X, N, Atom)         :- edge(Y, X, N, R, C), bars(R, C, N, Atom).

%@ only_way_to_grow: The block of the {N} at ({Y}, {X}) is still too small, and has only one way to grow.
must(put(R, C, N)) :- must_grow(Y, X, N, R, C), not is_near_kin(Y, X, N), looks_at(Atom) : shapes(Y, X, N, Atom).

%@ only_way_to_grow: The block of the {N} at ({Y}, {X}) is still too small. At {(R2, C2) : edge(Y, X, N, R2, C2),
%@ overfills(R2, C2, N)},
%@ it would join other {N}s and be too large. That leaves one way to grow.
must(put(R, C, N)) :- must_grow(Y, X, N, R, C), is_near_kin(Y, X, N), looks_at(Atom) : shapes(Y, X, N, Atom).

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

cramped(Y, X, N, R, C) :- room(Y, X, N, R, C, Y, X), 2 { way(Y, X, N, _, _) }, { room(Y, X, N, R, C, _, _) } N - 1.

%@ needed_cell: Without ({R}, {C}), the block of the {N} at ({Y}, {X}) would have too little room.
must(put(R, C, N)) :- cramped(Y, X, N, R, C), not too_near(Y, X, N, R, C, _, _),
                      looks_at(Atom) : hems_in(Y, X, N, R, C, Atom);  looks_at(put(Y, X, N)).

%@ needed_cell: At {(R2, C2) : too_near(Y, X, N, R, C, R2, C2)}, a {N} would make too large a block.
%@ So without ({R}, {C}), the block of the {N} at ({Y}, {X}) would have too little room.
must(put(R, C, N)) :- cramped(Y, X, N, R, C), too_near(Y, X, N, R, C, _, _),
                      looks_at(Atom) : hems_in(Y, X, N, R, C, Atom);  looks_at(put(Y, X, N)).

#program medium.

% --- A job is to finish a block, or to fill a cell. List the whole blocks that would do it. ---

% A gap is some empty cells that are joined. A block there lies within it, or holds a number from its border.
empty(R, C)         :- cell(R, C), not is_filled(R, C).
in_gap(Y, X, Y, X)  :- empty(Y, X).
in_gap(Y, X, R, C)  :- in_gap(Y, X, R1, C1), beside(R1, C1, R, C), empty(R, C), |R - Y| + |C - X| <= 9.
gap_size(Y, X, Size) :- empty(Y, X), Size = 1..9, Size { in_gap(Y, X, _, _) } Size.

%@ finish(Y, X, N): finish the block of the {N} at ({Y}, {X})
%@ fill(Y, X): fill ({Y}, {X})
starts(finish(Y, X, N), seed((Y, X), N)) :- has(Y, X, N, Count), Count < N.
starts(fill(Y, X), seed((Y, X), 1..Size)) :- gap_size(Y, X, Size).
starts(fill(Y, X), seed((Y, X), N))       :- gap_size(Y, X, _), in_gap(Y, X, R, C), edge(_, _, N, R, C).

% A block of Ns is built from pieces: empty cells, and the known parts of blocks.
piece(N, (R, C), 1)     :- starts(_, seed(_, N)), empty(R, C).
piece(N, (Y, X), Count) :- has(Y, X, N, Count).

meets(N, (Y, X), (R, C))                    :- piece(N, (Y, X), 1), empty(Y, X), beside(Y, X, R, C), empty(R, C).
meets(N, (Y, X), (R, C); N, (R, C), (Y, X)) :- edge(Y, X, N, R, C), empty(R, C).

reaches(seed(At, N), At, Size)          :- starts(_, seed(At, N)), piece(N, At, Size).
reaches(seed(At, N), Next, Size + More) :- reaches(seed(At, N), Last, Size), meets(N, Last, Next), piece(N, Next, More),
                                           Size + More <= N.
near(Seed, Piece) :- reaches(Seed, Piece, _).

is_wide(seed(At, N)) :- near(seed(At, N), At), piece(N, At, Size), N - Size > 3, 20 { near(seed(At, N), _) }.
is_wide(Seed)        :- starts(_, Seed), 31 { near(Seed, _) }.
is_listed(Job)       :- starts(Job, _), not is_wide(Seed) : starts(Job, Seed).

% A set of pieces is a number, with one bit for each.
bit(Seed, Piece, 2 ** Rank) :- is_listed(Job), starts(Job, Seed), near(Seed, Piece),
                               Rank = #count { Other : near(Seed, Other), Other < Piece }.

grown(seed(At, N), Bit, Size)               :- bit(seed(At, N), At, Bit), piece(N, At, Size).
grown(seed(At, N), Set + Bit, Size + More) :- grown(seed(At, N), Set, Size), Size < N, holds(seed(At, N), Set, Last),
                                              meets(N, Last, Next), bit(seed(At, N), Next, Bit), Set & Bit = 0,
                                              piece(N, Next, More), Size + More <= N.
holds(Seed, Set, Piece) :- grown(Seed, Set, _), bit(Seed, Piece, Bit), Set & Bit != 0.

touches(seed(At, N), Set) :- grown(seed(At, N), Set, N), holds(seed(At, N), Set, Piece), meets(N, Piece, (Y, X)),
                             is_filled(Y, X), not holds(seed(At, N), Set, (Y, X)).
whole(seed(At, N), Set)   :- grown(seed(At, N), Set, N), not touches(seed(At, N), Set).

% A way is told by the empty cells that it takes.
%@ on(N, Cells): {N} at {Cells}
has_cell((Seed, Set), (R, C))  :- whole(Seed, Set), holds(Seed, Set, (R, C)), empty(R, C).
named(Seed, Set, on(N, Cells)) :- cells((Seed, Set), Cells), Seed = seed(_, N).

option(Job, Way)   :- is_listed(Job), starts(Job, Seed), named(Seed, _, Way).
ways(Job, Count)   :- is_listed(Job), Count = #count { Way : option(Job, Way) }.
told(Way, Way)     :- option(_, Way).
puts(Way, R, C, N) :- named(Seed, Set, Way), has_cell((Seed, Set), (R, C)), Way = on(N, _).

% Two blocks cannot share a piece. If they have one number, they cannot share a side either.
claims(Way, Piece)               :- named(Seed, Set, Way), holds(Seed, Set, Piece).
claims(Way, (N, R + R2, C + C2)) :- puts(Way, R, C, N), beside(R, C, R2, C2).

% What a list rests on: the numbers around its pieces, and the whole of any part with the same number.
within(Job, N, At)   :- is_listed(Job), starts(Job, Seed), near(Seed, At), Seed = seed(_, N).
around(Job, N, R, C) :- within(Job, N, (Y, X)), empty(Y, X), beside(Y, X, R, C).
around(Job, N, R, C) :- within(Job, N, (Y, X)), edge(Y, X, N, R, C).
around(Job, N, R, C) :- within(Job, N, (R, C)).

limits(Job, put(R, C, M)) :- around(Job, _, R, C), yes(put(R, C, M)).
limits(Job, put(R, C, N)) :- around(Job, N, R1, C1), part(Y, X, N, R1, C1), part(Y, X, N, R, C).

% --- What all the ways to do a job have in common. ---

might(Job, put(R, C, N))       :- ways(Job, 1..12), option(Job, Way), puts(Way, R, C, N).
misses(Job, put(R, C, N), Way) :- might(Job, put(R, C, N)), option(Job, Way), not puts(Way, R, C, N).

common(Job, Put) :- might(Job, Put), not misses(Job, Put, _).
plainest(Job)    :- (_, Job) = #min { (Count, Other) : common(Other, _), ways(Other, Count) }.

%@ few_ways: The block of the {N} at ({Y}, {X}) has exactly {N} cells, and any {N} that it touches is one of them.
%@ That leaves just one way to finish it.
must(put(R, C, N)) :- plainest(Job), Job = finish(Y, X, N), ways(Job, 1), common(Job, put(R, C, N)),
                      looks_at(Atom) : limits(Job, Atom).

%@ few_ways: Try each number at ({Y}, {X}). Its block needs enough room, and may touch no other block of that number.
%@ Just one way fits.
must(put(R, C, N)) :- plainest(Job), Job = fill(Y, X), ways(Job, 1), common(Job, put(R, C, N)),
                      looks_at(Atom) : limits(Job, Atom).

%@ few_ways: Blocks of one number may not touch. So there are {Count} ways to {Job}: {Way : option(Job, Way)}
must(put(R, C, N)) :- plainest(Job), ways(Job, Count), Count > 1, common(Job, put(R, C, N)),
                      looks_at(Atom) : limits(Job, Atom).

% --- The same, once the ways that fail are left out. Take the job where the fewest must fail. ---

settles(Job, Put, Count) :- might(Job, Put), not common(_, _), ending(Way, _) : misses(Job, Put, Way);
                            Count = #count { Way : misses(Job, Put, Way) }.
in_hand(Job, Put)        :- (_, _, Job, Put) = #min { (Count, All, J, P) : settles(J, P, Count), ways(J, All) }.

%@ in_the_way: If ({R}, {C}) is not {N}, try to {Job}. A block needs room, and may touch no other of its
%@ number. Each way that fits then fails:
%@ {End : misses(Job, put(R, C, N), Way), ending(Way, End)}
must(put(R, C, N)) :- in_hand(Job, put(R, C, N)), looks_at(Atom) : limits(Job, Atom);
                      looks_at(Atom) : misses(Job, put(R, C, N), Way), gap(Way, Other), limits(Other, Atom).

#program hard.

decides(Job, Put, Count) :- might(Job, Put), story(Way, _) : misses(Job, Put, Way);
                            Count = #count { Way : misses(Job, Put, Way) }, Count > 0.
at_hand(Job, Put)        :- (_, _, Job, Put) = #min { (Count, All, J, P) : decides(J, P, Count), ways(J, All) }.

%@ looking_ahead: If ({R}, {C}) is not {N}, try to {Job}. A block needs room, and may touch no other of its
%@ number. Each way that fits then fails:
%@ {Story : misses(Job, put(R, C, N), Way), story(Way, Story)}
must(put(R, C, N)) :- at_hand(Job, put(R, C, N)), looks_at(Atom) : limits(Job, Atom);
                      looks_at(Atom) : misses(Job, put(R, C, N), Way), rests_on(Way, Other), limits(Other, Atom).

% --- Past that, there is only trial and error. ---

choices(Y, X, N, Count) :- has(Y, X, N, Size), Size < N, Count = #count { R, C : way(Y, X, N, R, C) }.
tightest(Y, X, N, Count) :- (Count, N, Y, X) = #min { (Ways, M, R, C) : choices(R, C, M, Ways) }.

%@ trial_and_error: The block of the {N} at ({Y}, {X}) could grow into {Count} cells. The other techniques
%@ do not say which, so a search finds what lets all the blocks fit.
must(put(R, C, N)) :- one_answer, tightest(Y, X, N, Count), way(Y, X, N, R, C), in_answer(put(R, C, N)).
