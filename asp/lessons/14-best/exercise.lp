% Facts   wage(Corner, Wage)   street(A, B)
% Shows   guard(Corner)

{ guard(Corner) } :- wage(Corner, _).

% Your constraint and your objective here.

#show guard/1.
