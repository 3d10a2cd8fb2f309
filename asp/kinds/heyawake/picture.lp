% How a Heyawake looks, and where it is played.

#include "../../library/walls.lp".

box(R, C, Name) :- region(R, C, Name).

draw(square(cell(R, C), white))     :- cell(R, C), not black(R, C).
draw(square(cell(R, C), black))     :- black(R, C).
draw(text(cell(R, C), Count, clue)) :- clue(R, C, Count), not black(R, C).
draw(text(cell(R, C), Count, note)) :- clue(R, C, Count), black(R, C).

play(black(R, C), cell(R, C), "#") :- cell(R, C).
