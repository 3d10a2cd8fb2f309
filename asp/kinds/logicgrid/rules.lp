% Logic grid: each position in a row has one name from each list. The clues say what goes where.
%
% Facts   listed(List, Index, Name)
%         same(A, B)        differ(A, B)     either(A, B, C)
%         beside(A, B)      away(A, B)       gap(A, B, N)
%         just_left(A, B)   left(A, B)       lies_between(A, B, C)   with_neither(A, B, C)
%         in_last_place(A)  at_an_end(A)     in_the_middle(A)
% Shows   at(Name, Position)                 position 1 is on the left

#defined listed/3.  #defined same/2.  #defined differ/2.  #defined either/3.
#defined beside/2.  #defined away/2.  #defined gap/3.     #defined just_left/2.  #defined left/2.
#defined lies_between/3.  #defined with_neither/3.
#defined in_last_place/1. #defined at_an_end/1.  #defined in_the_middle/1.

name(Name)  :- listed(_, _, Name).
position(P) :- listed(_, P, _).
row_length(N) :- position(N), not position(N + 1).

%@ names: {Name} must be in only one list.
:- name(Name), #count { List, Index : listed(List, Index, Name) } > 1.

%@ shape: The lists must be equally long, but {List} has fewer than {N} names. Add to it, or shorten the others.
:- listed(List, 1, _), row_length(N), not listed(List, N, _).

% --- Choose: a position for each name. ---

%@ one_position: {Name} has exactly one position.
{ at(Name, P) : position(P) } = 1 :- name(Name).

%@ one_name: Position {P} has exactly one name from the list {List}.
:- position(P), listed(List, _, _), #count { Name : at(Name, P), listed(List, _, Name) } != 1.

% Now each list is spread over the row, with one name at each position.

% A clue may name a position, as in "Ann is not in the first house". So a number in no list is on itself.
on(Name, P) :- at(Name, P).
on(P, P)    :- position(P), not name(P).

% --- Clues about what goes together. ---

% No position has just one of the two.
%@ same: {A} goes with {B}.
:- same(A, B), position(P), #count { a : on(A, P); b : on(B, P) } = 1.

%@ differ: {A} does not go with {B}.
:- differ(A, B), on(A, P), on(B, P).

%@ either: {A} goes with exactly one of {B} and {C}.
:- either(A, B, C), on(A, P), #count { b : on(B, P); c : on(C, P) } != 1.

%@ neither: {A} goes with neither {B} nor {C}.
:- with_neither(A, B, C), on(A, P), on((B; C), P).

% --- Clues about order. ---

%@ last: {A} is in the last position.
:- in_last_place(A), on(A, P), position(P + 1).

%@ at_an_end: {A} is at one of the two ends.
:- at_an_end(A), on(A, P), position(P - 1), position(P + 1).

%@ middle: {A} has as many positions on its left as on its right.
:- in_the_middle(A), on(A, P), not row_length(2 * P - 1).

%@ beside: {A} is next to {B}.
:- beside(A, B), on(A, P), not on(B, P - 1), not on(B, P + 1).

%@ away: {A} is not next to {B}.
:- away(A, B), on(A, P), on(B, (P - 1; P + 1)).

%@ gap: The number of positions between {A} and {B} is {N}.
:- gap(A, B, N), on(A, P), not on(B, P - N - 1), not on(B, P + N + 1).

% Either A is at P and B at the next position, or neither is. P starts just outside the row.
%@ just_left: {A} is directly left of {B}.
:- just_left(A, B), position(Q), P = (Q - 1; Q), #count { a : on(A, P); b : on(B, P + 1) } = 1.

%@ left: {A} is somewhere left of {B}.
:- left(A, B), on(A, P), not on(B, Q) : position(Q), Q > P.

% From B to A, and on from A to C, the two steps must go the same way.
%@ between: {A} is somewhere between {B} and {C}.
:- lies_between(A, B, C), on(A, P), on(B, Q), on(C, R), (P - Q) * (R - P) <= 0.

% Now every clue holds.

% --- One list may fix the order of the row. ---

% A list of the numbers 1, 2, 3... stands for the positions, if it has a name such as house.
numbers(List) :- listed(List, 1, _), position(Name) : listed(List, _, Name).

%@ as_listed: The list {List} numbers the positions, so {P} is at position {P}.
:- in_a_row(List), numbers(List), listed(List, _, P), not at(P, P).

% So does one that starts with first place, as Japanese writes that.
ranks(List) :- in_a_row(List), listed(List, 1, ("1位"; "１位"; "一位"; "1着"; "1番"; "1番目")).

%@ as_listed: The list {List} is in order, so {Name} is at position {P}.
:- ranks(List), listed(List, P, Name), not at(Name, P).

% The order matters if there is such a list, or if a clue is about order or names a position.
ordered :- in_a_row(List), numbers(List).
ordered :- ranks(_).
ordered :- 1 { beside(_, _); away(_, _); gap(_, _, _); just_left(_, _); left(_, _) }.
ordered :- 1 { lies_between(_, _, _); in_last_place(_); in_the_middle(_); at_an_end(_) }.
ordered :- in_a_clue(P), position(P), not name(P).

in_a_clue(A; B)    :- same(A, B).
in_a_clue(A; B)    :- differ(A, B).
in_a_clue(A; B; C) :- either(A, B, C).
in_a_clue(A; B; C) :- with_neither(A, B, C).

