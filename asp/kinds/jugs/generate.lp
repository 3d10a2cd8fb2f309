% Makes jug puzzles: a full bucket of `size` litres or a little more,
% and two empty jugs that just hold that between them.

#const steps = 0. [override]

% If their sizes have no common factor, every amount can be made.
pair(Cup, Pot) :- Cup = 2..size, Pot = Cup + 1..size + 1, size <= Cup + Pot <= size + 3,
                  Cup \ N + Pot \ N > 0 : N = 2..Cup.
{ chosen(Cup, Pot) : pair(Cup, Pot) } = 1.

% One pour must not be enough.
{ goal(Litres) : Litres = 1..Pot - 1, Litres != Cup } = 1 :- chosen(Cup, Pot).

keep(jug(cup, Cup;  pot, Pot;  bucket, Cup + Pot)) :- chosen(Cup, Pot).
keep(full(bucket, Cup + Pot))                      :- chosen(Cup, Pot).
keep(wanted(pot, Litres))                          :- goal(Litres).
{ keep(wanted(bucket, Cup + Pot - Litres)) }       :- goal(Litres), chosen(Cup, Pot).
