% Akari: put lamps in white cells, so that every white cell is lit and no lamp shines on another.
% A lamp shines along its row and its column, as far as a wall.
%
% Facts   row(R)   column(C)   clue(R, C, N)     a wall: N is 0 to 4, or "#" or "?" if it has no number
% Shows   lamp(R, C)

#defined clue/3.

white(R, C) :- row(R), column(C), not clue(R, C, _).

% --- Stretches: the white cells between two walls. Each is named after its first cell. ---

across(R, C, C)     :- white(R, C), not white(R, C - 1).
across(R, C, First) :- white(R, C), across(R, C - 1, First).

down(R, C, R)     :- white(R, C), not white(R - 1, C).
down(R, C, First) :- white(R, C), down(R - 1, C, First).

% --- Choose: any white cell might hold a lamp. ---

%@ lamp(R, C): row {R}, column {C} has a lamp
%@ not lamp(R, C): row {R}, column {C} has no lamp
{ lamp(R, C) } :- white(R, C).

% --- Test. ---

%@ lit: A lamp must light row {R}, column {C}.
:- across(R, C, Left), down(R, C, Top),
   #count { R, C2 : lamp(R, C2), across(R, C2, Left);  R2, C : lamp(R2, C), down(R2, C, Top) } < 1.

%@ no_glare: Row {R} has at most one lamp from column {First} to the next wall or edge.
:- across(R, First, First), #count { C : lamp(R, C), across(R, C, First) } > 1.

%@ no_glare: Column {C} has at most one lamp from row {First} to the next wall or edge.
:- down(First, C, First), #count { R : lamp(R, C), down(R, C, First) } > 1.

%@ clue: The number of lamps beside the wall in row {R}, column {C} is {N}.
:- clue(R, C, N), N != "#", N != "?",
   #count { above : lamp(R - 1, C);  below : lamp(R + 1, C);
            left  : lamp(R, C - 1);  right : lamp(R, C + 1) } != N.

% Now every answer set solves the puzzle.

#show lamp/2.
