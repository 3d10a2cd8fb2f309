% Library, for a techniques.lp: the techniques of sudoku, for any puzzle on latin_square.lp.
%
% Uses      box(R, C, Name)   if there are boxes, and a constraint called once_per_box

leans_on((naked_single; naked_pair; hidden_pair; naked_triple; "XY-wing"), one_per_cell).
leans_on("X-wing", (once_per_row; once_per_column)).

#defined box/3.

% --- Units: the rows, columns and boxes that hold each number once. ---

%@ a_row(R): row {R}
%@ a_column(C): column {C}
%@ a_box(B): box {B}
holds(a_row(R), R, C)    :- row(R), column(C), rule(once_per_row).
holds(a_column(C), R, C) :- row(R), column(C), rule(once_per_column).
holds(a_box(B), R, C)    :- box(R, C, B), rule(once_per_box).

%@ hidden_single: In {Unit}, only one place is left for the {N}.
must(put(R, C, N)) :- open(put(R, C, N)), holds(Unit, R, C),
                      no(put(R2, C2, N)) : holds(Unit, R2, C2), (R2, C2) != (R, C).

%@ naked_single: Only one number is left for row {R}, column {C}.
must(put(R, C, N)) :- open(put(R, C, N)), no(put(R, C, Other)) : number(Other), Other != N.

#program medium.

% How many numbers a cell has left, and how many places a unit has left for a number.
numbers_left(R, C, Count)   :- row(R), column(C), Count = #count { N : open(put(R, C, N)) }.
places_left(Unit, N, Count) :- holds(Unit, _, _), number(N),
                               Count = #count { R, C : open(put(R, C, N)), holds(Unit, R, C) }.

% locked(One, Other, N): all the places that One has left for N are in Other.
shares(One, Other, N, R, C) :- open(put(R, C, N)), holds(One, R, C), holds(Other, R, C), One != Other.
locked(One, Other, N)       :- places_left(One, N, Count), Count > 1, shares(One, Other, N, _, _),
                               #count { R, C : shares(One, Other, N, R, C) } = Count.

%@ locked_candidates: In {One}, the {N} can go only in the part that it shares with {Other}.
%@ That is the {N} of {Other} too.
cannot(put(R, C, N)) :- locked(One, Other, N), holds(Other, R, C), not holds(One, R, C),
                        looks_at(put(R2, C2, N)) : holds(One, R2, C2), not holds(Other, R2, C2).

just(R, C, A, B) :- numbers_left(R, C, 2), open(put(R, C, A)), open(put(R, C, B)), A < B.

%@ naked_pair: In {Unit}, the cells ({R1}, {C1}) and ({R2}, {C2}) can each be only {A} or {B}.
%@ Between them, they take both.
cannot(put(R, C, (A; B))) :- just(R1, C1, A, B), just(R2, C2, A, B), (R1, C1) < (R2, C2),
                             holds(Unit, R1, C1), holds(Unit, R2, C2), holds(Unit, R, C),
                             (R, C) != (R1, C1), (R, C) != (R2, C2),
                             looks_at(put(R1, C1, N)) : number(N);  looks_at(put(R2, C2, N)) : number(N).

only_in(Unit, N, R1, C1, R2, C2) :- places_left(Unit, N, 2), (R1, C1) < (R2, C2),
                                    open(put(R1, C1, N)), holds(Unit, R1, C1),
                                    open(put(R2, C2, N)), holds(Unit, R2, C2).

%@ hidden_pair: In {Unit}, the {A} and the {B} can go only in ({R1}, {C1}) and ({R2}, {C2}). They fill both.
cannot(put(R1, C1, N; R2, C2, N)) :- only_in(Unit, A, R1, C1, R2, C2), only_in(Unit, B, R1, C1, R2, C2), A < B,
                                     number(N), N != A, N != B,
                                     looks_at(put(R, C, Each)) : holds(Unit, R, C), Each = (A; B).

%@ X-wing: In rows {R1} and {R2}, the {N} can go only in columns {C1} and {C2}.
%@ Either way, both columns get their {N} from those rows.
cannot(put(R, (C1; C2), N)) :- only_in(a_row(R1), N, R1, C1, R1, C2), only_in(a_row(R2), N, R2, C1, R2, C2),
                               R1 < R2, row(R), R != R1, R != R2,
                               looks_at(put(Row, C, N)) : column(C), Row = (R1; R2).

%@ X-wing: In columns {C1} and {C2}, the {N} can go only in rows {R1} and {R2}.
%@ Either way, both rows get their {N} from those columns.
cannot(put((R1; R2), C, N)) :- only_in(a_column(C1), N, R1, C1, R2, C1), only_in(a_column(C2), N, R1, C2, R2, C2),
                               C1 < C2, column(C), C != C1, C != C2,
                               looks_at(put(R, Column, N)) : row(R), Column = (C1; C2).

#program hard.

few(Unit, R, C) :- numbers_left(R, C, 2..3), holds(Unit, R, C).

triple(Unit, (R1, C1), (R2, C2), (R3, C3)) :-
    few(Unit, R1, C1), few(Unit, R2, C2), few(Unit, R3, C3), (R1, C1) < (R2, C2) < (R3, C3),
    #count { N : open(put(R1, C1, N));  N : open(put(R2, C2, N));  N : open(put(R3, C3, N)) } = 3.
in_triple(Unit, X, Y, Z, (X; Y; Z)) :- triple(Unit, X, Y, Z).
taken(Unit, X, Y, Z, N)             :- in_triple(Unit, X, Y, Z, (R, C)), open(put(R, C, N)).

%@ naked_triple: In {Unit}, the cells {X}, {Y} and {Z} have only {M : taken(Unit, X, Y, Z, M)} left between them.
%@ They take all three.
cannot(put(R, C, N)) :- taken(Unit, X, Y, Z, N), holds(Unit, R, C), not in_triple(Unit, X, Y, Z, (R, C)),
                        looks_at(put(R2, C2, M)) : in_triple(Unit, X, Y, Z, (R2, C2)), number(M).

either(R, C, A, B; R, C, B, A) :- just(R, C, A, B).
sees(R1, C1, R2, C2) :- just(R1, C1, _, _), holds(Unit, R1, C1), holds(Unit, R2, C2), (R1, C1) != (R2, C2).

%@ XY-wing: The cell ({R0}, {C0}) is {A} or {B}. If it is {A}, then ({R1}, {C1}) can only be {N}.
%@ If it is {B}, then ({R2}, {C2}) can only be {N}. No cell that shares a row, column or box with each is {N}.
cannot(put(R, C, N)) :- just(R0, C0, A, B), sees(R0, C0, R1, C1), either(R1, C1, A, N), N != B,
                        sees(R0, C0, R2, C2), either(R2, C2, B, N), sees(R1, C1, R, C), sees(R2, C2, R, C),
                        looks_at(put(R0, C0, M)) : number(M);  looks_at(put(R1, C1, M)) : number(M);
                        looks_at(put(R2, C2, M)) : number(M).
