% How a Yajilin looks, and where it is played.

%@ arrow(N, up): {N}↑
%@ arrow(N, down): {N}↓
%@ arrow(N, left): {N}←
%@ arrow(N, right): {N}→
draw(square(cell(R, C), white))             :- empty(R, C), not black(R, C).
draw(square(cell(R, C), black))             :- black(R, C).
draw(square(cell(R, C), gainsboro))         :- clue(R, C, _).
draw(text(cell(R, C), arrow(N, Way), clue)) :- clue(R, C, arrow(N, Way)).
draw(text(cell(R, C), "?", clue))           :- clue(R, C, block).

draw(line(cell(R1, C1), cell(R2, C2), answer)) :- link(R1, C1, R2, C2).

play(black(R, C), cell(R, C), "#") :- empty(R, C).
play(link(R1, C1, R2, C2), between(cell(R1, C1), cell(R2, C2)), x) :- side(R1, C1, R2, C2).
