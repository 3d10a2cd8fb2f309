% Calcudoku: the techniques that hints and explanations use by name.

#include "../../library/latin_techniques.lp".

leans_on((cage_of_one; last_cell; few_ways), (one_per_cell; sum; difference; product; quotient; any_operation)).
leans_on(few_ways, (once_per_row; once_per_column)).
leans_on(not_a_factor, (one_per_cell; product)).

cells(Y, X, Count) :- clue(Y, X, _), Count = #count { R, C : in_cage(Y, X, R, C) }.

%@ cage_of_one: The cage at ({R}, {C}) has just one cell, and its clue is {N}.
must(put(R, C, N)) :- cells(R, C, 1), clue(R, C, (hidden(N); plus(N); times(N))).

is_filled(R, C)  :- yes(put(R, C, _)).
last(Y, X, R, C) :- in_cage(Y, X, R, C), not cells(Y, X, 1), not is_filled(R, C),
                    is_filled(R2, C2) : in_cage(Y, X, R2, C2), (R2, C2) != (R, C).

%@ last_cell: The {Goal}+ cage has {Made} so far, and ({R}, {C}) is its last cell. {Goal} − {Made} = {N}.
must(put(R, C, N)) :- clue(Y, X, plus(Goal)), last(Y, X, R, C), N = Goal - Made,
                      Made = #sum { M, R2, C2 : yes(put(R2, C2, M)), in_cage(Y, X, R2, C2) }.

times_so_far(Y, X, 0, 1)     :- clue(Y, X, times(_)).
times_so_far(Y, X, I, P * N) :- times_so_far(Y, X, I - 1, P), region(Y, X, Cage), nth(Cage, I, R, C), yes(put(R, C, N)).
times_so_far(Y, X, I, P)     :- times_so_far(Y, X, I - 1, P), region(Y, X, Cage), nth(Cage, I, R, C),
                                not is_filled(R, C).

%@ last_cell: The {Goal}× cage has {Made} so far, and ({R}, {C}) is its last cell. {Goal} ÷ {Made} = {N}.
must(put(R, C, N)) :- clue(Y, X, times(Goal)), last(Y, X, R, C), cells(Y, X, I), times_so_far(Y, X, I, Made),
                      N = Goal / Made, looks_at(put(R2, C2, M)) : in_cage(Y, X, R2, C2), yes(put(R2, C2, M)).

% --- A cage of two cells has few ways to be filled. Its cells are in one line, so they differ. ---

%@ added(A, B): {A} + {B}
%@ subtracted(A, B): {A} − {B}
%@ multiplied(A, B): {A} × {B}
%@ divided(A, B): {A} ÷ {B}
larger(A, B) :- number(A), number(B), A > B.

gives(plus(A + B),   A + B, added(B, A),      (A; B)) :- larger(A, B).
gives(minus(A - B),  A - B, subtracted(A, B), (A; B)) :- larger(A, B).
gives(times(A * B),  A * B, multiplied(B, A), (A; B)) :- larger(A, B).
gives(divide(A / B), A / B, divided(A, B),    (A; B)) :- larger(A, B), A \ B = 0.

partner(R, C, Goal, M, Way, N) :- cells(Y, X, 2), last(Y, X, R, C), clue(Y, X, (minus(Goal); divide(Goal))),
                                  clue(Y, X, Value),
                                  in_cage(Y, X, R2, C2), yes(put(R2, C2, M)), gives(Value, Goal, Way, M),
                                  gives(Value, Goal, Way, N), N != M.

%@ last_cell: The other cell in the cage of ({R}, {C}) is {M}. To make {Goal} with that, the only way is {Way}.
must(put(R, C, N)) :- partner(R, C, Goal, M, Way, N), 1 { partner(R, C, _, _, _, _) } 1,
                      looks_at(put(R2, C2, M)) : last(Y, X, R, C), in_cage(Y, X, R2, C2), yes(put(R2, C2, M)).

%@ few_ways: The cage of {(R2, C2) : in_cage(Y, X, R2, C2)} has only these ways to make {Goal}:
%@ {Way : gives(Value, _, Way, _)}.
cannot(put(R, C, N)) :- cells(Y, X, 2), clue(Y, X, Value), gives(Value, Goal, _, _), in_cage(Y, X, R, C),
                        number(N), not gives(Value, _, _, N).

%@ not_a_factor: The cage of {(R2, C2) : in_cage(Y, X, R2, C2)} multiplies to {Goal},
%@ so each of its numbers divides {Goal}.
cannot(put(R, C, N)) :- clue(Y, X, times(Goal)), cells(Y, X, Count), Count > 2, in_cage(Y, X, R, C),
                        number(N), Goal \ N > 0.

% --- The last two or three cells of a larger cage may have few ways too. ---

empty(Y, X, (R, C)) :- cells(Y, X, Count), Count > 2, in_cage(Y, X, R, C), not is_filled(R, C).

% A number can come twice only if two of the cells share no line.
may_repeat(Y, X) :- empty(Y, X, (R1, C1)), empty(Y, X, (R2, C2)), R1 < R2, C1 != C2.
pair(Y, X, A, B) :- empty(Y, X, _), larger(B, A).
pair(Y, X, A, A) :- may_repeat(Y, X), number(A).

makes_up(Y, X, plus(A + B), added(A, B), (A; B))       :- 2 { empty(Y, X, _) } 2, pair(Y, X, A, B).
makes_up(Y, X, times(A * B), multiplied(A, B), (A; B)) :- 2 { empty(Y, X, _) } 2, pair(Y, X, A, B).
triple(Y, X, A, B, N) :- 3 { empty(Y, X, _) } 3, pair(Y, X, A, B), pair(Y, X, B, N).
makes_up(Y, X, plus(A + B + N), added(added(A, B), N), (A; B; N))            :- triple(Y, X, A, B, N).
makes_up(Y, X, times(A * B * N), multiplied(multiplied(A, B), N), (A; B; N)) :- triple(Y, X, A, B, N).

%@ plus(Rest): add up to {Rest}
%@ times(Rest): multiply to {Rest}
lacks(Y, X, plus(Goal - Made))  :- clue(Y, X, plus(Goal)),
                                   Made = #sum { M, R, C : yes(put(R, C, M)), in_cage(Y, X, R, C) }.
lacks(Y, X, times(Goal / Made)) :- clue(Y, X, times(Goal)), cells(Y, X, I), times_so_far(Y, X, I, Made).
rest(Y, X, Way, N)              :- lacks(Y, X, Rest), makes_up(Y, X, Rest, Way, N).

%@ few_ways: The cage with the clue {Goal} still needs {Cell : empty(Y, X, Cell)} to {Rest}.
%@ With no number twice in a line, that leaves only {Way : rest(Y, X, Way, _)}.
cannot(put(R, C, N)) :- clue(Y, X, (plus(Goal); times(Goal))), lacks(Y, X, Rest),
                        1 <= #count { Way : rest(Y, X, Way, _) } <= 4,
                        empty(Y, X, (R, C)), number(N), not rest(Y, X, _, N),
                        looks_at(put(R2, C2, M)) : in_cage(Y, X, R2, C2), yes(put(R2, C2, M)).
