% Facts   weight(Thing, Weight)   wanted(Total)
% Shows   packed(Thing)

{ packed(Thing) } :- weight(Thing, _).

%@ exact_weight: The bag must weigh exactly {Total}.
:- wanted(Total), #sum { Weight : packed(Thing), weight(Thing, Weight) } != Total.

#show packed/1.
