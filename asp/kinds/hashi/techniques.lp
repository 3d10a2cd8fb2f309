% Hashi: the techniques that hints and explanations use by name.

leans_on((just_enough; full_island; one_to_spare; one_more; isolation), clue).
leans_on(isolation, connected).

%@ joined(R1, C1, R2, C2): at least one bridge joins ({R1}, {C1}) to ({R2}, {C2})
%@ not joined(R1, C1, R2, C2): no bridge joins ({R1}, {C1}) to ({R2}, {C2})
%@ to(N, R, C): {N} to ({R}, {C})

% A gap goes by the atom that says it has a bridge.
gap_at(R1, C1, R2, C2, joined(R1, C1, R2, C2)) :- gap(R1, C1, R2, C2).
gap_at(R2, C2, R1, C1, joined(R1, C1, R2, C2)) :- gap(R1, C1, R2, C2).
size(joined(R1, C1, R2, C2), N, bridge(R1, C1, R2, C2, N)) :- gap(R1, C1, R2, C2), N = 1..2.

% How many bridges each gap could still have.
could(Gap, N) :- size(Gap, N, Bridge), not no(Bridge).
could(Gap, 0) :- size(Gap, _, _), not yes(Gap).
most(Gap, N)  :- could(Gap, N), not could(Gap, More) : More = N + 1..2.
least(Gap, N) :- could(Gap, N), not could(Gap, Fewer) : Fewer = 0..N - 1.

unsettled(R, C)     :- gap_at(R, C, _, _, Gap), size(Gap, _, Bridge), open(Bridge), clue(R, C, 1..8).
room(R, C, Total)   :- unsettled(R, C), Total = #sum { N, Gap : gap_at(R, C, _, _, Gap), most(Gap, N) }.
has(R, C, Total)    :- unsettled(R, C), Total = #sum { N, Gap : gap_at(R, C, _, _, Gap), least(Gap, N) }.
about(R, C, Bridge) :- gap_at(R, C, _, _, Gap), size(Gap, _, Bridge).
about(R, C, Gap)    :- gap_at(R, C, _, _, Gap).

can_have(R, C, to(N, Y, X)) :- unsettled(R, C), gap_at(R, C, Y, X, Gap), most(Gap, N), N > 0.
sure_of(R, C, to(N, Y, X))  :- unsettled(R, C), gap_at(R, C, Y, X, Gap), least(Gap, N), N > 0.

%@ just_enough: The {Wanted} at ({R}, {C}) can have at most {Each : can_have(R, C, Each)}. That is just {Wanted}.
must(bridge(R1, C1, R2, C2, N)) :- clue(R, C, Wanted), room(R, C, Wanted), gap_at(R, C, _, _, Gap), most(Gap, N),
                                   Gap = joined(R1, C1, R2, C2), looks_at(Atom) : about(R, C, Atom).

%@ full_island: The {Wanted} at ({R}, {C}) is sure of {Each : sure_of(R, C, Each)}. That makes {Wanted} already.
must(Bridge) :- clue(R, C, Wanted), has(R, C, Wanted), gap_at(R, C, _, _, Gap), least(Gap, N), size(Gap, N, Bridge),
                looks_at(Atom) : about(R, C, Atom).
cannot(joined(R1, C1, R2, C2)) :- clue(R, C, Wanted), has(R, C, Wanted), Gap = joined(R1, C1, R2, C2),
                                  gap_at(R, C, _, _, Gap), least(Gap, 0), looks_at(Atom) : about(R, C, Atom).

%@ one_to_spare: The {Wanted} at ({R}, {C}) can have at most {Each : can_have(R, C, Each)}.
%@ That is only one more than it needs, so each gap with room for two gets at least one.
must(Gap) :- clue(R, C, Wanted), room(R, C, Wanted + 1), gap_at(R, C, _, _, Gap), most(Gap, 2),
             looks_at(Atom) : about(R, C, Atom).

%@ one_more: The {Wanted} at ({R}, {C}) is sure of {Each : sure_of(R, C, Each)}, and has room for only one more.
cannot(Bridge) :- clue(R, C, Wanted), has(R, C, Wanted - 1), gap_at(R, C, _, _, Gap), least(Gap, 0),
                  size(Gap, 2, Bridge), looks_at(Atom) : about(R, C, Atom).

#program medium.

% group(Y, X, R, C): the island (R, C) is known to be joined to (Y, X), which needs just one or two more.
short_by(R, C, Wanted - Total) :- has(R, C, Total), clue(R, C, Wanted).
group(R, C, R, C)   :- short_by(R, C, 1..2).
group(Y, X, R2, C2) :- group(Y, X, R1, C1), gap_at(R1, C1, R2, C2, Gap), yes(Gap).

closing(R1, C1, R2, C2, More) :- gap(R1, C1, R2, C2), short_by(R1, C1, More), short_by(R2, C2, More), More = 1..2.
together(R1, C1, R2, C2, R, C) :- closing(R1, C1, R2, C2, _), group(R1, C1, R, C).
together(R1, C1, R2, C2, R, C) :- closing(R1, C1, R2, C2, _), group(R2, C2, R, C).
can_go_on(R1, C1, R2, C2)      :- together(R1, C1, R2, C2, R, C), (R, C) != (R1, C1), (R, C) != (R2, C2),
                                  1 { short_by(R, C, 1..8); clue(R, C, "?") }.

%@ isolation: With {N} between ({R1}, {C1}) and ({R2}, {C2}), they and all that they are joined to would be finished.
%@ That group would be cut off from the other islands.
cannot(bridge(R1, C1, R2, C2, N)) :-
    closing(R1, C1, R2, C2, More), least(joined(R1, C1, R2, C2), Least), N = Least + More,
    not can_go_on(R1, C1, R2, C2), 1 { island(R, C) : not together(R1, C1, R2, C2, R, C) },
    looks_at(Atom) : together(R1, C1, R2, C2, R, C), about(R, C, Atom).
