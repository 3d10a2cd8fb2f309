% Heyawake: the techniques that hints and explanations use by name.

#include "../../library/shading_techniques.lp".

leans_on((full_room; just_enough_cells; every_second_cell; needed_in_a_line; no_room_left), count).
leans_on((two_walls; needed_in_a_line), two_walls).
leans_on((every_second_cell; no_room_left), no_touching).

needs(Y, X, Count - Has) :- clue(Y, X, Count), Count != "?",
                            Has = #count { R, C : yes(black(R, C)), in_cage(Y, X, R, C) }.
free(Y, X, R, C)         :- in_cage(Y, X, R, C), open(black(R, C)).

%@ full_room: The room with the {Count} at ({Y}, {X}) has all the black cells that it needs.
cannot(black(R, C)) :- clue(Y, X, Count), needs(Y, X, 0), free(Y, X, R, C),
                       looks_at(black(R2, C2)) : in_cage(Y, X, R2, C2), yes(black(R2, C2)).

%@ just_enough_cells: The room with the {Count} at ({Y}, {X}) needs each of its cells that can still be black.
must(black(R, C)) :- clue(Y, X, Count), needs(Y, X, More), free(Y, X, R, C), More { free(Y, X, _, _) } More,
                     looks_at(black(R2, C2)) : in_cage(Y, X, R2, C2).

%@ two_walls: The line from ({R1}, {C1}) to ({R2}, {C2}) crosses two walls, so it needs a black cell.
%@ All its other cells are white.
must(black(R, C)) :- span(R1, C1, R2, C2), R = R1..R2, C = C1..C2,
                     no(black(Y, X)) : Y = R1..R2, X = C1..C2, (Y, X) != (R, C).

#program medium.

% In a row or column of free cells, at most every second one is black.
strip(Y, X, R1, C1, R2, C2) :- needs(Y, X, More), More > 1, 2 * More - 1 { free(Y, X, _, _) } 2 * More - 1,
                               (R1, C1) = #min { (R, C) : free(Y, X, R, C) },
                               (R2, C2) = #max { (R, C) : free(Y, X, R, C) },
                               (R2 - R1, C2 - C1) = (0, 2 * More - 2; 2 * More - 2, 0),
                               free(Y, X, R, C) : R = R1..R2, C = C1..C2.

%@ every_second_cell: The room with the {Count} at ({Y}, {X}) needs {More} more, in the line from ({R1}, {C1}) to
%@ ({R2}, {C2}). They cannot touch, so they just fit.
must(black(R, C)) :- clue(Y, X, Count), needs(Y, X, More), strip(Y, X, R1, C1, R2, C2), free(Y, X, R, C),
                     (R - R1 + C - C1) \ 2 = 0, looks_at(black(R3, C3)) : in_cage(Y, X, R3, C3).

may_break(R1, C1, R2, C2, R, C) :- span(R1, C1, R2, C2), R = R1..R2, C = C1..C2, not no(black(R, C)).

%@ needed_in_a_line: The line from ({R1}, {C1}) to ({R2}, {C2}) crosses two walls, so it needs a black cell. That can be
%@ only in the room with the {Count} at ({Y}, {X}), which has just one left to place.
cannot(black(R, C)) :- clue(Y, X, Count), needs(Y, X, 1), free(Y, X, R0, C0), may_break(R1, C1, R2, C2, R0, C0),
                       free(Y, X, R3, C3) : may_break(R1, C1, R2, C2, R3, C3);
                       free(Y, X, R, C), not may_break(R1, C1, R2, C2, R, C),
                       looks_at(black(R3, C3)) : R3 = R1..R2, C3 = C1..C2;
                       looks_at(black(R3, C3)) : in_cage(Y, X, R3, C3), yes(black(R3, C3)).

%@ no_room_left: If ({R}, {C}) were black, its neighbours would be white. Then the room with the {Count} at ({Y}, {X})
%@ could have at most {Most}.
cannot(black(R, C)) :- clue(Y, X, Count), needs(Y, X, More), free(Y, X, R1, C1), beside(R1, C1, R, C),
                       Left = #count { R2, C2 : free(Y, X, R2, C2), not beside(R, C, R2, C2) }, Left < More,
                       Most = Count - More + Left, looks_at(black(R2, C2)) : in_cage(Y, X, R2, C2).
