% Logic grid: the techniques that hints and explanations use by name.

leans_on((only_place; pair), one_position).
leans_on((only_one_left; pair), one_name).

%@ only_place: Only one position is left for {Name}.
must(at(Name, P)) :- open(at(Name, P)), no(at(Name, Other)) : position(Other), Other != P.

%@ only_one_left: Only one name from the list {List} is left for position {P}.
must(at(Name, P)) :- open(at(Name, P)), listed(List, _, Name),
                     no(at(Other, P)) : listed(List, _, Other), Other != Name.

#program medium.

just(Name, P, Q) :- open(at(Name, P)), open(at(Name, Q)), P < Q, #count { R : open(at(Name, R)) } = 2.

%@ pair: {A} and {B} can each be only at position {P} or {Q}. They leave neither for another from their list.
cannot(at(Name, (P; Q))) :- just(A, P, Q), just(B, P, Q), A < B,
                            listed(List, _, A), listed(List, _, B), listed(List, _, Name), Name != A, Name != B,
                            looks_at(at(Each, R)) : position(R), Each = (A; B).
