% How a Kakuro looks, and where it is played.

draw(square(cell(R, C), white)) :- white(R, C).
draw(square(cell(R, C), black)) :- cell(R, C), not white(R, C).

written(0, "").
written(Total, Total) :- total(_, _, _, Total).

draw(split(cell(R, C), Below, Above)) :- clue(R, C, sums(Down, Across)), written(Down, Below), written(Across, Above).

draw(text(cell(R, C), N, clue))   :- clue(R, C, given(N)).
draw(text(cell(R, C), N, answer)) :- put(R, C, N), not clue(R, C, _).

play(put(R, C, N), cell(R, C), N) :- white(R, C), number(N), not clue(R, C, _).
