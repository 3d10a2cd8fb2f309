% Makes Kakuros: some black cells, and the rules fill in the rest. Each digit is offered as a clue.

#include "../../library/one_area.lp".

row(1..size).  column(1..size).

clue(1, 1..size, wall).
clue(2..size, 1, wall).
{ clue(2..size, 2..size, wall) } size * size / 3.

% A run has two to four cells.
length(Way, Y, X, Count) :- run(Way, Y, X, _, _), Count = 2..4, Count { run(Way, Y, X, _, _) } Count.
:- run(Way, Y, X, _, _), not length(Way, Y, X, _).
:- Line = 2..size, not 2 { white(Line, _) }.
:- Line = 2..size, not 2 { white(_, Line) }.

in_area(R, C)           :- white(R, C).
area_step(R1, C1, R, C) :- beside(R1, C1, R, C), white(R, C).
:- white(R, C), not joined_up(R, C).

makes(Way, Y, X, Total) :- run(Way, Y, X, _, _), Total = 3..30,
                           Total = #sum { N, R, C : put(R, C, N), run(Way, Y, X, R, C) }.
makes(Way, Y, X, 0)     :- Way = (across; down), clue(Y, X, wall), not run(Way, Y, X, _, _).

% A very small or very large total can be made in few ways, so such runs leave few answers.
is_tight(Way, Y, X) :- length(Way, Y, X, Count), makes(Way, Y, X, Total), Least = Count * (Count + 1) / 2,
                       Total - Least = (0; 1;  10 * Count - 2 * Least - (0; 1)).
:- run(across, R, X, R, C), run(down, Y, C, R, C), not is_tight(across, R, X), not is_tight(down, Y, C).

keep(row(1..size); column(1..size)).
keep(clue(Y, X, wall))               :- makes(down, Y, X, 0), makes(across, Y, X, 0).
keep(clue(Y, X, sums(Down, Across))) :- makes(down, Y, X, Down), makes(across, Y, X, Across), Down + Across > 0.
offer(clue(R, C, given(N)))          :- put(R, C, N).
