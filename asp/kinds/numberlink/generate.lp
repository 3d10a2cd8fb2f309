% Makes Numberlinks: some pairs, which the rules join. No clue can be left out.

row(1..size).  column(1..size).

{ clue(R, C, Name) : cell(R, C) } = 2 :- Name = 1..size - 1.

% Lines that fill the grid and never run beside themselves leave little room for a second answer.
:- cell(R, C), not joined(R, C, _, _).
:- side(R1, C1, R2, C2), line(R1, C1, Name), line(R2, C2, Name), not link(R1, C1, R2, C2).

line(R, C, Name)   :- clue(R, C, Name).
line(R2, C2, Name) :- line(R1, C1, Name), joined(R1, C1, R2, C2).

% The two ends of a line are not neighbours.
:- size > 2, side(R1, C1, R2, C2), clue(R1, C1, Name), clue(R2, C2, Name).

keep(row(1..size); column(1..size)).
keep(clue(R, C, Name)) :- clue(R, C, Name).
