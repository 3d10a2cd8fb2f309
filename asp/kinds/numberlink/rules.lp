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

% --- Spread each name along its line, in binary: a hundred names then need only seven places. ---

name(Name)      :- clue(_, _, Name), Name != "?".
number(Name, N) :- name(Name), N = #count { Other : name(Other), Other < Name }.

place(1).
place(2 * Place) :- place(Place), number(_, 2 * Place).

digit(Name, Place, N / Place \ 2) :- number(Name, N), place(Place).
digit("?", 1, "?").

on(R, C, Place, Digit)   :- clue(R, C, Name), digit(Name, Place, Digit).
on(R2, C2, Place, Digit) :- on(R1, C1, Place, Digit), joined(R1, C1, R2, C2).

%@ pairs: The grid must have {Name} exactly twice.
:- clue(_, _, Name), not clue(_, _, "?"), #count { R, C : clue(R, C, Name) } != 2.

%@ same_name: Lines from clues that differ cannot meet at ({R}, {C}).
:- on(R, C, Place, 0), on(R, C, Place, 1).

%@ same_name: The two cells with {Name} go with each other, and not with the ? at ({R}, {C}).
:- clue(R, C, "?"), name(Name), 2 { clue(_, _, Name) }, on(R, C, Place, Digit) : digit(Name, Place, Digit).

%@ no_loop: A line through ({R}, {C}) must come from a clue.
:- joined(R, C, _, _), not on(R, C, _, _).

#show link/4.
