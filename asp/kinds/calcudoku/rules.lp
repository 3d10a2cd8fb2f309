% Calcudoku: a Latin square, whose cages each make a number by one operation.
%
% Facts   row(R)   column(C)   region(R, C, Name)
%         clue(R, C, Value)     plus(N), minus(N), times(N), divide(N) or hidden(N), in any cell of its cage
% Shows   put(R, C, N)

#include "../../library/latin_square.lp".
#include "../../library/cages.lp".

% Now each row and each column holds every number once.

% --- A hidden operation could be any of the four. ---

could_be(Y, X, Value) :- clue(Y, X, Value).
could_be(Y, X, (plus(N); minus(N); times(N); divide(N))) :- clue(Y, X, hidden(N)).

% --- Multiply a cage's cells one by one. Only a product that could still come right is kept. ---

nth(Y, X, I, R, C) :- in_cage(Y, X, R, C), I = #count { R2, C2 : in_cage(Y, X, R2, C2), (R2, C2) <= (R, C) }.

wanted(Y, X, Goal)         :- could_be(Y, X, times(Goal)).
wanted(Y, X, N * N / Goal) :- could_be(Y, X, divide(Goal)), Goal > 0, number(N), N \ Goal = 0.

so_far(Y, X, 0, 1)     :- wanted(Y, X, _).
so_far(Y, X, I, P * N) :- so_far(Y, X, I - 1, P), nth(Y, X, I, R, C), put(R, C, N), wanted(Y, X, W), W \ P = 0,
                          W / P \ N = 0.
product(Y, X, P)       :- so_far(Y, X, I, P), not nth(Y, X, I + 1, _, _).

% --- What a cage makes. To subtract or divide, one cell's N comes first. ---

makes(Y, X, plus(Goal))   :- could_be(Y, X, plus(Goal)), #sum { N, R, C : put(R, C, N), in_cage(Y, X, R, C) } = Goal.
makes(Y, X, times(Goal))  :- could_be(Y, X, times(Goal)), product(Y, X, Goal).
makes(Y, X, minus(Goal))  :- could_be(Y, X, minus(Goal)), in_cage(Y, X, R, C), put(R, C, N),
                             #sum { M, R2, C2 : put(R2, C2, M), in_cage(Y, X, R2, C2), (R2, C2) != (R, C) } = N - Goal.
makes(Y, X, divide(Goal)) :- could_be(Y, X, divide(Goal)), Goal > 0, in_cage(Y, X, R, C), put(R, C, N),
                             N \ Goal = 0, product(Y, X, N * N / Goal).

% --- Test. ---

%@ sum: The cage of {(R, C) : in_cage(Y, X, R, C)} adds up to {Goal}.
:- clue(Y, X, plus(Goal)), #sum { N, R, C : put(R, C, N), in_cage(Y, X, R, C) } != Goal.

%@ difference: In the cage of {(R, C) : in_cage(Y, X, R, C)}, the largest number minus the rest is {Goal}.
:- clue(Y, X, minus(Goal)), not makes(Y, X, minus(Goal)).

%@ product: The cage of {(R, C) : in_cage(Y, X, R, C)} multiplies to {Goal}.
:- clue(Y, X, times(Goal)), not makes(Y, X, times(Goal)).

%@ quotient: In the cage of {(R, C) : in_cage(Y, X, R, C)}, the largest number divided by the rest is {Goal}.
:- clue(Y, X, divide(Goal)), not makes(Y, X, divide(Goal)).

%@ any_operation: The cage of {(R, C) : in_cage(Y, X, R, C)} makes {Goal}.
:- clue(Y, X, hidden(Goal)), not makes(Y, X, _).

#show put/3.
