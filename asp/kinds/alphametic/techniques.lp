% Letter sums: the techniques that hints and explanations use by name.

leans_on(only_digit_left, one_digit).
leans_on(extra_digit, (no_leading_zero; last_column)).
leans_on(must_change, all_different).
leans_on((no_change; must_change; double; bringing_down; adding_up; missing_digit; few_ways; comes_back;
          few_products; two_columns),
         (column; last_column; one_digit; one_carry)).
leans_on((few_ways; comes_back; two_columns), all_different).
leans_on(few_products, no_leading_zero).

% A plain sum has two symbols in a column, or fewer, and one below them.
adds(K, A, B, Result) :- all_parts(0, K, 1, plus(A, B)), right(0, K, Result),
                         symbol(_, _, A), symbol(_, _, B), symbol(_, _, Result).

is_extra(S) :- left(0, K, carried(K)), right(0, K, S), not column(0, K + 1), could_carry(0, K, 1),
               not could_carry(0, K, 2), K > 1.

%@ extra_digit: The result is longer than the numbers that are added, so {S} is just what is carried.
%@ That is 1 at most, and a number does not start with 0.
must(digit(S, 1)) :- is_extra(S), not sign(_, minus).

%@ extra_digit: Add back what is taken away, as you would to check it. The number that starts with {S} is longer than
%@ those that make it, so {S} is just what is carried. That is 1 at most, and a number does not start with 0.
must(digit(S, 1)) :- is_extra(S), sign(_, minus).

%@ only_digit_left: Only one digit is left for {S}.
must(digit(S, D)) :- open(digit(S, D)), no(digit(S, Other)) : figure(Other), Other != D.

%@ no_change: In column {K} from the right, adding {S} to {Same} gives {Same} again.
%@ So {S} is 0 with no carry, or 9 with one.
cannot(digit(S, 1..8)) :- adds(K, S, Same, Same; K, Same, S, Same), K > 1, not could_carry(0, K, 2).

%@ no_change: In column 1 from the right, adding {S} to {Same} gives {Same} again, and nothing is carried into it.
must(digit(S, 0)) :- adds(1, S, Same, Same; 1, Same, S, Same).

differ(K, S, Other, Result) :- adds(K, S, Other, Result; K, Other, S, Result), letter(Other), letter(Result),
                               Other != Result.

%@ must_change: Column {K} from the right gets no carry. So if {S} were 0, {Other} and {Result} would be the same digit.
cannot(digit(S, 0)) :- differ(K, S, Other, Result), K = 1.
cannot(digit(S, 0)) :- differ(K, S, Other, Result), yes(carry(0, K, 0)), K > 1.

%@ must_change: Column {K} from the right gets carry 1. So if {S} were 9, {Other} and {Result} would be the same digit.
cannot(digit(S, 9)) :- differ(K, S, Other, Result), yes(carry(0, K, 1)).

%@ double: In column 1 from the right, {S} is the end of {Same} + {Same}, so it is even.
cannot(digit(S, (1; 3; 5; 7; 9))) :- adds(1, Same, Same, S).

% --- Where the columns to the right are filled in, the carry is known. ---

known(D, D)                  :- figure(D).
known(S, D)                  :- yes(digit(S, D)).
known(times(Part, S), N * D) :- part(_, _, times(Part, S), _), known(Part, N), known(S, D).

has_one_result(Sum, K) :- column(Sum, K), { in_column(Sum, K, -1, _, _) } 1, right(Sum, K, S),
                          1 { symbol(_, _, S);  S = 0 }.
is_open(Sum, K, Part, Id) :- in_column(Sum, K, 1, Part, Id), not known(Part, _).
adds_up(Sum, K, Total)    :- has_one_result(Sum, K),
                             Total = #sum { N, Id, Part : in_column(Sum, K, 1, Part, Id), known(Part, N) }.

sure_carry(Sum, 1, 0)                      :- column(Sum, 1).
sure_carry(Sum, K + 1, (Total + N) / 10)   :- sure_carry(Sum, K, N), adds_up(Sum, K, Total), not is_open(Sum, K, _, _).

% The digits that are written in a column, and in those to its right.
within(Sum, K, Part)         :- in_column(Sum, K, 1, Part, _).
within(Sum, K, (Part; S))    :- within(Sum, K, times(Part, S)).
rests_on(Sum, K, digit(S, D)) :- column(Sum, K), within(Sum, 1..K, S), yes(digit(S, D)).

