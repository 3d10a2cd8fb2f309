% Killer sudoku: the techniques that hints and explanations use by name.

#include "../../library/latin_techniques.lp".
#include "../../library/sum_techniques.lp".

leans_on((one_left_over; one_sticks_out; locked_in_a_cage),
         (sum; one_per_cell; once_per_row; once_per_column; once_per_box)).
leans_on(locked_in_a_cage, no_repeat).

%@ a_cage(R, C): the cage at ({R}, {C})
group(a_cage(R, C), Total)     :- clue(Y, X, Total), region(Y, X, Name), cage_corner(R, C, Name).
in_group(a_cage(R, C), R2, C2) :- cage_corner(R, C, Name), region(R2, C2, Name).

#program medium.

% --- A row, a column or a box always has the same total, which is 45 in a grid of side 9. ---

meets(Unit, Cage)           :- holds(Unit, R, C), in_group(Cage, R, C).
sticks_out(Unit, Cage, R, C) :- meets(Unit, Cage), in_group(Cage, R, C), not holds(Unit, R, C).
inside(Unit, Cage)          :- meets(Unit, Cage), group(Cage, _), not sticks_out(Unit, Cage, _, _).

outside(Unit, R, C)   :- holds(Unit, R, C), in_group(Cage, R, C), not inside(Unit, Cage).
left_over(Unit, R, C) :- outside(Unit, R, C), not is_filled(R, C).

remains(Unit, R, C, All, Caged, Written) :-
    left_over(Unit, R, C), 1 { left_over(Unit, _, _) } 1, side(S), S <= 9, All = S * (S + 1) / 2,
    Caged = #sum { Total, Cage : inside(Unit, Cage), group(Cage, Total) }, Caged > 0,
    Written = #sum { M : yes(put(R2, C2, M)), outside(Unit, R2, C2) }.

%@ one_left_over: All of {Unit} adds up to {All}. The cages that lie wholly in it make {Caged}. That leaves {N}.
must(put(R, C, N)) :- remains(Unit, R, C, All, Caged, 0), N = All - Caged.

%@ one_left_over: All of {Unit} adds up to {All}. The cages that lie wholly in it make {Caged},
%@ and the numbers in its other cells make {Written}. That leaves {N}.
must(put(R, C, N)) :- remains(Unit, R, C, All, Caged, Written), Written > 0, N = All - Caged - Written,
                      looks_at(put(R2, C2, M)) : outside(Unit, R2, C2), yes(put(R2, C2, M)).

%@ one_sticks_out: All of {Unit} adds up to {All}. The cages that cover it make {Caged},
%@ and only ({R}, {C}) sticks out of it. {Caged} − {All} = {N}.
must(put(R, C, N)) :- sticks_out(Unit, _, R, C), 1 { sticks_out(Unit, _, _, _) } 1, side(S), S <= 9,
                      All = S * (S + 1) / 2,
                      Caged = #sum { Total, Cage : meets(Unit, Cage), group(Cage, Total) }, N = Caged - All.

strays(Unit, Cage)  :- sticks_out(Unit, Cage, R, C), empty(Cage, R, C).
takes(Unit, Cage, N) :- must_use(Cage, N), meets(Unit, Cage), not strays(Unit, Cage).

%@ locked_in_a_cage: In {Cage}, {(R2, C2) : empty(Cage, R2, C2)} must make {Left}.
%@ Every way to do that has a {N}. They are all in {Unit}, so that is its {N}.
cannot(put(R, C, N)) :- takes(Unit, Cage, N), needs(Cage, Left, _), holds(Unit, R, C), not in_group(Cage, R, C),
                        looks_at(put(R2, C2, M)) : in_group(Cage, R2, C2), yes(put(R2, C2, M)).
