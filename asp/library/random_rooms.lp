% Library, for a generate.lp: cuts a square of side `size` into rectangles.
%
% Uses      room_shape(High, Wide)       the shapes that a room can have
% Derives   room(Y, X, High, Wide)       a room, by its top left cell
%           in_room(Y, X, R, C)

{ room(Y, X, High, Wide) } :- room_shape(High, Wide), Y = 1..size - High + 1, X = 1..size - Wide + 1.

in_room(Y, X, Y..Y + High - 1, X..X + Wide - 1) :- room(Y, X, High, Wide).

:- R = 1..size, C = 1..size, not 1 { room(Y, X, High, Wide) : Y <= R < Y + High, X <= C < X + Wide } 1.
