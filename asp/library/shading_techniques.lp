% Library, for a techniques.lp: what is known of the cells that shading.lp describes.

leans_on(beside_black, no_touching).
leans_on((last_way_out; cutting_off; closing_a_ring), one_white_area).

%@ beside_black: ({Y}, {X}) is black, and black cells never share a side.
cannot(black(R, C)) :- yes(black(Y, X)), beside(Y, X, R, C).

%@ last_way_out: The white cell ({Y}, {X}) must be joined to the others, and its other neighbours are black.
cannot(black(R, C)) :- no(black(Y, X)), beside(Y, X, R, C), 2 { beside(Y, X, _, _) },
                       yes(black(R2, C2)) : beside(Y, X, R2, C2), (R2, C2) != (R, C).

% --- Black cells that meet at their corners form a chain. White cells cannot get past one. ---

diagonal(R, C, R + Down, C + Across) :- cell(R, C), Down = (-1; 1), Across = (-1; 1), cell(R + Down, C + Across).
on_edge(R, C) :- cell(R, C), not 4 { beside(R, C, _, _) }.

% chain(R, C, Y, X, R2, C2): the chain that meets the open cell (R, C) at (Y, X) also holds (R2, C2).
chain(R, C, Y, X, Y, X)   :- open(black(R, C)), diagonal(R, C, Y, X), yes(black(Y, X)).
chain(R, C, Y, X, R2, C2) :- chain(R, C, Y, X, R1, C1), diagonal(R1, C1, R2, C2), yes(black(R2, C2)).

edge_end(R, C, Y, X, End) :- chain(R, C, Y, X, Y, X), End != #sup,
                             End = #min { (R2, C2) : chain(R, C, Y, X, R2, C2), on_edge(R2, C2) }.

%@ cutting_off: If ({R}, {C}) were black, black cells would run corner to corner from there to {End}.
%@ Both are on the edge, so that would cut the white cells in two.
cannot(black(R, C)) :- on_edge(R, C), edge_end(R, C, Y, X, End),
                       looks_at(black(R2, C2)) : chain(R, C, Y, X, R2, C2).

%@ cutting_off: If ({R}, {C}) were black, black cells would run corner to corner from {One}, through it, to {Other}.
%@ Both ends are on the edge, so that would cut the white cells in two.
cannot(black(R, C)) :- edge_end(R, C, Y1, X1, One), edge_end(R, C, Y2, X2, Other), One < Other,
                       looks_at(black(R2, C2)) : chain(R, C, Y1, X1, R2, C2);
                       looks_at(black(R2, C2)) : chain(R, C, Y2, X2, R2, C2).

%@ closing_a_ring: Black cells run corner to corner from ({Y1}, {X1}) to ({Y2}, {X2}).
%@ If ({R}, {C}) were black, they would close a ring, and shut white cells in.
cannot(black(R, C)) :- chain(R, C, Y1, X1, Y2, X2), diagonal(R, C, Y2, X2), (Y1, X1) < (Y2, X2),
                       looks_at(black(R2, C2)) : chain(R, C, Y1, X1, R2, C2).
