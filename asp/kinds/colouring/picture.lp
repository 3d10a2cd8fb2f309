% A map as a graph: a circle for each region, and a line between neighbours.

draw(line(node(A), node(B), grid))        :- borders(A, B).
draw(text(node(Region), Region, clue))    :- region(Region).
draw(circle(node(Region), white))         :- region(Region), not colour(Region, _).
draw(circle(node(Region), Shade))         :- colour(Region, Colour), shade(Colour, Shade).
draw(text(node(Region), Colour, note))    :- colour(Region, Colour).

% A few colours are drawn as themselves. Any other takes a shade by its place in the list.
usual(red, firebrick; green, mediumseagreen; blue, lightskyblue; yellow, lemonchiffon;
      orange, orange; purple, indigo; pink, pink; black, black; white, white).

shade(Colour, Shade) :- usual(Colour, Shade).
shade(Colour, Index) :- listed(colours, Index, Colour), not usual(Colour, _).

play(colour(Region, Colour), node(Region), Colour) :- region(Region), paint(Colour), not colour(Region, _).
