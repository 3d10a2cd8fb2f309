% How a board of queens looks, and where it is played.

draw(square(cell(R, C), white))     :- line(R), line(C), (R + C) \ 2 = 0.
draw(square(cell(R, C), gainsboro)) :- line(R), line(C), (R + C) \ 2 = 1.
draw(text(cell(R, C), "Q", clue))   :- clue(R, C, _).
draw(text(cell(R, C), "Q", answer)) :- queen(R, C), not clue(R, C, _).

play(queen(R, C), cell(R, C), "Q") :- line(R), line(C), not clue(R, C, _).
