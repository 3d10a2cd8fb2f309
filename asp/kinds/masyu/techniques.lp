% Masyu: the techniques that hints and explanations use by name.

#include "../../library/loop_techniques.lp".

leans_on((one_way_out; two_black_pearls), (on_loop; black_turn)).
leans_on((one_way_out; no_room_to_go_straight; two_black_pearls; two_white_corners), black_straight).
leans_on((no_room_to_turn; two_white_corners), (white_straight; white_turn)).
leans_on((no_room_to_go_straight; two_white_corners), no_branch).

% heading(Word, Down, Across), and step(R, C, Down, Across, Link): the link that leaves a cell that way.
heading(up, -1, 0; down, 1, 0; left, 0, -1; right, 0, 1).
step(R, C, R2 - R, C2 - C, Link) :- way(R, C, R2, C2, Link).

% The links at right angles to a heading.
sideways(R, C, D, A, Link) :- heading(_, D, A), step(R, C, D2, A2, Link), D * D2 + A * A2 = 0.

%@ one_way_out: The loop turns at the black pearl at ({R}, {C}), and cannot go {Way} from it.
%@ It goes the opposite way, for two cells.
must(Link) :- clue(R, C, b), heading(Way, D, A), no(Shut) : step(R, C, D, A, Shut);
              Far = 0..1, step(R - Far * D, C - Far * A, -D, -A, Link).

%@ no_room_to_go_straight: If the loop went {Way} from the black pearl at ({R}, {C}), it would have to go straight
%@ through the next cell. But a line leaves that cell to the side.
cannot(Link) :- clue(R, C, b), heading(Way, D, A), step(R, C, D, A, Link),
                sideways(R + D, C + A, D, A, Side), yes(Side).

%@ two_black_pearls: The loop must turn at each of the black pearls at ({R}, {C}) and ({R2}, {C2}).
%@ It cannot go straight from one through the other.
cannot(link(R, C, R2, C2)) :- clue(R, C, b), clue(R2, C2, b), side(R, C, R2, C2).

#program medium.

% For a white pearl, Line says which way the loop passes it.
line(horizontally, 0, 1; vertically, 1, 0).
along(R, C, D, A, Link) :- clue(R, C, w), line(_, D, A), step(R, C, Sign * D, Sign * A, Link), Sign = (-1; 1).

% no_turn(R, C, D, A): with that heading from the white pearl, the loop could not turn in the next cell.
next(R, C, D, A, R + D, C + A) :- clue(R, C, w), heading(_, D, A), cell(R + D, C + A).
no_turn(R, C, D, A) :- next(R, C, D, A, Y, X), clue(Y, X, w).
no_turn(R, C, D, A) :- next(R, C, D, A, Y, X), step(Y, X, D, A, Link), yes(Link).
no_turn(R, C, D, A) :- next(R, C, D, A, Y, X), no(Link) : sideways(Y, X, D, A, Link).

% The links that meet in that cell.
near(R, C, D, A, Link) :- next(R, C, D, A, Y, X), way(Y, X, _, _, Link).

%@ no_room_to_turn: If the loop went {Line} through the white pearl at ({R}, {C}),
%@ it could not turn in the cell before it, or in the cell after it.
cannot(Link) :- clue(R, C, w), line(Line, D, A), along(R, C, D, A, Link),
                no_turn(R, C, D, A), no_turn(R, C, -D, -A),
                looks_at(Each) : near(R, C, D, A, Each);  looks_at(Each) : near(R, C, -D, -A, Each).

%@ two_white_corners: The black pearl at ({R}, {C}) has a white pearl on each side of the cell {Way} from it.
%@ A line through that cell would make both go the same way, and leave the black pearl no turn.
cannot(Link) :- clue(R, C, b), heading(Way, D, A), step(R, C, D, A, Link),
                clue(R + D + A, C + A + D, w), clue(R + D - A, C + A - D, w).
