% Shikaku: cut the grid into rectangles. Each has one clue, which says how many cells it has.
%
% Facts   row(R)   column(C)   clue(R, C, Area)     Area is "?" if it is hidden
% Shows   wall(R1, C1, R2, C2)                      between a cell and the one on its right or below

#include "../../library/grid.lp".
#include "rectangles.lp".

#defined clue/3.

% Now could_have(Y, X, Box) lists the rectangles that the clue at (Y, X) could have.
% inside/3 gives a box's cells, around/5 the sides on its border, and within/5 the sides between its cells.

% --- Choose: any two neighbours might have a wall between them. ---

%@ wall(R1, C1, R2, C2): a wall parts ({R1}, {C1}) from ({R2}, {C2})
%@ not wall(R1, C1, R2, C2): no wall parts ({R1}, {C1}) from ({R2}, {C2})
{ wall(R1, C1, R2, C2) } :- side(R1, C1, R2, C2).

% --- A rectangle is drawn if it has walls all round it, and none within. ---

% Outside braces, read a colon as "for every".
drawn(Box) :- could_have(_, _, Box),
              wall(R1, C1, R2, C2)     : around(Box, R1, C1, R2, C2);
              not wall(R1, C1, R2, C2) : within(Box, R1, C1, R2, C2).

% --- Test. ---

% Four walls could meet here. The braces count them, and no rectangle leaves just one.
%@ loose_end: A wall cannot just stop where the cells ({R}, {C}) and ({R2}, {C2}) meet.
:- cell(R, C), cell(R2, C2), R2 = R + 1, C2 = C + 1,
   1 { wall(R, C, R, C2);  wall(R2, C, R2, C2);  wall(R, C, R2, C);  wall(R, C2, R2, C2) } 1.

%@ rectangle: The {Area} at ({Y}, {X}) needs a rectangle of that many cells, with no other clue in it.
:- clue(Y, X, Area), Area != "?", not drawn(Box) : could_have(Y, X, Box).

%@ rectangle: The ? at ({Y}, {X}) needs a rectangle of any size, with no other clue in it.
:- clue(Y, X, "?"), not drawn(Box) : could_have(Y, X, Box).

%@ covered: Some clue must have a rectangle that covers ({R}, {C}).
:- cell(R, C), not drawn(Box) : inside(Box, R, C).

%@ area: The clues must add up to {Cells}, since the grid has that many cells.
:- Cells = #count { R, C : cell(R, C) }, not clue(_, _, "?"),
   #sum { Area, Y, X : clue(Y, X, Area), Area != "?" } != Cells.

#show wall/4.
