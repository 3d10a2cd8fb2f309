% Library, for a picture.lp: a wall between each two cells that are in different boxes.
%
% Uses      box(R, C, Name), as regions.lp derives it
% Derives   draw(Mark)

draw(line(corner(R, C), corner(R + 1, C), wall)) :- box(R, C, B), column(C - 1), not box(R, C - 1, B).
draw(line(corner(R, C), corner(R, C + 1), wall)) :- box(R, C, B), row(R - 1),    not box(R - 1, C, B).