%@ bringing_down: In {Column}, {A} stands alone above {B}, so they are the same.
must(digit(S, D)) :- reads(Sum, 1, Column, A, B), (S, Other) = (A, B; B, A), known(Other, D), unknown(S),
                     symbol(_, _, Other), looks_at(digit(Other, D)).

is_alone(Sum, 1) :- left(Sum, 1, S), symbol(_, _, S).

%@ adding_up: In {Column}, {Left} comes to {Total}. Its last digit is {S}.
must(digit(S, Total \ 10)) :- reads(Sum, K, Column, Left, S), sure_carry(Sum, K, N), adds_up(Sum, K, Made),
                              not is_open(Sum, K, _, _), not is_alone(Sum, K), Total = Made + N,
                              looks_at(Atom) : rests_on(Sum, K, Atom).

%@ missing_digit: In {Column}, {Left} must end in {D}. Without {S}, it comes to {Total}.
must(digit(S, (D - Total \ 10 + 10) \ 10)) :-
    reads(Sum, K, Column, Left, Result), known(Result, D), sure_carry(Sum, K, N),
    adds_up(Sum, K, Made), Total = Made + N, is_open(Sum, K, S, _), unknown(S),
    1 { is_open(Sum, K, _, _) } 1, not is_alone(Sum, K), looks_at(digit(Result, D));
    looks_at(Atom) : rests_on(Sum, K, Atom).

% --- A column with one or two open symbols above the line may have few ways to be filled in. ---

could_be(S, D)       :- known(S, D).
could_be(S, D)       :- unknown(S), not known(S, _), figure(D), not no(digit(S, D)).
could_get(Sum, K, N) :- could_carry(Sum, K, N), not no(carry(Sum, K, N)).

is_plain(Sum, K) :- has_one_result(Sum, K), not in_column(Sum, K, 1, times(_, _), _).
gap(Sum, K, S)   :- is_plain(Sum, K), is_open(Sum, K, S, _).

% A try gives a digit to each gap, and names the carry.
try(Sum, K, (N, 0, 0, 0, 0)) :- is_plain(Sum, K), not gap(Sum, K, _), could_get(Sum, K, N).
try(Sum, K, (N, S, D, S, D)) :- gap(Sum, K, S), 1 { gap(Sum, K, _) } 1, could_be(S, D), could_get(Sum, K, N).
try(Sum, K, (N, S, D, T, E)) :- gap(Sum, K, S), gap(Sum, K, T), S < T, 2 { gap(Sum, K, _) } 2,
                                could_be(S, D), could_be(T, E), could_get(Sum, K, N).

term(Sum, K, Left)   :- is_plain(Sum, K), left(Sum, K, Left).
term(Sum, K, (A; B)) :- term(Sum, K, plus(A, B)).

% Each part of the column, with the digits put in, and what it comes to.
comes_to(Sum, K, Try, S, D, D)          :- try(Sum, K, Try), Try = (_, S, D, _, _;  _, _, _, S, D).
comes_to(Sum, K, Try, S, D, D)          :- try(Sum, K, Try), term(Sum, K, S), known(S, D).
comes_to(Sum, K, Try, carried(K), N, N) :- try(Sum, K, Try), Try = (N, _, _, _, _).
comes_to(Sum, K, Try, plus(A, B), plus(X, Y), M + N) :-
    term(Sum, K, plus(A, B)), comes_to(Sum, K, Try, A, X, M), comes_to(Sum, K, Try, B, Y, N).

%@ equal(Parts, Total): {Parts} = {Total}
outcome(Sum, K, Try, equal(Parts, Total), Total) :- left(Sum, K, Left), comes_to(Sum, K, Try, Left, Parts, Total).

puts(Sum, K, Try, S, D)          :- gap(Sum, K, S), comes_to(Sum, K, Try, S, D, D).
puts(Sum, K, Try, S, Total \ 10) :- right(Sum, K, S), outcome(Sum, K, Try, _, Total).

fails(Sum, K, Try) :- puts(Sum, K, Try, S, D), not could_be(S, D).
fails(Sum, K, Try) :- puts(Sum, K, Try, S, D), puts(Sum, K, Try, S, E), D < E.
fails(Sum, K, Try) :- puts(Sum, K, Try, S, D), puts(Sum, K, Try, T, D), letter(S), letter(T), S < T.
fails(Sum, K, Try) :- outcome(Sum, K, Try, _, Total), column(Sum, K + 1), not could_get(Sum, K + 1, Total / 10).
fails(Sum, K, Try) :- outcome(Sum, K, Try, _, Total), not column(Sum, K + 1), Total > 9.

