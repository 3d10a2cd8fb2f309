% Map colouring: the techniques that hints and explanations use by name.

leans_on((last_colour; pair), one_colour).
leans_on(pair, neighbours_differ).

touches(A, B; B, A) :- borders(A, B).

%@ last_colour: Only one colour is left for {Region}.
must(colour(Region, Colour)) :- open(colour(Region, Colour)),
                                no(colour(Region, Other)) : paint(Other), Other != Colour.

#program medium.

just(Region, X, Y) :- open(colour(Region, X)), open(colour(Region, Y)), X < Y,
                      #count { Colour : open(colour(Region, Colour)) } = 2.

%@ pair: {A} and {B} are neighbours, and each can be only {X} or {Y}.
%@ They take both colours, so a neighbour of both can have neither.
cannot(colour(Region, (X; Y))) :- touches(A, B), A < B, just(A, X, Y), just(B, X, Y),
                                  touches(A, Region), touches(B, Region),
                                  looks_at(colour(Each, Colour)) : paint(Colour), Each = (A; B).
