% A letter sum as on paper: a row for each word, and a ruling above the result.

shift(Word, Place - 1) :- partial(_, Word, Place, _).
shift(Word, 0)         :- symbol(Word, 1, _), not sign(Word, partial).

wide(Most) :- Most = #max { Place + Shift : symbol(Word, Place, _), shift(Word, Shift) }.
stands(S, cell(Word, Most + 1 - Place - Shift)) :- symbol(Word, Place, S), shift(Word, Shift), wide(Most).

% An unknown digit has a frame to write in, with its name in the corner.
tint(S, white)    :- box(S).
tint(S, cornsilk) :- letter(S).

draw(polygon((point(X - 46, Y - 44), point(X + 46, Y - 44), point(X + 46, Y + 44), point(X - 46, Y + 44)), Tint)) :-
    stands(S, cell(R, C)), tint(S, Tint), X = 100 * C, Y = 100 * R.

draw(text(At, S, clue))     :- stands(S, At), figure(S).
draw(text(At, S, note))     :- stands(S, At), unknown(S).
draw(text(At, D, answer))   :- stands(S, At), digit(S, D).

written(plus, "+";  minus, "−";  times, "×").
draw(text(cell(Word, 0), Text, clue)) :- sign(Word, Sign), written(Sign, Text).

is_ruled(Word) :- sign(Word, equals).
is_ruled(Word) :- sign(Word, partial), not sign(Word - 1, partial).
draw(line(corner(Word, 0), corner(Word, Most + 1), wall)) :- is_ruled(Word), wide(Most).

play(digit(S, D), At, D) :- stands(S, At), unknown(S), figure(D), not digit(S, _).
