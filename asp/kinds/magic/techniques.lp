% Magic figures: the techniques that hints and explanations use by name.

leans_on((last_place; middle; few_pairs; few_triples), (total; same_total)).
leans_on((last_place; middle; few_pairs; few_triples; only_number_left), one_per_place).
leans_on((middle; few_pairs; few_triples), used_once).
leans_on(only_place_left, all_used).

is_filled(Place)   :- yes(put(Place, _)).
empty(Line, Place) :- on(Line, _, Place), not is_filled(Place).
made(Line, Sum)    :- line(Line), Sum = #sum { N, Place : yes(put(Place, N)), on(Line, _, Place) }.

%@ last_place: The line of {P, I : on(Line, I, P)} must add up to {Total}. It has {Made} so far, which leaves {N}.
must(put(Place, N)) :- total(Total), empty(Line, Place), 1 { empty(Line, _) } 1, made(Line, Made), N = Total - Made.

%@ last_place: The line of {P, I : on(Full, I, P)} adds up to {Total}, so the line of {P, I : on(Line, I, P)} must too.
%@ It has {Made} so far, which leaves {N}.
must(put(Place, N)) :- not total(_), made(Full, Total), not empty(Full, _),
                       empty(Line, Place), 1 { empty(Line, _) } 1, made(Line, Made), N = Total - Made,
                       looks_at(put(P, M)) : on((Full; Line), _, P), yes(put(P, M)).

%@ only_number_left: Only one number is left for {Place}.
must(put(Place, N)) :- open(put(Place, N)), no(put(Place, Other)) : stock(_, Other), Other != N.

%@ only_place_left: The number {N} must be used, and only one place is left for it.
must(put(Place, N)) :- open(put(Place, N)), none_is_spare, copies(N, 1),
                       no(put(Other, N)) : place(Other), Other != Place.

%@ middle: The four lines through the middle add up to 4 × {Total}. They hold each place once,
%@ which makes 3 × {Total}, and the middle three more times. So the middle is a third of {Total}.
must(put((2, 2), Total / 3)) :- figure(square), size(3), total(Total).

is_free(N) :- copies(N, Count), #count { Place : yes(put(Place, N)) } < Count.
pair(Line, A, B) :- total(Total), 2 { empty(Line, _) } 2, made(Line, Made), is_free(A), B = Total - Made - A,
                    is_free(B),
                    A <= B, not copies(A, 1) : A = B.

%@ plus(A, B): {A} + {B}
%@ few_pairs: The line of {P, I : on(Line, I, P)} still needs {Left}, from two places.
%@ With the numbers that are left, only these will do: {plus(A, B), A : pair(Line, A, B)}.
cannot(put(Place, N)) :- total(Total), made(Line, Made), Left = Total - Made, 1 { pair(Line, _, _) } 4,
                         empty(Line, Place),
                         is_free(N), not pair(Line, N, _), not pair(Line, _, N),
                         looks_at(put(P, M)) : yes(put(P, M)).

may_take(Place, N) :- empty(_, Place), is_free(N), not no(put(Place, N)).
is_single(N)       :- copies(N, Count), #count { Place : yes(put(Place, N)) } = Count - 1.

three(Line, P, Q, R) :- 3 { empty(Line, _) } 3, empty(Line, P), empty(Line, Q), empty(Line, R), P < Q < R.
triple(Line, A, B, C) :- three(Line, P, Q, R), total(Total), made(Line, Made), may_take(P, A), may_take(Q, B),
                         C = Total - Made - A - B, may_take(R, C),
                         not is_single(A) : A = B;  not is_single(A) : A = C;  not is_single(B) : B = C.
is_in_a_triple(Line, (P, A; Q, B; R, C)) :- three(Line, P, Q, R), triple(Line, A, B, C).

%@ few_triples: The line of {X, I : on(Line, I, X)} still needs {Left}, from {P} + {Q} + {R}. With the numbers that
%@ each can still take, only these will do: {plus(plus(A, B), C), A, B : triple(Line, A, B, C)}.
cannot(put(Place, N)) :- total(Total), made(Line, Made), Left = Total - Made, three(Line, P, Q, R),
                         1 { triple(Line, _, _, _) } 6, empty(Line, Place), may_take(Place, N),
                         not is_in_a_triple(Line, (Place, N)), looks_at(put(X, M)) : yes(put(X, M));
                         looks_at(put(X, M)) : empty(Line, X), is_free(M).