works(Sum, K, Try) :- try(Sum, K, Try), not fails(Sum, K, Try).
way(Sum, K, Way)   :- works(Sum, K, Try), outcome(Sum, K, Try, Way, _).

allows(Sum, K, S, digit(S, D))          :- works(Sum, K, Try), puts(Sum, K, Try, S, D), unknown(S).
allows(Sum, K, in(K), carry(Sum, K, N)) :- works(Sum, K, (N, _, _, _, _)).
allows(Sum, K, in(K + 1), carry(Sum, K + 1, Total / 10)) :-
    works(Sum, K, Try), outcome(Sum, K, Try, _, Total), column(Sum, K + 1).

is_sure(Sum, K, Place) :- allows(Sum, K, Place, _), 1 { allows(Sum, K, Place, _) } 1.

bears_on(Sum, K, digit(S, D))          :- allows(Sum, K, S, _), unknown(S), known(S, D).
bears_on(Sum, K, digit(S, D))          :- allows(Sum, K, S, _), unknown(S), not known(S, _), figure(D).
bears_on(Sum, K, carry(Sum, K + I, N)) :- is_plain(Sum, K), I = 0..1, could_carry(Sum, K + I, N).

%@ few_ways: In {Column}, {Left} gives {Right}. The digits that are still possible
%@ allow only {Way : way(Sum, K, Way)}.
must(Atom)          :- reads(Sum, K, Column, Left, Right), 1 { way(Sum, K, _) } 8,
                       is_sure(Sum, K, Place), allows(Sum, K, Place, Atom), open(Atom),
                       looks_at(Each) : bears_on(Sum, K, Each).
cannot(digit(S, D)) :- reads(Sum, K, Column, Left, Right), 1 { way(Sum, K, _) } 8,
                       allows(Sum, K, S, _), not is_sure(Sum, K, S), open(digit(S, D)),
                       not allows(Sum, K, S, digit(S, D)), looks_at(Each) : bears_on(Sum, K, Each).

% If the letter below the line is above it too, it makes no difference, and so there are fewer ways to list.
without(K, plus(A, B), Same, Rest)          :- term(0, K, plus(A, B)), right(0, K, Same), gap(0, K, Same),
                                               (Same, Rest) = (A, B; B, A), 1 { is_open(0, K, Same, _) } 1.
without(K, plus(A, B), Same, plus(Rest, B)) :- term(0, K, plus(A, B)), without(K, A, Same, Rest).
term(0, K, Rest)                            :- without(K, _, _, Rest).

rest_way(K, equal(Parts, Total)) :- left(0, K, Left), without(K, Left, _, Rest), works(0, K, Try),
                                    comes_to(0, K, Try, Rest, Parts, Total).

%@ comes_back: In {Column}, adding {Rest} to {Same} gives {Same} again, so what is added ends in 0.
%@ The digits and carries that are still possible allow only {Way : rest_way(K, Way)}.
cannot(Atom) :- reads(0, K, Column, Left, Same), without(K, Left, Same, Rest), Rest = plus(_, _),
                1 { rest_way(K, _) } 8, bears_on(0, K, Atom), open(Atom), not allows(0, K, _, Atom),
                Atom != digit(Same, D) : figure(D);  looks_at(Each) : bears_on(0, K, Each).

% --- A number of up to three digits, times one digit: there may be few products that fit the digits so far. ---

multiplies(S, Word) :- partial(_, Word, _, S).
multiplies(S, 3)    :- sign(2, times), sign(3, equals), not sign(4, _), symbol(2, 1, S), not symbol(2, 2, _).

may_be(S, D) :- known(S, D).
may_be(S, D) :- unknown(S), figure(D), not known(S, _).

low_end(0, 0)                       :- multiplies(_, _), not symbol(1, 4, _).
low_end(K, N + D * 10 ** (K - 1))   :- low_end(K - 1, N), symbol(1, K, S), may_be(S, D).
first_word(N)                       :- low_end(K, N), length(1, K), N >= 10 ** (K - 1).

length(Word, K) :- symbol(Word, K, _), not symbol(Word, K + 1, _).

