% Akari: the techniques that hints and explanations use by name.

leans_on((just_enough_room; shared_sides), clue).
leans_on(last_light, lit).
leans_on(starved_wall, (clue; no_glare)).
leans_on(left_in_the_dark, (lit; no_glare)).

% sees(R, C, R2, C2): the first cell is dark, and a lamp could still go in the second, and light it.
sees(R, C, R2, C2) :- in_line(R, C, lamp(R2, C2)), open(lamp(R2, C2)).

in_line(R, C, lamp(R, C2)) :- is_dark(R, C), across(R, C, First), across(R, C2, First).
in_line(R, C, lamp(R2, C)) :- is_dark(R, C), down(R, C, First), down(R2, C, First).

lit_across(R, First) :- yes(lamp(R, C)), across(R, C, First).
lit_down(C, First)   :- yes(lamp(R, C)), down(R, C, First).
is_dark(R, C)        :- across(R, C, Left), not lit_across(R, Left), down(R, C, Top), not lit_down(C, Top).

next_to(R, C, R + D, C + A) :- clue(R, C, 0..4), D = -1..1, A = -1..1, |D| + |A| = 1, white(R + D, C + A).
free(R, C, R2, C2)          :- next_to(R, C, R2, C2), open(lamp(R2, C2)).

% spare(R, C, N): the wall has so many more free cells beside it than it still needs.
spare(R, C, Room - N) :- free(R, C, _, _), clue(R, C, N),
                         Room = #count { R2, C2 : next_to(R, C, R2, C2), not no(lamp(R2, C2)) }.

%@ just_enough_room: The wall in row {R}, column {C} needs {N} beside it, and only {N} of its sides can have a lamp.
must(lamp(R2, C2)) :- clue(R, C, N), spare(R, C, 0), free(R, C, R2, C2),
                      looks_at(lamp(R3, C3)) : next_to(R, C, R3, C3).

%@ last_light: Only one cell is left where a lamp could light row {R}, column {C}.
must(lamp(R2, C2)) :- lights(R, C, 1), sees(R, C, R2, C2), looks_at(Lamp) : in_line(R, C, Lamp).

lights(R, C, Count) :- is_dark(R, C), Count = #count { R2, C2 : sees(R, C, R2, C2) }.

#program medium.

%@ starved_wall: The wall in row {R}, column {C} needs {N} beside it.
%@ A lamp at its corner would light two of its free sides, and leave it too few.
cannot(lamp(R1, C1)) :- clue(R, C, N), spare(R, C, 1), two_sides(R, C, R1, C1),
                        looks_at(lamp(R2, C2)) : next_to(R, C, R2, C2).

two_sides(R, C, R2, C2) :- free(R, C, R2, C), free(R, C, R, C2).

%@ left_in_the_dark: Only a lamp at one of {(Y, X) : sees(R, C, Y, X)} can still light row {R}, column {C}.
%@ A lamp that shines on both would leave it dark.
cannot(lamp(R1, C1)) :- rival(R, C, R1, C1), sees(R2, C2, R1, C1) : sees(R, C, R2, C2);
                        looks_at(Lamp) : in_line(R, C, Lamp).

% From outside a cell's row and column, a lamp shines on at most two of their cells.
rival(R, C, R1, C1) :- lights(R, C, 2), sees(R, C, R2, C2), sees(R2, C2, R1, C1), not sees(R, C, R1, C1).

#program hard.

% A wall with one free side to spare has a lamp on at least one of any two sides.
%@ shared_sides: The {N1} in row {R1}, column {C1} needs a lamp on a side that it shares with the {N2} in row {R2},
%@ column {C2}. That is the last lamp that the {N2} can have, and the {N1} can have only one of the two.
cannot(lamp(R, C)) :- shares(R1, C1, R2, C2), clue(R1, C1, N1), clue(R2, C2, N2),
                      free(R2, C2, R, C), not free(R1, C1, R, C),
                      looks_at(lamp(Y, X)) : next_to(R1, C1, Y, X);  looks_at(lamp(Y, X)) : next_to(R2, C2, Y, X).
must(lamp(R, C))   :- shares(R1, C1, R2, C2), clue(R1, C1, N1), clue(R2, C2, N2),
                      free(R1, C1, R, C), not free(R2, C2, R, C),
                      looks_at(lamp(Y, X)) : next_to(R1, C1, Y, X);  looks_at(lamp(Y, X)) : next_to(R2, C2, Y, X).

shares(R1, C1, R2, C2) :- spare(R1, C1, 1), free(R1, C1, R1, C2), free(R1, C1, R2, C1), clue(R2, C2, N),
                          N != "#", N != "?", #count { R, C : next_to(R2, C2, R, C), yes(lamp(R, C)) } = N - 1.
