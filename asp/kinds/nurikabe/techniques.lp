% Nurikabe: the techniques that hints and explanations use by name.

leans_on((finished_island; only_way_to_grow; too_far; out_of_reach; last_cell; just_enough_room; needed_cell), size).
leans_on((between_two_islands; too_far; shut_in; only_way_to_a_clue; out_of_reach), one_clue).
leans_on(only_way_to_the_sea, one_sea).

is_white(R, C) :- no(black(R, C)).
is_white(R, C) :- clue(R, C, _).

% part(Y, X, R, C): the cell is known to be joined to the clue at (Y, X).
part(Y, X, Y, X) :- clue(Y, X, _).
part(Y, X, R, C) :- part(Y, X, R1, C1), beside(R1, C1, R, C), is_white(R, C).

edge(Y, X, R, C)   :- part(Y, X, R1, C1), beside(R1, C1, R, C), not part(Y, X, R, C).
way(Y, X, R, C)    :- edge(Y, X, R, C), open(black(R, C)).
needs(Y, X, Cells) :- way(Y, X, _, _), clue(Y, X, Size), Size != "?",
                      Cells = Size - Has, Has = #count { R, C : part(Y, X, R, C) }.

%@ finished_island: The island of the {Size} at ({Y}, {X}) has its full size, and cannot grow.
must(black(R, C)) :- clue(Y, X, Size), needs(Y, X, 0), way(Y, X, R, C),
                     looks_at(black(R2, C2)) : part(Y, X, R2, C2).

%@ between_two_islands: If ({R}, {C}) were white, it would join the islands at ({Y1}, {X1}) and ({Y2}, {X2}).
must(black(R, C)) :- way(Y1, X1, R, C), way(Y2, X2, R, C), (Y1, X1) < (Y2, X2),
                     clue(Y1, X1, _), clue(Y2, X2, _),
                     looks_at(black(R2, C2)) : part(Y1, X1, R2, C2);
                     looks_at(black(R2, C2)) : part(Y2, X2, R2, C2).

%@ only_way_to_grow: The island of the {Size} at ({Y}, {X}) is still too small, and has only one way to grow.
cannot(black(R, C)) :- clue(Y, X, Size), needs(Y, X, Cells), Cells > 0, way(Y, X, R, C),
                       #count { R2, C2 : way(Y, X, R2, C2) } = 1,
                       looks_at(black(R2, C2)) : part(Y, X, R2, C2);
                       looks_at(black(R2, C2)) : edge(Y, X, R2, C2).

%@ too_far: No island can get to ({R}, {C}). Each is too small for that, or would touch another clue.
must(black(R, C)) :- open(black(R, C)), not might_hold(_, _, R, C).

might_hold(Y, X, Y, X) :- clue(Y, X, _).
might_hold(Y, X, R, C) :- might_hold(Y, X, R1, C1), beside(R1, C1, R, C), not by_another_clue(Y, X, R, C),
                          not clue(R, C, _), clue(Y, X, Size), |R - Y| + |C - X| < Size.

%@ shut_in: All the cells beside ({R}, {C}) are black, so no island can get there.
must(black(R, C)) :- cell(R, C), yes(black(R2, C2)) : beside(R, C, R2, C2).

% --- White cells that have no clue yet, and parts of the sea. Each is followed back from its ways out. ---

stray(R, C) :- is_white(R, C), not part(_, _, R, C).

leads_to(R0, C0, R, C) :- open(black(R0, C0)), beside(R0, C0, R, C), stray(R, C).
leads_to(R0, C0, R, C) :- leads_to(R0, C0, R1, C1), beside(R1, C1, R, C), stray(R, C).

has_one_way(R0, C0, R, C) :- leads_to(R0, C0, R, C), #count { R2, C2 : leads_to(R2, C2, R, C) } = 1.

%@ only_way_to_a_clue: The white cell ({R}, {C}) must be joined to a clue, and has only one way out.
cannot(black(R0, C0)) :- has_one_way(R0, C0, R, C), (R, C) = #min { (R2, C2) : has_one_way(R0, C0, R2, C2) },
                         looks_at(black(R2, C2)) : has_one_way(R0, C0, R2, C2);
                         looks_at(black(R3, C3)) : has_one_way(R0, C0, R2, C2), beside(R2, C2, R3, C3).

sea_way(R0, C0, R, C) :- open(black(R0, C0)), beside(R0, C0, R, C), yes(black(R, C)).

