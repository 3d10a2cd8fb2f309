% How a tiling looks, and where it is played. The pieces lie below the board.

order(Piece, I) :- piece(Piece), I = #count { Other : piece(Other), Other <= Piece }.

shade(0, gold;  1, lightskyblue;  2, lightpink;  3, palegreen;  4, plum;  5, sandybrown;
      6, paleturquoise;  7, lemonchiffon;  8, lightcoral;  9, yellowgreen;  10, lavender;  11, tan).
colour(Piece, Colour) :- order(Piece, I), shade((I - 1) \ 12, Colour).

draw(square(cell(R, C), white))       :- board(R, C), not covers(_, R, C).
draw(square(cell(R, C), black))       :- hole(R, C).
draw(square(cell(R, C), Colour))      :- covers(Piece, R, C), colour(Piece, Colour).
draw(text(cell(R, C), Piece, clue))   :- clue(R, C, Piece), piece(Piece).
draw(text(cell(R, C), Piece, answer)) :- covers(Piece, R, C), not clue(R, C, _).

play(covers(Piece, R, C), cell(R, C), Piece) :- piece(Piece), board(R, C), not clue(R, C, _).

% --- The tray, in hundredths of a cell. A piece's cells are 50 wide, and each piece has a slot of one size. ---

slot(50 * Wide + 50, 50 * High + 90) :- piece(_), Wide = #max { C : piece_cell(_, _, C) },
                                        High = #max { R : piece_cell(_, R, _) }.
per_row(Count) :- slot(Wide, _), Count = #max { 4;  100 * C / Wide : column(C) }.

origin(Piece, 50 + Wide * ((I - 1) \ Count), 100 * Last + 160 + High * ((I - 1) / Count)) :-
    order(Piece, I), slot(Wide, High), per_row(Count), row(Last), not row(Last + 1).

draw(polygon((point(X, Y), point(X + 50, Y), point(X + 50, Y + 50), point(X, Y + 50)), Colour)) :-
    piece_cell(Piece, R, C), colour(Piece, Colour), origin(Piece, Left, Top),
    X = Left + 50 * (C - 1), Y = Top + 50 * (R - 1).

draw(text(point(Left + 25, Top - 35), Piece, clue)) :- origin(Piece, Left, Top).
