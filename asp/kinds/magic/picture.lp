% How a magic figure looks, and where it is played.

is_given(Place, N)  :- given(Place, N).
is_given((R, C), N) :- clue(R, C, N).

at((R, C), cell(R, C)) :- in_square(R, C).
at(Place, node(Place)) :- place(Place), not figure(square).

draw(square(cell(R, C), white))          :- in_square(R, C).
draw(circle(node(Place), white))         :- at(Place, node(Place)).
draw(label(node(Place), Place, beside))  :- at(Place, node(Place)).
draw(text(At, N, clue))                  :- at(Place, At), is_given(Place, N).
draw(text(At, N, answer))                :- at(Place, At), put(Place, N), not is_given(Place, _).

play(put(Place, N), At, N) :- at(Place, At), stock(_, N), not is_given(Place, _).

% --- Each line is straight. Its places are gathered one by one, as in ((A, B), C). ---

nth(Line, I, Place) :- on(Line, Index, Place), not figure(square),
                       I = #count { Each : on(Line, Each, _), Each <= Index }.

first_places(Line, 1, node(Place))           :- nth(Line, 1, Place).
first_places(Line, I, (Places, node(Place))) :- first_places(Line, I - 1, Places), nth(Line, I, Place).

draw(straight(Places)) :- first_places(Line, I, Places), not nth(Line, I + 1, _).

draw(pin(node(Tip), ring(I + 1, Size))) :- figure(star), size(Size), I = 0..Size - 1, name(2 * I, Tip).
draw(pin(node(Tip), ring(I + 1, 3)))    :- figure(triangle), size(Size), I = 0..2, name(I * (Size - 1), Tip).

% --- For the story. ---

counts_up_to(Last) :- places(Last), not number_at(_, _).
total_is_open      :- not total(_).
known_total(Total) :- total(Total), not given_total(_).
