% Makes magic squares, or stars from a size of 6. The rules fill the figure, and each number is offered as a clue.

row(1..size)    :- size < 6.
column(1..size) :- size < 6.
shape(star)      :- size >= 6.
shape_size(size) :- size >= 6.

keep(row(R); column(R))                :- row(R).
keep(shape(star); shape_size(size))    :- shape(star).
offer(clue(R, C, N))                   :- put((R, C), N).
offer(given(Place, N))                 :- put(Place, N), shape(star).