fits(Word, A, D) :- multiplies(S, Word), first_word(A), may_be(S, D), length(Word, K), 1 < K <= 4,
                    10 ** (K - 1) <= A * D < 10 ** K,
                    A * D / 10 ** (P - 1) \ 10 = Its : symbol(Word, P, Each), known(Each, Its).

has(Word, A, D, S, D)                             :- fits(Word, A, D), multiplies(S, Word).
has(Word, A, D, S, A / 10 ** (P - 1) \ 10)        :- fits(Word, A, D), symbol(1, P, S).
has(Word, A, D, S, A * D / 10 ** (P - 1) \ 10)    :- fits(Word, A, D), symbol(Word, P, S).

%@ product(A, D, N): {A} × {D} = {N}
%@ few_products: Row {Word} is the top row times {By}.
%@ With the digits so far, it can only be {product(A, D, A * D), A : fits(Word, A, D)}.
must(digit(S, N)) :- multiplies(By, Word), 1 { fits(Word, _, _) } 5, has(Word, _, _, S, N),
                     has(Word, A, D, S, N) : fits(Word, A, D);
                     looks_at(digit(Each, M)) : has(Word, _, _, Each, M), yes(digit(Each, M));
                     open(digit(Each, M)) : has(Word, _, _, Each, M), open(digit(Each, M)).

#program medium.

% --- Two columns that are side by side, or share an open letter, may have few ways to be filled in together. ---

shares(K, L, S)  :- allows(0, K, S, _), allows(0, L, S, _), unknown(S), not known(S, _), K < L.
linked(K, L)     :- shares(K, L, _).
linked(K, K + 1) :- is_plain(0, K), is_plain(0, K + 1).

% The limit keeps a hint quick. Each shared letter leaves about a tenth of the couples.
tries(K, Count)    :- linked(K, _; _, K), Count = #count { Try : works(0, K, Try) }.
is_small(K, L)     :- linked(K, L), tries(K, Few), tries(L, More), Shared = #count { S : shares(K, L, S) },
                      Few * More <= 1500 * 10 ** Shared.
couple(K, L, A, B) :- is_small(K, L), works(0, K, A), works(0, L, B),
                      puts(0, L, B, S, D) : shares(K, L, S), puts(0, K, A, S, D).

clash(K, L, A, B) :- couple(K, L, A, B), puts(0, K, A, S, D), puts(0, L, B, T, D), letter(S), letter(T), S != T.
clash(K, L, A, B) :- couple(K, L, A, B), L = K + 1, outcome(0, K, A, _, Total), B = (N, _, _, _, _), N != Total / 10.

%@ with(First, Second): {First} with {Second}
agree(K, L, A, B)                :- couple(K, L, A, B), not clash(K, L, A, B).
both(K, L, with(First, Second)) :- agree(K, L, A, B), outcome(0, K, A, First, _), outcome(0, L, B, Second, _).

leaves(K, L, S, digit(S, D)) :- agree(K, L, A, B), (M, Try) = (K, A; L, B), puts(0, M, Try, S, D), unknown(S).
leaves(K, L, in(M), carry(0, M, N)) :- agree(K, L, A, B), (M, (N, _, _, _, _)) = (K, A; L, B).
leaves(K, L, in(M + 1), carry(0, M + 1, Total / 10)) :- agree(K, L, A, B), (M, Try) = (K, A; L, B),
                                                        outcome(0, M, Try, _, Total), column(0, M + 1).

settles(K, L, Place) :- leaves(K, L, Place, _), 1 { leaves(K, L, Place, _) } 1.
counts_on(K, L, Atom) :- agree(K, L, _, _), bears_on(0, (K; L), Atom).

%@ two_columns: In {First}, {Left} gives {Right}. In {Second}, {Left2} gives {Right2}.
%@ The digits that are still possible fit both only as {Way : both(K, L, Way)}.
must(Atom)          :- reads(0, K, First, Left, Right), reads(0, L, Second, Left2, Right2), 1 { both(K, L, _) } 8,
                       settles(K, L, Place), leaves(K, L, Place, Atom), open(Atom),
                       looks_at(Each) : counts_on(K, L, Each).
cannot(digit(S, D)) :- reads(0, K, First, Left, Right), reads(0, L, Second, Left2, Right2), 1 { both(K, L, _) } 8,
                       leaves(K, L, S, _), not settles(K, L, S), open(digit(S, D)), not leaves(K, L, S, digit(S, D)),
                       looks_at(Each) : counts_on(K, L, Each).
