% Every rectangle that a clue could have. All of this follows from the puzzle alone.
%
% Uses      clue(R, C, Area)   and library/grid.lp
% Derives   could_have(Y, X, Box)           Box has the area of the clue at (Y, X), and holds no other clue
%           inside(Box, R, C)               its cells
%           within(Box, R1, C1, R2, C2)     the sides between its cells
%           around(Box, R1, C1, R2, C2)     the sides on its border, except at the edge of the grid

shape(Y, X, High, Wide) :- clue(Y, X, Area), row(High), column(Wide), Area = (High * Wide; "?").

top_left(Y, X, High, Wide, Y - High + 1..Y, X - Wide + 1..X) :- shape(Y, X, High, Wide).

could_have(Y, X, rectangle(Top, Left, Top + High - 1, Left + Wide - 1)) :-
    top_left(Y, X, High, Wide, Top, Left), cell(Top, Left), cell(Top + High - 1, Left + Wide - 1),
    #count { R, C : clue(R, C, _), Top <= R, R < Top + High, Left <= C, C < Left + Wide } <= 1.

inside(Box, R, C) :- could_have(_, _, Box), Box = rectangle(Top, Left, Bottom, Right), R = Top..Bottom, C = Left..Right.

within(Box, R1, C1, R2, C2) :- inside(Box, R1, C1), side(R1, C1, R2, C2), inside(Box, R2, C2).
around(Box, R1, C1, R2, C2) :- inside(Box, R1, C1), side(R1, C1, R2, C2), not inside(Box, R2, C2).
around(Box, R1, C1, R2, C2) :- inside(Box, R2, C2), side(R1, C1, R2, C2), not inside(Box, R1, C1).
