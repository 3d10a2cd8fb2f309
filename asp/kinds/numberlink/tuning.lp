% Guesses that are tried first. If they find too few answers, the search goes on without them.

% A line that doubles back has a short cut, so a puzzle with one answer has no such line.
two_lines(R1, C1, R2, C2) :- side(R1, C1, R2, C2), Digit = 0..1,
                             on(R1, C1, Place, Digit), on(R2, C2, Place, 1 - Digit).
:- side(R1, C1, R2, C2), on(R1, C1, 1, 0..1), on(R2, C2, 1, 0..1),
   not link(R1, C1, R2, C2), not two_lines(R1, C1, R2, C2).
:- cell(R, C), 3 { link(R, C, R, C + 1);  link(R + 1, C, R + 1, C + 1);
                   link(R, C, R + 1, C);  link(R, C + 1, R + 1, C + 1) }.

% In such a puzzle, the cell inside a turn is an end, or turns the same way. Otherwise the turn could be flipped.
turn(R, C, D, A) :- joined(R, C, R + D, C), joined(R, C, R, C + A), D = (-1; 1), A = (-1; 1).
:- turn(R, C, D, A), not end(R + D, C + A), not turn(R + D, C + A, D, A).

% Most published puzzles fill the grid.
{ filled }.
#heuristic filled. [1, true]
:- filled, cell(R, C), not end(R, C), #count { R2, C2 : joined(R, C, R2, C2) } < 2.