% Otherwise any order would do, so one list is kept as it is written:
% one that counts 1, 2, 3..., or else the one whose name comes first.
counts_up(List) :- listed(List, 1, 1), Index = Name : listed(List, Index, Name).
kept(List)      :- counts_up(List).
kept(List)      :- listed(List, 1, _), not counts_up(_), List <= Other : listed(Other, _, _).

%@ as_listed: No clue is about order, so {Name} stays at position {P}.
:- not ordered, kept(List), listed(List, P, Name), not at(Name, P).

% Now every answer set solves the puzzle.

#show at/2.

% --- Words. In [a|b], any one of them can be typed, and pyrunner writes the first. ---

in_a_row(position; positions; house; houses; seat; seats; place; places; floor; floors).
in_a_row(order; rank; room; rooms; lane; lanes).
in_a_row("Position"; "House"; "Seat"; "Place"; "Floor"; "Order"; "Rank"; "Room"; "Lane").
in_a_row("位置"; "家"; "席"; "順番"; "順位"; "部屋").

%@ at(Name, P): {Name} is [at|in] position {P}
%@ not at(Name, P): {Name} is not [at|in] position {P}
%@ same(A, B): {A} [goes with|is|is in|is at|has|owns|keeps|likes|drinks|eats|plays|wears|lives in] {B}
%@ same(A, B): {A} [loves|enjoys|prefers|smokes|drives|reads|studies|grows|chose|bought|sits in|works in] {B}
%@ same(A, B): {A} [belongs to|is drunk in|is drunk by|is kept in|is kept by|is owned by|is smoked in|are smoked in] {B}
%@ differ(A, B): {A} [does not|doesn't|is not|isn't|never] [go with|have|own|keep|like|drink|eat|play|wear|live|] {B}
%@ differ(A, B): {A} [does not|doesn't|did not|didn't] [love|enjoy|smoke|drive|read|study|grow|choose|buy|belong to] {B}
%@ either(A, B, C): {A} [goes with|is|is in|has|owns|likes|drinks|lives in] [either|] {B} or {C}
%@ either(A, B, C): {A} [keeps|loves|eats|plays|wears] [either|] {B} or {C}
%@ either(A, B, C): either {B} or {C} [goes with|is|is in|has|owns|likes|drinks|lives in] {A}
%@ either(A, B, C): either {B} or {C} [keeps|loves|eats|plays|wears] {A}
%@ with_neither(A, B, C): {A} [goes with|is|has|owns|keeps|likes|loves|drinks|eats|plays|wears|lives in] neither {B} nor {C}
%@ with_neither(A, B, C): neither {B} nor {C} [goes with|is|has|owns|keeps|likes|loves|drinks|eats|plays|wears|lives in] {A}
%@ beside(A, B): {A} [is|lives|sits|stands|] [next to|beside|next door to|right next to|adjacent to] {B}
%@ beside(A, B): {A} is [neighbour|neighbor] of {B}
%@ beside(A, B): {A} and {B} [are|live|sit|stand] [next to|beside|next door to] [each other|one another]
%@ beside(A, B): {A} and {B} [are|live|sit|stand] [side by side|neighbours|neighbors|adjacent]
%@ away(A, B): {A} [is not|isn't|does not live|doesn't live|does not sit|doesn't sit] [next to|beside|adjacent to] {B}
%@ away(A, B): {A} and {B} [are not|aren't|do not live|don't live|do not sit|don't sit] [next to|beside] each other
%@ away(A, B): {A} and {B} [are not|aren't] [side by side|neighbours|neighbors|adjacent]
%@ just_left(A, B): {A} [is|lives|sits|stands|] [directly|immediately|just|one house|in house] [|to|on] left of {B}
%@ just_left(B, A): {A} [is|lives|sits|stands|] [directly|immediately|just|one house|in house] [|to|on] right of {B}
%@ just_left(A, B): {A} [is|comes|came|finished|arrived] [directly|immediately|just|right] [before|ahead of] {B}
%@ just_left(B, A): {A} [is|comes|came|finished|arrived] [directly|immediately|just|right] after {B}
%@ left(A, B): {A} [is|lives|sits|stands] [somewhere|] [|to|on] left of {B}
%@ left(B, A): {A} [is|lives|sits|stands] [somewhere|] [|to|on] right of {B}
%@ left(A, B): {A} [is|comes|came|finished|arrived] [somewhere|] [before|ahead of|earlier than] {B}
%@ left(B, A): {A} [is|comes|came|finished|arrived] [somewhere|] [after|later than] {B}
%@ gap(A, B, N): [there are|there is] {N} [positions|position|houses|house|seats|seat|] between {A} and {B}
%@ lies_between(A, B, C): {A} [is|lives|sits|stands] somewhere between {B} and {C}
%@ in_last_place(A): {A} [is|lives|sits|comes|came|finished|arrived] [in|at|] last [position|house|seat|place|]
%@ same(A, 1): {A} [is|lives|sits|stands] [at|on] [left end|far left]
%@ differ(A, 1): {A} [is not|isn't] [at|on] [left end|far left]
%@ in_last_place(A): {A} [is|lives|sits|stands] [at|on] [right end|far right]
%@ in_the_middle(A): {A} [is|lives|sits|stands|is drunk|is kept] in [middle|centre|center] [position|house|seat|]
%@ at_an_end(A): {A} [is|lives|sits|stands] [at|on] [one of ends|one end|either end|end]
