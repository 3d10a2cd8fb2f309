% Calcudoku: a Latin square, whose cages each make a number by one operation.
%
% Facts   row(R)   column(C)   region(R, C, Name)
%         clue(R, C, Value)     plus(N), minus(N), times(N), divide(N) or hidden(N), in any cell of its cage
% Shows   put(R, C, N)

#include "../../library/latin_square.lp".
#include "../../library/cages.lp".
#include "operations.lp".

% Now each row and each column holds every number once.
% And makes(Cage, times(12)) says that the numbers in a cage multiply to 12.

% --- Each cage makes what its clue says. ---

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

% Now every answer set solves the puzzle.

#show put/3.
