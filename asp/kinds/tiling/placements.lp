% Each way in which a piece could lie on the board. All of this follows from the puzzle alone.
%
% Derives   board(R, C)   hole(R, C)   piece(Piece)   size(Piece, Size)
%           placement(Piece, Placement)   takes(Piece, Placement, R, C)
%           surplus(Piece, N)     on a chessboard, it covers N more cells of one colour than of the other

#defined row/1.  #defined column/1.  #defined clue/3.  #defined piece_cell/3.

hole(R, C)        :- clue(R, C, Value), Value = ("#"; "■"), not piece(Value).
board(R, C)       :- row(R), column(C), piece(Value) : clue(R, C, Value).
piece(Piece)      :- piece_cell(Piece, _, _).
size(Piece, Size) :- piece(Piece), Size = #count { R, C : piece_cell(Piece, R, C) }.

% --- There are four turns, and then four more for the piece flipped over. ---

turned(Piece, 1, R, C)          :- piece_cell(Piece, R, C).
turned(Piece, 5, R, -C)         :- piece_cell(Piece, R, C).
turned(Piece, Turn + 1, C, -R)  :- turned(Piece, Turn, R, C), Turn \ 4 > 0.

% Measure each from its first cell, so that two turns that look alike are equal.
first(Piece, Turn, Y, X)          :- turned(Piece, Turn, _, _), (Y, X) = #min { (R, C) : turned(Piece, Turn, R, C) }.
offset(Piece, Turn, R - Y, C - X) :- turned(Piece, Turn, R, C), first(Piece, Turn, Y, X).

is_a_repeat(Piece, Turn) :- first(Piece, Turn, _, _), Earlier = 1..Turn - 1,
                            offset(Piece, Earlier, Down, Across) : offset(Piece, Turn, Down, Across).

% --- A placement puts that first cell at (Y, X). ---

placement(Piece, at(Turn, Y, X)) :- first(Piece, Turn, _, _), not is_a_repeat(Piece, Turn), board(Y, X),
                                    board(Y + Down, X + Across) : offset(Piece, Turn, Down, Across).

takes(Piece, at(Turn, Y, X), Y + Down, X + Across) :-
    placement(Piece, at(Turn, Y, X)), offset(Piece, Turn, Down, Across).

% --- On a chessboard, count 1 for a light cell and -1 for a dark one. ---

surplus(Piece, |Sum|) :- piece(Piece), Sum = #sum { (-1) ** (R + C), R, C : piece_cell(Piece, R, C) }.
board_surplus(|Sum|)  :- Sum = #sum { (-1) ** (R + C), R, C : board(R, C) }.
