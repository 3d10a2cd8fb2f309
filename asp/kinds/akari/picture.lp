% How an Akari looks, and where it is played.

lit(R, C) :- across(R, C, First), across(R, C2, First), lamp(R, C2).
lit(R, C) :- down(R, C, First), down(R2, C, First), lamp(R2, C).

draw(square(cell(R, C), white))        :- white(R, C), not lit(R, C).
draw(square(cell(R, C), lemonchiffon)) :- lit(R, C).
draw(square(cell(R, C), black))        :- clue(R, C, _).
draw(text(cell(R, C), N, clue))        :- clue(R, C, N), N != "#".
draw(circle(cell(R, C), white))        :- lamp(R, C).

play(lamp(R, C), cell(R, C), o) :- white(R, C).
