% Tiling: the techniques that hints and explanations use by name.

% A placement is out if it needs a cell that the piece cannot have, or leaves out one that it has.
spoils(Piece, Placement, covers(Other, R, C)) :-
    takes(Piece, Placement, R, C), yes(covers(Other, R, C)), Other != Piece.
spoils(Piece, Placement, covers(Piece, R, C)) :-
    takes(Piece, Placement, R, C), no(covers(Piece, R, C)), not is_covered(R, C).
spoils(Piece, Placement, covers(Piece, R, C)) :-
    placement(Piece, Placement), yes(covers(Piece, R, C)), not takes(Piece, Placement, R, C).

is_covered(R, C)                :- yes(covers(_, R, C)).
is_out(Piece, Placement, Cause) :- spoils(Piece, Placement, _), Cause = #min { Each : spoils(Piece, Placement, Each) }.
fits(Piece, Placement)          :- placement(Piece, Placement), not spoils(Piece, Placement, _).
reaches(R, C, Piece, Placement) :- fits(Piece, Placement), takes(Piece, Placement, R, C).

%@ only_place: There is only one way left for piece {Piece} to lie.
must(covers(Piece, R, C)) :- reaches(R, C, Piece, _), 1 { fits(Piece, _) } 1, looks_at(Cause) : is_out(Piece, _, Cause).

%@ only_cover: Something must cover ({Y}, {X}). Only piece {Piece} fits there, and in only one way.
must(covers(Piece, R, C)) :- reaches(Y, X, Piece, Placement), 1 { reaches(Y, X, _, _) } 1, 2 { fits(Piece, _) },
                             takes(Piece, Placement, R, C),
                             looks_at(Cause) : takes(Other, Way, Y, X), is_out(Other, Way, Cause).

#program medium.

%@ only_piece: Something must cover ({R}, {C}), and only piece {Piece} still fits there.
must(covers(Piece, R, C)) :- reaches(R, C, Piece, _), Other = Piece : reaches(R, C, Other, _);
                             looks_at(Cause) : takes(Other, Way, R, C), Other != Piece, is_out(Other, Way, Cause).

%@ common_cells: Piece {Piece} can still lie in {Count} ways, and they all share some cells.
must(covers(Piece, R, C)) :- reaches(R, C, Piece, _), Count = #count { Way : fits(Piece, Way) }, Count > 1,
                             takes(Piece, Way, R, C) : fits(Piece, Way);  looks_at(Cause) : is_out(Piece, _, Cause).

% --- Try each way to cover a tight cell, and see whether it leaves another that nothing could cover. ---

is_tight(R, C)   :- board(R, C), not is_covered(R, C), 2 { reaches(R, C, _, _) } 8.
tried(Piece, Way) :- is_tight(R, C), reaches(R, C, Piece, Way).

clashes(Piece, Way, Piece, Its) :- tried(Piece, Way), fits(Piece, Its).
clashes(Piece, Way, Other, Its) :- tried(Piece, Way), takes(Piece, Way, R, C), reaches(R, C, Other, Its).

strands(Piece, Way, R, C) :- tried(Piece, Way), board(R, C), not takes(Piece, Way, R, C),
                             clashes(Piece, Way, Other, Its) : reaches(R, C, Other, Its).

gap(Y, X, Cell)         :- is_tight(Y, X), reaches(Y, X, Piece, Way), strands(Piece, Way, _, _),
                           Cell = #min { (R, C) : strands(Piece, Way, R, C) }.
works(Y, X, Piece, Way) :- is_tight(Y, X), reaches(Y, X, Piece, Way), not strands(Piece, Way, _, _).

%@ leaving_a_gap: There are {Count} ways to cover ({Y}, {X}). All but one would leave a cell that nothing could cover,
%@ among {Cell : gap(Y, X, Cell)}.
must(covers(Piece, R, C)) :- works(Y, X, Piece, Way), 1 { works(Y, X, _, _) } 1, takes(Piece, Way, R, C),
                             Count = #count { Other, Its : reaches(Y, X, Other, Its) },
                             looks_at(Cause) : takes(Other, Its, Y, X), is_out(Other, Its, Cause);
                             looks_at(Cause) : gap(Y, X, (R2, C2)), takes(Other, Its, R2, C2),
                             is_out(Other, Its, Cause).
