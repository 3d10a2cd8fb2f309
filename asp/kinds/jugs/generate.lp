% Makes jug puzzles: a full jug and two empty ones. What two of them hold after some pours is then wanted.

#const steps = size. [override]

% The sizes of the two smaller jugs have no common factor, so that many amounts can be made.
pair(2, (5; 7; 9);  3, (4; 5; 7; 8);  4, (5; 7; 9);  5, (6; 7; 8)).
{ chosen(Small, Middle) : pair(Small, Middle) } = 1.

jug(cup, Small;  pot, Middle;  bucket, Small + Middle) :- chosen(Small, Middle).
full(bucket, Size) :- jug(bucket, Size).

% The plan never comes back to where it has been, and never does in two steps what one could do.
state(Step, Small, Middle) :- holds(Step, cup, Small), holds(Step, pot, Middle).
:- state(Step, Small, Middle), state(Later, Small, Middle), Step < Later.
is_plain(Step) :- state(Step, Small, Middle), 2 { Small = 0;  Middle = 0;  jug(cup, Small);  jug(pot, Middle) }.
:- is_plain(Step), Step > 1.

keep(jug(Jug, Size))      :- jug(Jug, Size).
keep(full(bucket, Size))   :- jug(bucket, Size).
keep(wanted(Jug, Litres)) :- holds(steps, Jug, Litres), Jug != cup.
