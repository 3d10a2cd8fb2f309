% Numberlink: join each pair of equal numbers with a line. Lines may not cross or share a cell.
% They need not fill the grid.
%
% Facts   row(R)   column(C)   clue(R, C, Name)     each Name twice, or "?" if it is hidden
% Shows   link(R1, C1, R2, C2)                      to the cell on the right or below

#include "../../library/grid.lp".

#defined clue/3.

end(R, C) :- clue(R, C, _).

% --- Choose: any two neighbours might be linked. ---

%@ link(R1, C1, R2, C2): a line joins ({R1}, {C1}) to ({R2}, {C2})
%@ not link(R1, C1, R2, C2): no line joins ({R1}, {C1}) to ({R2}, {C2})
{ link(R1, C1, R2, C2) } :- side(R1, C1, R2, C2).

joined(R1, C1, R2, C2) :- link(R1, C1, R2, C2).
joined(R2, C2, R1, C1) :- link(R1, C1, R2, C2).

% --- Shape: count the links at each cell. ---

%@ ends: Exactly one line leaves the {Name} at ({R}, {C}).
:- clue(R, C, Name), #count { R2, C2 : joined(R, C, R2, C2) } != 1.

%@ no_dead_end: A line cannot stop at ({R}, {C}).
:- cell(R, C), not end(R, C), #count { R2, C2 : joined(R, C, R2, C2) } = 1.

%@ no_branch: Lines cannot branch or cross at ({R}, {C}).
:- cell(R, C), not end(R, C), #count { R2, C2 : joined(R, C, R2, C2) } > 2.

% Now each line has a clue at both ends, or is a loop.

% --- Spread each name along its line. ---

on(R, C, Name)   :- clue(R, C, Name).
on(R2, C2, Name) :- on(R1, C1, Name), joined(R1, C1, R2, C2).

%@ pairs: The grid must have {Name} exactly twice.
:- clue(_, _, Name), not clue(_, _, "?"), #count { R, C : clue(R, C, Name) } != 2.

%@ same_name: Lines from clues that differ cannot meet at ({R}, {C}).
:- cell(R, C), #count { Name : on(R, C, Name), Name != "?" } > 1.

%@ same_name: The two cells with {Name} go with each other, and not with the ? at ({R}, {C}).
:- clue(R, C, "?"), on(R, C, Name), Name != "?", 2 { clue(_, _, Name) }.

%@ no_loop: A line through ({R}, {C}) must come from a clue.
:- joined(R, C, _, _), not on(R, C, _).

#show link/4.
