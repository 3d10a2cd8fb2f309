% Makes letter sums: the rules fill a sum of boxes, and each digit then gets a letter. Its value is offered as a clue.

length(1, size;  2, size;  3, size + 1).
symbol(Word, Place, at(Word, Place)) :- length(Word, Length), Place = 1..Length.
box(S) :- symbol(_, _, S).
sign(2, plus;  3, equals).

% Letters that come again and again leave few answers.
is_used(D) :- digit(_, D).
:- #count { D : is_used(D) } > size + 2.

% The letters come in the order of the alphabet, so they say nothing of their digits.
alphabet(1, "A";  2, "B";  3, "C";  4, "D";  5, "E";  6, "F";  7, "G";  8, "H";  9, "J";  10, "K").
has_come(D, (Word, -Place)) :- symbol(Word, Place, _), digit(at(W, P), D), (W, -P) <= (Word, -Place).
no_later(D, Other)          :- is_used(D), is_used(Other), has_come(D, When) : has_come(Other, When).
called(D, Letter)           :- is_used(D), alphabet(I, Letter), I { no_later(_, D) } I.

keep(symbol(Word, Place, Letter)) :- digit(at(Word, Place), D), called(D, Letter).
keep(sign(2, plus;  3, equals)).
offer(digit(Letter, D)) :- called(D, Letter).
