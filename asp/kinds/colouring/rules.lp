% Map colouring: give each region a colour, so that no two neighbours have the same one.
%
% Facts   listed(colours, Index, Colour)   listed(regions, Index, Region)
%         borders(A, B)                    from a clue such as "A borders B"
%         colour(Region, Colour)           from a clue such as "A is red"
% Shows   colour(Region, Colour)

#defined listed/3.  #defined borders/2.

%@ borders(A, B): {A} borders {B}
%@ borders(A, B): {A} is next to {B}
%@ borders(A, B): {A} touches {B}

region(Region) :- listed(regions, _, Region).
paint(Colour)  :- listed(colours, _, Colour).

% --- Choose: each region gets one colour. ---

%@ colour(Region, Colour): {Region} is {Colour}
%@ not colour(Region, Colour): {Region} is not {Colour}
%@ one_colour: {Region} has exactly one colour.
{ colour(Region, Colour) : paint(Colour) } = 1 :- region(Region).

% --- Test. ---

%@ neighbours_differ: {A} borders {B}, so they cannot both be {Colour}.
:- borders(A, B), colour(A, Colour), colour(B, Colour).

% A clue can name anything in the lists, so make sure that it names the right things.

%@ names: {Region} must be one of the regions.
:- colour(Region, _), not region(Region).

%@ names: {Colour} must be one of the colours.
:- colour(_, Colour), not paint(Colour).

%@ names: {A} and {B} must both be regions.
:- borders(A, B), not region((A; B)).

% Now every answer set solves the puzzle.

#show colour/2.
