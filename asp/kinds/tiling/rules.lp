% Tiling: cover the board with the pieces, each used once. They may be turned and flipped.
%
% Facts   row(R)   column(C)   clue(R, C, Value)     "#" or "■" for a hole, or the piece that covers the cell
%         piece_cell(Piece, R, C)
% Shows   covers(Piece, R, C)

#include "placements.lp".

% Now takes(Piece, Placement, R, C) lists each way in which a piece could lie on the board.

% --- Choose: any piece might cover any cell. ---

%@ covers(Piece, R, C): piece {Piece} covers ({R}, {C})
%@ not covers(Piece, R, C): piece {Piece} does not cover ({R}, {C})
{ covers(Piece, R, C) } :- piece(Piece), board(R, C).

covers(Piece, R, C) :- clue(R, C, Piece), piece(Piece).

% A piece lies in a placement if it covers every cell that the placement takes. Read the colon as "for every".
lies(Piece, Placement) :- placement(Piece, Placement), covers(Piece, R, C) : takes(Piece, Placement, R, C).

% --- Test. ---

%@ one_per_cell: Exactly one piece covers ({R}, {C}).
:- board(R, C), #count { Piece : covers(Piece, R, C) } != 1.

%@ once: Piece {Piece} covers exactly {Size} cells.
:- size(Piece, Size), #count { R, C : covers(Piece, R, C) } != Size.

%@ own_shape: If piece {Piece} covers ({R}, {C}), it lies there whole, in its own shape.
:- covers(Piece, R, C), not lies(Piece, Placement) : takes(Piece, Placement, R, C).

% Now every answer set solves the puzzle. Two more rules follow from these.
% They see at once that some puzzles have no answer, where a search would take long.

%@ area: The board has {Cells} cells, so the pieces must have {Cells} in all, and not {Total}.
:- Total = #sum { Size, Piece : size(Piece, Size) }, Cells = #count { R, C : board(R, C) }, Cells != Total.

%@ colours: Colour the board like a chessboard. It has {More} more cells of one colour than of the other.
%@ Wherever the pieces lie, they cover {Most} more at most.
:- board_surplus(More), Most = #sum { N, Piece : surplus(Piece, N) }, More > Most.

%@ names: Row {R}, column {C} holds {Value}, which is neither # nor the name of a piece.
:- clue(R, C, Value), not hole(R, C), not piece(Value).

%@ shape: The puzzle needs a `grid`, with . for each cell to cover.
:- piece(_), not row(_).

#show covers/3.
