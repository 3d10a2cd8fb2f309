% Shikaku: the techniques that hints and explanations use by name.

leans_on((only_rectangle; only_cover; taken_cells; only_clue; few_rectangles; few_covers), rectangle).
leans_on((only_cover; only_clue; few_covers), covered).

%@ rectangle(Top, Left, Bottom, Right): ({Top}, {Left}) to ({Bottom}, {Right})

% A rectangle still fits if no wall runs through it.
cuts(Box, wall(R1, C1, R2, C2)) :- within(Box, R1, C1, R2, C2), yes(wall(R1, C1, R2, C2)).
is_out(Box, Wall)               :- cuts(Box, _), Wall = #min { Each : cuts(Box, Each) }.

fits(Y, X, Box)          :- could_have(Y, X, Box), not cuts(Box, _).
reaches(R, C, Y, X, Box) :- fits(Y, X, Box), inside(Box, R, C).
is_unsure(Y, X)          :- clue(Y, X, _), 2 { fits(Y, X, _) }.

outline(Box, wall(R1, C1, R2, C2)) :- around(Box, R1, C1, R2, C2).

%@ only_rectangle: Just one fits the {Area} at ({Y}, {X}): {Box}.
must(Wall) :- clue(Y, X, Area), fits(Y, X, Box), not is_unsure(Y, X), outline(Box, Wall),
              looks_at(Cut) : could_have(Y, X, Other), is_out(Other, Cut).

%@ only_cover: Just one rectangle can still cover ({R}, {C}): {Box}, for the {Area} at ({Y}, {X}).
must(Wall) :- reaches(R, C, Y, X, Box), 1 { reaches(R, C, _, _, _) } 1, is_unsure(Y, X), clue(Y, X, Area),
              outline(Box, Wall), looks_at(Cut) : inside(Other, R, C), is_out(Other, Cut).

% --- A clue is sure to get the cells that all its rectangles share. ---

claims(Y, X, R, C)           :- is_unsure(Y, X), reaches(R, C, Y, X, _), inside(Box, R, C) : fits(Y, X, Box).
trespasses(Y, X, Box, R, C)  :- reaches(R, C, Y, X, Box), claims(Y2, X2, R, C), (Y2, X2) != (Y, X).
first_taken(Y, X, Box, Cell) :- trespasses(Y, X, Box, _, _), Cell = #min { (R, C) : trespasses(Y, X, Box, R, C) }.
keeps_off(Y, X, Box)         :- fits(Y, X, Box), not trespasses(Y, X, Box, _, _).
rivals(Y, X, (Y, X; Y2, X2)) :- first_taken(Y, X, _, (R, C)), claims(Y2, X2, R, C).

%@ taken(Cell, Clue): {Cell} for the one at {Clue}
%@ taken_cells: Other clues need {taken((R, C), (Y2, X2)) : first_taken(Y, X, _, (R, C)), claims(Y2, X2, R, C)},
%@ whichever rectangle they get.
%@ That leaves {Box} for the {Area} at ({Y}, {X}).
must(Wall) :- clue(Y, X, Area), is_unsure(Y, X), keeps_off(Y, X, Box), 1 { keeps_off(Y, X, _) } 1, outline(Box, Wall),
              looks_at(Cut) : rivals(Y, X, (Y2, X2)), could_have(Y2, X2, Other), is_out(Other, Cut).

% --- A clue must take the cells that no other clue can reach. ---

left_to(Y, X, R, C)  :- is_unsure(Y, X), reaches(R, C, Y, X, _), not claims(Y, X, R, C),
                        (Y2, X2) = (Y, X) : reaches(R, C, Y2, X2, _).
takes_all(Y, X, Box) :- fits(Y, X, Box), left_to(Y, X, _, _), inside(Box, R, C) : left_to(Y, X, R, C).

%@ only_clue: Only the {Area} at ({Y}, {X}) can still reach {(R, C) : left_to(Y, X, R, C)}.
%@ To take all that, it must be {Box}.
must(Wall) :- clue(Y, X, Area), takes_all(Y, X, Box), 1 { takes_all(Y, X, _) } 1, 2 { left_to(Y, X, _, _) },
              outline(Box, Wall),
              looks_at(Cut) : left_to(Y, X, R, C), inside(Other, R, C), is_out(Other, Cut).

#program medium.

% --- The few rectangles that are left, for a clue or for a cell, may all agree about a wall. ---

% Here a rectangle is also out if one of its own walls is known to be missing.
misses(Box, Wall) :- fits(_, _, Box), Wall = #min { Each : outline(Box, Each), no(Each) }, no(Wall).

is_for(clue(Y, X), Box) :- could_have(Y, X, Box).
is_for(cell(R, C), Box) :- inside(Box, R, C).
option(Job, Box)        :- is_for(Job, Box), fits(_, _, Box), not misses(Box, _).
is_tight(Job)           :- option(Job, _), { option(Job, _) } 4.
limits(Job, Wall)       :- is_tight(Job), is_for(Job, Box), is_out(Box, Wall).
limits(Job, Wall)       :- is_tight(Job), is_for(Job, Box), misses(Box, Wall).

all_have(Job, Wall) :- is_tight(Job), option(Job, One), outline(One, Wall), outline(Box, Wall) : option(Job, Box).
all_lack(Job, wall(R1, C1, R2, C2)) :- is_tight(Job), option(Job, One), within(One, R1, C1, R2, C2),
                                       within(Box, R1, C1, R2, C2) : option(Job, Box).

%@ few_rectangles: For the {Area} at ({Y}, {X}), all that still fits is {Box : option(clue(Y, X), Box)}.
must(Wall)   :- clue(Y, X, Area), all_have(clue(Y, X), Wall), looks_at(Each) : limits(clue(Y, X), Each).
cannot(Wall) :- clue(Y, X, Area), all_lack(clue(Y, X), Wall), looks_at(Each) : limits(clue(Y, X), Each).

%@ few_covers: To cover ({R}, {C}), all that still fits is {Box : option(cell(R, C), Box)}.
must(Wall)   :- all_have(cell(R, C), Wall), looks_at(Each) : limits(cell(R, C), Each).
cannot(Wall) :- all_lack(cell(R, C), Wall), looks_at(Each) : limits(cell(R, C), Each).
