% Facts   region(R)   border(R1, R2)
% Shows   colour(R, Hue)

hue(red). hue(green). hue(blue).

1 { colour(R, Hue) : hue(Hue) } 1 :- region(R).

%@ no_clash: {A} and {B} share a border, so they cannot both be {Hue}.
:- border(A, B), colour(A, Hue), colour(B, Hue).

#show colour/2.
