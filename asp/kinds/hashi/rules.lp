% Hashi: join the islands with straight bridges, into one network.
% A clue says how many bridges end at its island.
%
% Facts   row(R)   column(C)   clue(R, C, N)     N is 1 to 8, or "?" if it is hidden
% Shows   bridge(R1, C1, R2, C2, N)              N bridges, to an island on the right or below

#include "../../library/one_area.lp".

#defined clue/3.

island(R, C) :- clue(R, C, _).

%@ shape: The island at ({R}, {C}) cannot have {N} bridges. A clue is 1 to 8, and water is a dot.
:- clue(R, C, N), N != "?", not 1 <= N <= 8.

% --- Look: from each island, right and down over the water, as far as the next island. ---

sees_right(R, C, C + 1)  :- island(R, C).
sees_right(R, C, C2 + 1) :- sees_right(R, C, C2), column(C2), not island(R, C2).
sees_down(R, C, R + 1)   :- island(R, C).
sees_down(R, C, R2 + 1)  :- sees_down(R, C, R2), row(R2), not island(R2, C).

gap(R, C, R, C2) :- sees_right(R, C, C2), island(R, C2).
gap(R, C, R2, C) :- sees_down(R, C, R2), island(R2, C).

% --- Choose: a gap might get one bridge, or two. ---

%@ bridge(R1, C1, R2, C2, 1): a single bridge joins ({R1}, {C1}) to ({R2}, {C2})
%@ bridge(R1, C1, R2, C2, 2): a double bridge joins ({R1}, {C1}) to ({R2}, {C2})
%@ not bridge(R1, C1, R2, C2, 1): no single bridge joins ({R1}, {C1}) to ({R2}, {C2})
%@ not bridge(R1, C1, R2, C2, 2): no double bridge joins ({R1}, {C1}) to ({R2}, {C2})
%@ one_or_two: The bridge from ({R1}, {C1}) to ({R2}, {C2}) cannot be both single and double.
{ bridge(R1, C1, R2, C2, 1..2) } 1 :- gap(R1, C1, R2, C2).

joined(R1, C1, R2, C2) :- bridge(R1, C1, R2, C2, _).

over(R, C1 + 1..C2 - 1, across) :- joined(R, C1, R, C2).
over(R1 + 1..R2 - 1, C, down)   :- joined(R1, C, R2, C).

% --- Test. ---

%@ clue: The number of bridges at the island ({R}, {C}) is {Wanted}.
:- clue(R, C, Wanted), Wanted != "?",
   #sum { N, R2, C2 : bridge(R, C, R2, C2, N);  N, R1, C1 : bridge(R1, C1, R, C, N) } != Wanted.

%@ no_crossing: Two bridges cannot cross at ({R}, {C}).
:- over(R, C, across), over(R, C, down).

% --- One network: a bridge can be crossed both ways. ---

in_area(R, C)             :- island(R, C).
area_step(R1, C1, R2, C2) :- joined(R1, C1, R2, C2).
area_step(R2, C2, R1, C1) :- joined(R1, C1, R2, C2).

%@ connected: Bridges must lead from the island ({R}, {C}) to all the others.
:- island(R, C), not joined_up(R, C).

% Now every answer set solves the puzzle.

#show bridge/5.
