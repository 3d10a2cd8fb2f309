% Makes Shikakus: the grid is cut into rectangles, and one cell of each gets its area.
% No clue can be left out, so pyrunner tries boards until one has just one answer.

#include "../../library/random_rooms.lp".

room_shape(High, Wide) :- High = 1..6, Wide = 1..6, 2 <= High * Wide <= 9.

% Many small rectangles are dull.
:- #count { Y, X : room(Y, X, _, _) } > size * size / 4 + 1.

keep(row(1..size); column(1..size)).
{ keep(clue(R, C, High * Wide)) : R = Y..Y + High - 1, C = X..X + Wide - 1 } = 1 :- room(Y, X, High, Wide).
