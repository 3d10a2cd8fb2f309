% Tiling: the techniques that hints and explanations use by name.

% A placement is out if another piece has one of its cells, or if it leaves out a cell that the piece has.
has(Piece, R, C) :- yes(covers(Piece, R, C)).

blocks(Piece, Way, covers(Other, R, C)) :- has(Other, R, C), takes(Piece, Way, R, C), Other != Piece.
blocks(Piece, Way, covers(Piece, R, C)) :- has(Piece, R, C), placement(Piece, Way), not takes(Piece, Way, R, C).

is_second(Piece, Way, Cause) :- blocks(Piece, Way, Cause), blocks(Piece, Way, Other), Other < Cause.
is_out(Piece, Way, Cause)    :- blocks(Piece, Way, Cause), not is_second(Piece, Way, Cause).

fits(Piece, Way)          :- placement(Piece, Way), not blocks(Piece, Way, _).
reaches(R, C, Piece, Way) :- fits(Piece, Way), takes(Piece, Way, R, C).

ways_to_lie(Piece, Count)  :- piece(Piece), Count = #count { Way : fits(Piece, Way) }.
ways_to_cover(R, C, Count) :- board(R, C), not has(_, R, C), Count = #count { Piece, Way : reaches(R, C, Piece, Way) }.

% Why no other placement is left, for a piece or for a cell.
limits(Piece, Cause) :- is_out(Piece, _, Cause).
hems_in(R, C, Cause) :- is_out(Piece, Way, Cause), takes(Piece, Way, R, C).

%@ only_place: There is only one way left for piece {Piece} to lie.
must(covers(Piece, R, C)) :- ways_to_lie(Piece, 1), reaches(R, C, Piece, _), looks_at(Cause) : limits(Piece, Cause).

%@ only_cover: Something must cover ({Y}, {X}). Only piece {Piece} fits there, and in only one way.
must(covers(Piece, R, C)) :- ways_to_cover(Y, X, 1), reaches(Y, X, Piece, Way), not ways_to_lie(Piece, 1),
                             takes(Piece, Way, R, C), looks_at(Cause) : hems_in(Y, X, Cause).

could_cover(Piece, R, C) :- reaches(R, C, Piece, _).

%@ only_piece: Something must cover ({R}, {C}), and only piece {Piece} still fits there.
must(covers(Piece, R, C)) :- could_cover(Piece, R, C), 1 { could_cover(_, R, C) } 1,
                             looks_at(Cause) : hems_in(R, C, Cause).

%@ common_cells: Piece {Piece} can still lie in {Count} ways, and they all share some cells.
must(covers(Piece, R, C)) :- ways_to_lie(Piece, Count), Count > 1, could_cover(Piece, R, C),
                             Count { reaches(R, C, Piece, _) }, looks_at(Cause) : limits(Piece, Cause).

#program medium.

% --- Try each way for a tight cell or piece, and see whether it leaves a cell that nothing could cover. ---

is_tight(R, C)    :- ways_to_cover(R, C, 2..16).
tried(Piece, Way) :- is_tight(R, C), reaches(R, C, Piece, Way).
tried(Piece, Way) :- ways_to_lie(Piece, 2..16), fits(Piece, Way).

next_to(Piece, Way, R + 1, C;  Piece, Way, R - 1, C;  Piece, Way, R, C + 1;  Piece, Way, R, C - 1) :-
    tried(Piece, Way), takes(Piece, Way, R, C).

overlaps(Piece, Way, Other, Its) :- tried(Piece, Way), takes(Piece, Way, R, C), reaches(R, C, Other, Its).

strands(Piece, Way, R, C) :- next_to(Piece, Way, R, C), ways_to_cover(R, C, _), not takes(Piece, Way, R, C),
                             overlaps(Piece, Way, Other, Its) : reaches(R, C, Other, Its), Other != Piece.

gap(Y, X, Cell)         :- is_tight(Y, X), reaches(Y, X, Piece, Way), strands(Piece, Way, _, _),
                           Cell = #min { (R, C) : strands(Piece, Way, R, C) }.
works(Y, X, Piece, Way) :- is_tight(Y, X), reaches(Y, X, Piece, Way), not strands(Piece, Way, _, _).

%@ leaving_a_gap: There are {Count} ways to cover ({Y}, {X}). With all but one of them,
%@ no piece could cover one of these cells: {Cell : gap(Y, X, Cell)}.
must(covers(Piece, R, C)) :- works(Y, X, Piece, Way), 1 { works(Y, X, _, _) } 1, takes(Piece, Way, R, C),
                             ways_to_cover(Y, X, Count), looks_at(Cause) : hems_in(Y, X, Cause);
                             looks_at(Cause) : gap(Y, X, (R2, C2)), hems_in(R2, C2, Cause).

first_gap(Piece, Cell) :- ways_to_lie(Piece, 2..16), strands(Piece, Way, _, _),
                          Cell = #min { (R, C) : strands(Piece, Way, R, C) }.
leaves_none(Piece, Way) :- ways_to_lie(Piece, 2..16), fits(Piece, Way), not strands(Piece, Way, _, _).

%@ leaving_a_gap: Piece {Piece} can still lie in {Count} ways. With all but one of them,
%@ no piece could cover one of these cells: {Cell : first_gap(Piece, Cell)}.
must(covers(Piece, R, C)) :- leaves_none(Piece, Way), 1 { leaves_none(Piece, _) } 1, takes(Piece, Way, R, C),
                             ways_to_lie(Piece, Count), looks_at(Cause) : limits(Piece, Cause);
                             looks_at(Cause) : first_gap(Piece, (Y, X)), hems_in(Y, X, Cause).
