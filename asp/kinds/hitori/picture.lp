% How a Hitori looks, and where it is played.

draw(square(cell(R, C), white)) :- cell(R, C), not black(R, C).
draw(square(cell(R, C), black)) :- black(R, C).
draw(text(cell(R, C), N, clue)) :- clue(R, C, N), not black(R, C).
draw(text(cell(R, C), N, note)) :- clue(R, C, N), black(R, C).

play(black(R, C), cell(R, C), "#") :- cell(R, C).
