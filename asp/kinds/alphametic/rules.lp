% Letter sums: find a digit for each letter and each box, so that the equation is right.
%
% Facts   symbol(Word, Place, S)   words count from the left, and places from the right; S may be a digit
%         sign(Word, Sign)         what stands before the word: plus, minus, times, equals or partial
%         box(S)
% Shows   digit(S, D)

#include "columns.lp".

#defined box/1.

figure(0..9).
unknown(S) :- symbol(_, _, S), not figure(S).
letter(S)  :- unknown(S), not box(S).

% --- Choose: any letter or box might be any digit. ---

%@ digit(S, D): {S} is {D}
%@ not digit(S, D): {S} is not {D}
{ digit(S, D) } :- unknown(S), figure(D).

%@ one_digit: {S} stands for exactly one digit.
%@ not one_digit: {S} must be given exactly one digit, and not {found} of them.
:- unknown(S), #count { D : digit(S, D) } != 1.

%@ all_different: At most one letter stands for {D}.
:- figure(D), #count { S : digit(S, D), letter(S) } > 1.

%@ no_leading_zero: {S} starts a number, and no number starts with 0.
:- symbol(Word, Place, S), Place > 1, not symbol(Word, Place + 1, _), digit(S, 0).

% Now, in column K from the right, above(Sum, K, Id, N) gives the numbers to add, and below(Sum, K, Id, N) the result.
% A long multiplication is several sums, so the variable Sum says which: 0 for the main one, or 1, 2… for a product.

% --- Choose the carries. The first column gets none, and could_carry gives those that another could get. ---

%@ carry(0, K, N): column {K} gets carry {N}
%@ not carry(0, K, N): column {K} does not get carry {N}
%@ carry(Sum, K, N): product {Sum}, column {K} gets carry {N}
%@ not carry(Sum, K, N): product {Sum}, column {K} does not get carry {N}
carry(Sum, 1, 0) :- column(Sum, 1).
%@ one_carry: The carry into column {K} has exactly one value.
{ carry(Sum, K, N) : could_carry(Sum, K, N) } = 1 :- column(Sum, K), K > 1.

% --- Add up as on paper. What is above and the carry, less what is below and the tens carried on, must leave 0. ---

% reads/5 gives the words for the sentence. #sum counts equal entries once, so each has a tag: Id, in or out.

%@ column: In {Column}, {Left} gives {Right}, and any tens are carried on.
%@ not column: In {Column}, {Left} does not give {Right}.
:- reads(Sum, K, Column, Left, Right), column(Sum, K + 1),
   #sum {  N, Id : above(Sum, K, Id, N);        N, in  : carry(Sum, K, N);
          -N, Id : below(Sum, K, Id, N);  -10 * N, out : carry(Sum, K + 1, N) } != 0.

%@ last_column: In {Column}, {Left} gives {Right}, with nothing left to carry.
%@ not last_column: In {Column}, {Left} does not give just {Right}.
:- reads(Sum, K, Column, Left, Right), not column(Sum, K + 1),
   #sum {  N, Id : above(Sum, K, Id, N);  N, in : carry(Sum, K, N);
          -N, Id : below(Sum, K, Id, N) } != 0.

% Now every answer set solves the puzzle.

%@ shape: There are {Count} different letters, but only ten digits.
:- Count = #count { S : letter(S) }, Count > 10.

#show digit/2.
