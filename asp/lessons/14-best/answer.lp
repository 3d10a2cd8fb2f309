% Facts   wage(Corner, Wage)   street(A, B)
% Shows   guard(Corner)

{ guard(Corner) } :- wage(Corner, _).

%@ watched: The street from {A} to {B} needs a guard.
:- street(A, B), not guard(A), not guard(B).

#minimize { Wage, Corner : guard(Corner), wage(Corner, Wage) }.

#show guard/1.
