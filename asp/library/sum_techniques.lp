% Library, for a techniques.lp: cells that add up to a total, with no number twice.
%
% Uses      put(R, C, N)   number(N)
%           group(Group, Total)   in_group(Group, R, C)     give each Group a sentence, such as "the cage at (1, 2)"
% Derives   needs(Group, Left, Count)     so much is still to be made, by so many empty cells
%           may_use(Group, N)             some way to make it has this number

leans_on((last_cell; only_sum; few_sums; needed_number), (sum; one_per_cell)).
leans_on((only_sum; few_sums; needed_number), no_repeat).

is_filled(R, C)    :- yes(put(R, C, _)).
has(Group, N)      :- in_group(Group, R, C), yes(put(R, C, N)).
empty(Group, R, C) :- in_group(Group, R, C), not is_filled(R, C).

needs(Group, Total - Made, Count) :- group(Group, Total), empty(Group, _, _), Made = #sum { N : has(Group, N) },
                                     Count = #count { R, C : empty(Group, R, C) }.

% A sum of different numbers, smallest first. Bits has a 1 for each of them.
%@ plus(Sum, N): {Sum} + {N}
sum(N, 1, N, 2 ** N) :- number(N).
sum(plus(Sum, N), Count + 1, Value + N, Bits + 2 ** N) :- sum(Sum, Count, Value, Bits), number(N), 2 ** N > Bits.

way(Group, Sum, Bits) :- needs(Group, Left, Count), sum(Sum, Count, Left, Bits), Bits & 2 ** N = 0 : has(Group, N).
may_use(Group, N)     :- way(Group, _, Bits), number(N), Bits & 2 ** N > 0.
ways(Group, Ways)     :- needs(Group, _, _), Ways = #count { Sum : way(Group, Sum, _) }.

%@ last_cell: The total of {Group} is {Total}. Its other cells make {Made}, which leaves {N}.
must(put(R, C, N)) :- needs(Group, N, 1), empty(Group, R, C), group(Group, Total), Made = Total - N, Made > 0,
                      looks_at(put(R2, C2, M)) : in_group(Group, R2, C2), yes(put(R2, C2, M)).

%@ only_sum: {(R2, C2) : empty(Group, R2, C2)} must make {Left}, to finish {Group}.
%@ With no number twice in it, that can only be {Sum}.
cannot(put(R, C, N)) :- needs(Group, Left, Count), Count > 1, ways(Group, 1), way(Group, Sum, _),
                        empty(Group, R, C), number(N), not may_use(Group, N), not has(Group, N),
                        looks_at(put(R2, C2, M)) : in_group(Group, R2, C2), yes(put(R2, C2, M)).

%@ few_sums: {(R2, C2) : empty(Group, R2, C2)} must make {Left}, to finish {Group}.
%@ With no number twice in it, the only ways are {Sum, Bits : way(Group, Sum, Bits)}.
cannot(put(R, C, N)) :- needs(Group, Left, Count), ways(Group, 2..4),
                        empty(Group, R, C), number(N), not may_use(Group, N), not has(Group, N),
                        looks_at(put(R2, C2, M)) : in_group(Group, R2, C2), yes(put(R2, C2, M)).

#program medium.

can_spare(Group, N) :- way(Group, _, Bits), number(N), Bits & 2 ** N = 0.
must_use(Group, N)  :- may_use(Group, N), not can_spare(Group, N), needs(Group, _, Count), Count > 1.

%@ needed_number: {(R2, C2) : empty(Group, R2, C2)} must make {Left}, to finish {Group}.
%@ Every way to do that has a {N}, and only one of them can still take it.
must(put(R, C, N)) :- must_use(Group, N), needs(Group, Left, _), empty(Group, R, C),
                      no(put(R2, C2, N)) : empty(Group, R2, C2), (R2, C2) != (R, C);
                      looks_at(put(R2, C2, M)) : in_group(Group, R2, C2), yes(put(R2, C2, M)).
