% Kakuro: the techniques that hints and explanations use by name.

#include "../../library/sum_techniques.lp".

leans_on(crossing, (no_repeat; sum)).
leans_on((crossing; only_digit_left), one_per_cell).

%@ a_run(Way, Y, X): the run {Way} from ({Y}, {X})
group(a_run(Way, Y, X), Total)   :- total(Way, Y, X, Total).
in_group(a_run(Way, Y, X), R, C) :- run(Way, Y, X, R, C).

crosses(R, C, a_run(across, R, X), a_run(down, Y, C)) :- run(across, R, X, R, C), run(down, Y, C, R, C).

%@ crossing: No digit comes twice in a run. Across, {(R, X) : empty(Across, R, X)} must still make {Left1},
%@ from {M : may_use(Across, M)}. Down, {(Y, C) : empty(Down, Y, C)} must still make {Left2},
%@ from {M : may_use(Down, M)}.
must(put(R, C, N)) :- crosses(R, C, Across, Down), may_use(Across, N), may_use(Down, N),
                      needs(Across, Left1, Count1), needs(Down, Left2, Count2), Count1 > 1, Count2 > 1,
                      #count { M : may_use(Across, M), may_use(Down, M) } = 1,
                      looks_at(put(R2, C2, M)) : in_group((Across; Down), R2, C2), yes(put(R2, C2, M)).

%@ only_digit_left: Only one digit is left for row {R}, column {C}.
must(put(R, C, N)) :- open(put(R, C, N)), no(put(R, C, Other)) : number(Other), Other != N.
