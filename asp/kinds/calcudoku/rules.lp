% Calcudoku: a Latin square, whose cages each make a number by one operation.
%
% Facts   row(R)   column(C)   region(R, C, Name)
%         clue(R, C, Value)     plus(N), minus(N), times(N), divide(N) or hidden(N), in any cell of its cage
% Shows   put(R, C, N)

#include "../../library/latin_square.lp".
#include "../../library/cages.lp".

% Now each row and each column holds every number once.

% --- A hidden operation could be any of the four. ---

could_be(Cage, Value) :- clue(R, C, Value), region(R, C, Cage).
could_be(Cage, (plus(N); minus(N); times(N); divide(N))) :- could_be(Cage, hidden(N)).

% --- Multiply a cage's cells one by one. Only a product that could still come right is kept. ---

nth(Cage, I, R, C) :- region(R, C, Cage), I = #count { Y, X : region(Y, X, Cage), (Y, X) <= (R, C) }.

wanted(Cage, Goal)         :- could_be(Cage, times(Goal)).
wanted(Cage, N * N / Goal) :- could_be(Cage, divide(Goal)), Goal > 0, number(N), N \ Goal = 0.

so_far(Cage, 0, 1)     :- wanted(Cage, _).
so_far(Cage, I, P * N) :- so_far(Cage, I - 1, P), nth(Cage, I, R, C), put(R, C, N),
                          wanted(Cage, Goal), Goal \ P = 0, Goal / P \ N = 0.
product(Cage, P)       :- so_far(Cage, I, P), not nth(Cage, I + 1, _, _).

% --- What a cage makes. To subtract or divide, one cell's N comes first. ---

makes(Cage, plus(Goal))   :- could_be(Cage, plus(Goal)), #sum { N, R, C : put(R, C, N), region(R, C, Cage) } = Goal.
makes(Cage, times(Goal))  :- could_be(Cage, times(Goal)), product(Cage, Goal).
makes(Cage, minus(Goal))  :- could_be(Cage, minus(Goal)), region(R, C, Cage), put(R, C, N),
                             #sum { M, Y, X : put(Y, X, M), region(Y, X, Cage), (Y, X) != (R, C) } = N - Goal.
makes(Cage, divide(Goal)) :- could_be(Cage, divide(Goal)), Goal > 0, region(R, C, Cage), put(R, C, N),
                             N \ Goal = 0, product(Cage, N * N / Goal).

% --- Test. ---

%@ sum: The cage of {(R, C) : in_cage(Y, X, R, C)} adds up to {Goal}.
:- clue(Y, X, plus(Goal)), #sum { N, R, C : put(R, C, N), in_cage(Y, X, R, C) } != Goal.

%@ difference: In the cage of {(R, C) : in_cage(Y, X, R, C)}, the largest number minus the rest is {Goal}.
:- clue(Y, X, minus(Goal)), region(Y, X, Cage), not makes(Cage, minus(Goal)).

%@ product: The cage of {(R, C) : in_cage(Y, X, R, C)} multiplies to {Goal}.
:- clue(Y, X, times(Goal)), region(Y, X, Cage), not makes(Cage, times(Goal)).

%@ quotient: In the cage of {(R, C) : in_cage(Y, X, R, C)}, the largest number divided by the rest is {Goal}.
:- clue(Y, X, divide(Goal)), region(Y, X, Cage), not makes(Cage, divide(Goal)).

%@ any_operation: The cage of {(R, C) : in_cage(Y, X, R, C)} makes {Goal}.
:- clue(Y, X, hidden(Goal)), region(Y, X, Cage), not makes(Cage, _).

#show put/3.
