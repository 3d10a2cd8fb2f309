% Calcudoku: a Latin square, whose cages each make a number by one operation.
%
% Facts   row(R)   column(C)   region(R, C, Name)
%         clue(R, C, Value)     plus(N), minus(N), times(N), divide(N) or hidden(N), in any cell of its cage
% Shows   put(R, C, N)

#include "../../library/latin_square.lp".
#include "../../library/cages.lp".
#include "operations.lp".

% Now each row and each column holds every number once.
% And in_cage(Y, X, R, C) says that the cell (R, C) is in the cage of the clue at (Y, X).
% operations.lp says what a cage adds up to, subtracts to, multiplies to and divides to.

% --- Each cage makes what its clue says. ---

%@ sum: The cage of {(R, C) : in_cage(Y, X, R, C)} adds up to {Goal}.
:- clue(Y, X, plus(Goal)), #sum { N, R, C : put(R, C, N), in_cage(Y, X, R, C) } != Goal.

%@ difference: In the cage of {(R, C) : in_cage(Y, X, R, C)}, the largest number minus the rest is {Goal}.
:- clue(Y, X, minus(Goal)), region(Y, X, Cage), not subtracts_to(Cage, Goal).

%@ product: The cage of {(R, C) : in_cage(Y, X, R, C)} multiplies to {Goal}.
:- clue(Y, X, times(Goal)), region(Y, X, Cage), not multiplies_to(Cage, Goal).

%@ quotient: In the cage of {(R, C) : in_cage(Y, X, R, C)}, the largest number divided by the rest is {Goal}.
:- clue(Y, X, divide(Goal)), region(Y, X, Cage), not divides_to(Cage, Goal).

%@ any_operation: The cage of {(R, C) : in_cage(Y, X, R, C)} makes {Goal}.
:- clue(Y, X, hidden(Goal)), region(Y, X, Cage),
   not adds_up_to(Cage, Goal), not subtracts_to(Cage, Goal), not multiplies_to(Cage, Goal), not divides_to(Cage, Goal).

% Now every answer set solves the puzzle.

#show put/3.
