% What the numbers in a cage make, by each operation that its clue allows.
%
% Uses      clue(R, C, Value)   region(R, C, Cage)   put(R, C, N)   number(N)
% Derives   adds_up_to(Cage, Goal)   subtracts_to(Cage, Goal)   multiplies_to(Cage, Goal)   divides_to(Cage, Goal)
%           nth(Cage, I, R, C)       a cage's cells, in reading order

% --- A hidden operation could be any of the four. ---

could_be(Cage, Value) :- clue(R, C, Value), region(R, C, Cage).
could_be(Cage, (plus(N); minus(N); times(N); divide(N))) :- could_be(Cage, hidden(N)).

% --- Adding and subtracting. If N minus the rest is Goal, the rest add up to N - Goal. ---

adds_up_to(Cage, Goal) :-
    could_be(Cage, plus(Goal)), #sum { N, R, C : put(R, C, N), region(R, C, Cage) } = Goal.

subtracts_to(Cage, Goal) :-
    could_be(Cage, minus(Goal)), region(R, C, Cage), put(R, C, N),
    #sum { M, R2, C2 : put(R2, C2, M), region(R2, C2, Cage), (R2, C2) != (R, C) } = N - Goal.

% --- Multiplying and dividing. If N divided by the rest is Goal, the whole cage multiplies to N * N / Goal. ---

multiplies_to(Cage, Goal) :- could_be(Cage, times(Goal)), product(Cage, Goal).

divides_to(Cage, Goal) :-
    could_be(Cage, divide(Goal)), Goal > 0, region(R, C, Cage), put(R, C, N),
    N \ Goal = 0, product(Cage, N * N / Goal).

% ASP has no #product, so the cells are multiplied one by one. Only a product that could still come right is kept.

nth(Cage, I, R, C) :- region(R, C, Cage), I = #count { R2, C2 : region(R2, C2, Cage), (R2, C2) <= (R, C) }.

wanted(Cage, Goal)         :- could_be(Cage, times(Goal)).
wanted(Cage, N * N / Goal) :- could_be(Cage, divide(Goal)), Goal > 0, number(N), N \ Goal = 0.

so_far(Cage, 0, 1)     :- wanted(Cage, _).
so_far(Cage, I, P * N) :- so_far(Cage, I - 1, P), nth(Cage, I, R, C), put(R, C, N),
                          wanted(Cage, Goal), Goal \ P = 0, Goal / P \ N = 0.
product(Cage, P)       :- so_far(Cage, I, P), not nth(Cage, I + 1, _, _).