% Each part of the sea goes by the first of its cells that has a way out.
shore_cell(R, C)    :- sea_way(_, _, R, C).
sea(R, C, R, C)     :- shore_cell(R, C), not shore_cell(R - 1, C), not shore_cell(R, C - 1).
sea(Y, X, R, C)     :- sea(Y, X, R1, C1), beside(R1, C1, R, C), yes(black(R, C)).
sea_exit(Y, X, R, C) :- sea(Y, X, R1, C1), sea_way(R, C, R1, C1).

%@ only_way_to_the_sea: The black cells at ({Y}, {X}) must be joined to the others, and have only one way out.
must(black(R, C)) :- sea_exit(Y, X, R, C), #count { R2, C2 : sea_exit(Y, X, R2, C2) } = 1,
                     (R3, C3) = #min { (R2, C2) : yes(black(R2, C2)), not sea(Y, X, R2, C2) },
                     looks_at(black(R2, C2)) : sea(Y, X, R1, C1), beside(R1, C1, R2, C2).

#program medium.

% within(Y, X, R, C, Left): the island could grow to this cell, with so many cells still to spare.
is_free(Y, X, R, C) :- needs(Y, X, _), cell(R, C), clue(Y, X, Size), |R - Y| + |C - X| < Size,
                       not yes(black(R, C)), not part(_, _, R, C),
                       #count { Y2, X2 : edge(Y2, X2, R, C), (Y2, X2) != (Y, X) } = 0.

within(Y, X, R, C, Cells - 1) :- needs(Y, X, Cells), Cells > 0, way(Y, X, R, C), is_free(Y, X, R, C).
within(Y, X, R, C, Left - 1)  :- within(Y, X, R1, C1, Left), Left > 0, beside(R1, C1, R, C), is_free(Y, X, R, C).

in_reach(R, C)       :- within(_, _, R, C, _).
in_reach(R, C)       :- clue(_, _, "?"), cell(R, C).
is_near(Y, X, R, C)  :- open(black(R, C)), not in_reach(R, C), clue(Y, X, Size), |R - Y| + |C - X| < Size.

% What hems an island in: the cells that it has or could get, those beside them, and the islands beside those.
area(Y, X, R, C)     :- within(Y, X, R, C, _).
area(Y, X, R, C)     :- part(Y, X, R, C).
around(Y, X, R, C)   :- area(Y, X, R1, C1), beside(R1, C1, R, C).
hems_in(Y, X, R, C)  :- around(Y, X, R, C).
hems_in(Y, X, R, C)  :- around(Y, X, R1, C1), edge(Y2, X2, R1, C1), part(Y2, X2, R, C).

%@ out_of_reach: No island has enough cells left to get to ({R}, {C}), without touching another island.
must(black(R, C)) :- open(black(R, C)), not in_reach(R, C),
                     looks_at(black(R2, C2)) : is_near(Y, X, R, C), hems_in(Y, X, R2, C2).

%@ last_cell: The island of the {Size} at ({Y}, {X}) needs one more cell.
%@ Whichever it gets, ({R}, {C}) is then beside the finished island.
must(black(R, C)) :- clue(Y, X, Size), needs(Y, X, 1), way(Y, X, R1, C1), beside(R1, C1, R, C),
                     beside(R2, C2, R, C) : way(Y, X, R2, C2);
                     looks_at(black(R2, C2)) : part(Y, X, R2, C2);
                     looks_at(black(R2, C2)) : edge(Y, X, R2, C2).

%@ just_enough_room: The island of the {Size} at ({Y}, {X}) can get to only {Size} cells, counting its own.
cannot(black(R, C)) :- clue(Y, X, Size), within(Y, X, R, C, _), #count { R2, C2 : area(Y, X, R2, C2) } = Size,
                       looks_at(black(R2, C2)) : hems_in(Y, X, R2, C2).

% without(Y, X, R0, C0, R, C): where the island could still grow, if (R0, C0) were black.
without(Y, X, R0, C0, R, C) :- way(Y, X, R0, C0), needs(Y, X, Cells), Cells > 1, part(Y, X, R, C).
without(Y, X, R0, C0, R, C) :- without(Y, X, R0, C0, R1, C1), beside(R1, C1, R, C), within(Y, X, R, C, _),
                               (R, C) != (R0, C0).

%@ needed_cell: Without ({R}, {C}), the island of the {Size} at ({Y}, {X}) would have room for only {Room}.
cannot(black(R, C)) :- clue(Y, X, Size), without(Y, X, R, C, Y, X),
                       Room = #count { R2, C2 : without(Y, X, R, C, R2, C2) }, Room < Size,
                       looks_at(black(R2, C2)) : hems_in(Y, X, R2, C2).
