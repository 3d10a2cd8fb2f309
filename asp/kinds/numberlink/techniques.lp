% Numberlink: the techniques that hints and explanations use by name.
% The rules alone force little, so players lean on there being only one answer.

way(R1, C1, R2, C2, link(R1, C1, R2, C2)) :- side(R1, C1, R2, C2).
way(R2, C2, R1, C1, link(R1, C1, R2, C2)) :- side(R1, C1, R2, C2).

% named(R, C, Name): a line that is known leads from this cell to a clue.
named(R, C, Name)   :- clue(R, C, Name), Name != "?".
named(R2, C2, Name) :- named(R1, C1, Name), way(R1, C1, R2, C2, Link), yes(Link).

line_of(Name, Link) :- named(R, C, Name), way(R, C, _, _, Link), yes(Link).

%@ short_cut: The cells ({R1}, {C1}) and ({R2}, {C2}) both belong to the {Name}.
%@ If its line went a longer way between them, the short way would be a second answer.
must(link(R1, C1, R2, C2)) :- one_answer, side(R1, C1, R2, C2), named(R1, C1, Name), named(R2, C2, Name),
                              looks_at(Link) : line_of(Name, Link).

square(R, C, link(R, C, R, C + 1; R + 1, C, R + 1, C + 1; R, C, R + 1, C; R, C + 1, R + 1, C + 1)) :-
    cell(R, C), cell(R + 1, C + 1).

%@ no_U-turn: If a line went round three sides of the square from ({R}, {C}) down and to the right,
%@ the fourth side would be a short cut, and a second answer.
cannot(Link) :- one_answer, square(R, C, Link), #count { Side : square(R, C, Side), yes(Side) } = 2.

% turn(R, C, D, A, One, Other): these two links would make a turn, with (R + D, C + A) on its inside.
turn(R, C, D, A, One, Other) :- D = (-1; 1), A = (-1; 1), way(R, C, R + D, C, One), way(R, C, R, C + A, Other).

%@ nested_turns: A line turns at ({R}, {C}). If the cell inside the turn were empty, the line could go through that
%@ cell instead. So another line is there, with only two ways left.
must(Link) :- one_answer, turn(R, C, D, A, One, Other), yes(One), yes(Other), not end(R + D, C + A),
              turn(R + D, C + A, D, A, Next, Last), Link = (Next; Last).

% Most published puzzles fill the grid, and players count on that. It is used only where it is so.
in_use(R, C) :- way(R, C, _, _, Link), in_answer(Link).
is_filled    :- in_use(R, C) : cell(R, C).

%@ every_cell: The answer fills every cell, as a search shows. The cell ({R}, {C}) has only two ways left.
must(Link) :- one_answer, is_filled, cell(R, C), not end(R, C), way(R, C, _, _, Link),
              #count { Each : way(R, C, _, _, Each), not no(Each) } = 2.

#program medium.

% A turn has no room if the turns inside it come to a dead stop before they come to a clue.
no_room(R, C, D, A, R + D, C + A) :- turn(R, C, D, A, _, _), not end(R + D, C + A), not can_turn(R + D, C + A, D, A).
no_room(R, C, D, A, Y, X)         :- turn(R, C, D, A, _, _), not end(R + D, C + A), no_room(R + D, C + A, D, A, Y, X),
                                     can_turn(R + D, C + A, D, A).

can_turn(R, C, D, A) :- turn(R, C, D, A, One, Other), not no(One), not no(Other),
                        #count { Link : way(R, C, _, _, Link), yes(Link), Link != One, Link != Other } = 0.

%@ no_room_to_turn: Inside a turn is a clue or another turn, or else the line could be moved there.
%@ A turn at ({R}, {C}) would need turns all along the diagonal to ({Y}, {X}), where none fits.
cannot(Link) :- one_answer, no_room(R, C, D, A, Y, X), turn(R, C, D, A, One, Other),
                (Known, Link) = ((One, Other); (Other, One)), yes(Known),
                looks_at(Each) : way(Y, X, _, _, Each).
