% Jugs: pour from jug to jug, until they hold what is wanted.
% pyrunner raises the constant steps until there is an answer. In stock clingo, set it with -c.
%
% Facts   jug(Jug, Size)   full(Jug, Litres)   wanted(Jug, Litres)     a jug that is not `full` starts empty
% Shows   pour(Step, From, To)

#include "pouring.lp".
#include "impossible.lp".

#defined wanted/2.

%@ jug(Jug, Size): {Jug} takes {Size} L
%@ full(Jug, Litres): {Jug} has {Litres} L
%@ wanted(Jug, Litres): {Jug} must have {Litres} L

#const steps = 9.

step(1..steps).

% --- Choose: any jug might be poured into any other, at any step. ---

%@ pour(Step, From, To): step {Step} pours {From} into {To}
%@ not pour(Step, From, To): step {Step} does not pour {From} into {To}
{ pour(Step, From, To) } :- step(Step), jug(From, _), jug(To, _), From != To.

% Now pouring.lp says what each jug holds after each step, and how many litres a pour moves:
% holds(Step, Jug, Litres) and moves(Step, From, Had, To, Has, Litres).

% --- Test. ---

%@ one_pour: Step {Step} is exactly one pour.
:- step(Step), #count { From, To : pour(Step, From, To) } != 1.

%@ something_moves: Step {Step} cannot pour from an empty jug, or into a full one.
:- step(Step), moves(Step, _, _, _, _, 0).

%@ wanted: In the end, {Jug} must have {Litres} L.
:- wanted(Jug, Litres), not holds(steps, Jug, Litres).

% Now every answer set solves the puzzle. Two more rules follow from these, and make the search far quicker.
% They are true only of a step with just one pour. They count the pours again, in case you delete one_pour.

%@ one_amount: After step {Step}, {Jug} has just one amount.
:- step(Step), jug(Jug, _), 1 { pour(Step, _, _) } 1, #count { Litres : holds(Step, Jug, Litres) } != 1.

%@ nothing_spilt: After step {Step}, the jugs still have {All} L in all.
:- step(Step), in_all(All), 1 { pour(Step, _, _) } 1, #sum { Litres, Jug : holds(Step, Jug, Litres) } != All.

#show pour/3.
