% Makes maps of numbered regions. They lie in rows, and touch only those near them, so no lines cross.

listed(colours, 1, red).  listed(colours, 2, green).  listed(colours, 3, blue).
listed(regions, N, N) :- N = 1..size.

wide(W) :- W = 1..size, W * W >= size, (W - 1) * (W - 1) < size.

{ borders(N, N + 1) } :- region(N), region(N + 1), wide(W), N \ W != 0.
{ borders(N, N + W) } :- region(N), region(N + W), wide(W).

% Of the two diagonals of a square, at most one.
{ borders(N, N + W + 1) : region(N + W + 1); borders(N + 1, N + W) } 1 :-
    region(N), region(N + W), wide(W), N \ W != 0.

% Most regions have three neighbours or more, and the map is in one piece.
near(A, B) :- borders(A, B).
near(B, A) :- borders(A, B).
busy(A)    :- region(A), 3 { near(A, _) }.
:- size > 5, #count { A : busy(A) } < size * 2 / 3.
:- size > 2, region(A), { near(A, _) } 1.

joined(1).
joined(B) :- joined(A), near(A, B).
:- region(A), not joined(A).

keep(listed(List, Index, Name)) :- listed(List, Index, Name).
keep(borders(A, B))             :- borders(A, B).
offer(colour(Region, Colour))   :- colour(Region, Colour).
