% The lines of a magic figure. All of this follows from the puzzle alone.
%
% Facts     line_place(Line, Index, Place)     a figure of the puzzle's own
%           shape(Shape)   shape_size(Size)    or a square, a triangle or a star
%           row(R)   column(C)                 or a square, from a grid
% Derives   on(Line, Index, Place)   figure(Shape)   size(Size)

#defined line_place/3.  #defined shape/1.  #defined shape_size/1.  #defined row/1.  #defined column/1.

on(Line, I, Place) :- line_place(Line, I, Place).

figure(Shape)  :- shape(Shape).
figure(square) :- row(_).

usual_size(square, 3;  triangle, 3;  star, 6).

size(Size) :- shape_size(Size).
size(Size) :- row(Size), not row(Size + 1).
size(Size) :- shape(Shape), usual_size(Shape, Size), not shape_size(_), not row(_).

% --- A square's places are pairs (R, C). ---

in_square(R, C) :- figure(square), size(Size), R = 1..Size, C = 1..Size.

on(across(R), C, (R, C)) :- in_square(R, C).
on(down(C), R, (R, C))   :- in_square(R, C).
on(falling, R, (R, R))   :- in_square(R, R).
on(rising, C, (R, C))    :- in_square(R, C), size(R + C - 1).

% --- The places of a triangle or a star have letters, clockwise from the top. ---

name(0, "A";  1, "B";  2, "C";  3, "D";  4, "E";  5, "F";  6, "G";  7, "H";  8, "I";  9, "J";  10, "K";  11, "L";
     12, "M";  13, "N";  14, "O";  15, "P";  16, "Q";  17, "R";  18, "S";  19, "T";  20, "U";  21, "V";  22, "W";  23,
     "X").

% A triangle has Size places along each side.
on(Line, I, Place) :- figure(triangle), size(Size), Size > 1, Line = 0..2, I = 0..Size - 1,
                      name((Line * (Size - 1) + I) \ (3 * (Size - 1)), Place).

% A star has Size tips. A line goes from one tip to the next but one, past the two places between them.
on(Line, I, Place) :- figure(star), size(Size), Line = 0..Size - 1, I = (0; 1; 3; 4),
                      name((2 * Line + I) \ (2 * Size), Place).

% --- Test the puzzle itself. ---

%@ shape: The puzzle needs `lines`, a `shape` or a `grid`.
:- not figure(_), not line_place(_, _, _), 1 { size(_);  number_at(_, _);  given_total(_) }.

%@ shape: A puzzle with `lines` has no `shape`, `size` or `grid`.
:- line_place(_, _, _), size(_).

%@ shape: A `grid` is for a square, and its side is the `size`.
:- 3 { figure(_);  size(_) }.

%@ shape: A grid with {Size} rows must have {Size} columns.
:- row(Size), not row(Size + 1), #count { C : column(C) } != Size.

allowed(square, 1, 12;  triangle, 2, 9;  star, 5, 12).

%@ shape: The size of a {Shape} must be from {Least} to {Most}.
:- figure(Shape), size(Size), allowed(Shape, Least, Most), not Least <= Size <= Most.

%@ shape: Line {Line} names {Place} twice.
:- line_place(Line, I, Place), line_place(Line, J, Place), I < J.
