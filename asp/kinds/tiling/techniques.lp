% Tiling: the techniques that hints and explanations use by name.

#include "../../library/way_techniques.lp".

leans_on((only_place; only_cover; only_piece; common_cells; leaving_a_gap; looking_ahead),
         (one_per_cell; once; own_shape)).

% A way is a piece in one placement. It does some jobs, and each job must be done by just one way.

%@ cover(R, C): cover ({R}, {C})
%@ place(Piece): place piece {Piece}
does(lies(Piece, At), cover(R, C))  :- takes(Piece, At, R, C).
does(lies(Piece, At), place(Piece)) :- placement(Piece, At).

% A way is out if another piece has one of its cells, or if it leaves out a cell that its piece has.
has(Piece, R, C) :- yes(covers(Piece, R, C)).

blocks(lies(Piece, At), covers(Other, R, C)) :- has(Other, R, C), takes(Piece, At, R, C), Other != Piece.
blocks(lies(Piece, At), covers(Piece, R, C)) :- has(Piece, R, C), placement(Piece, At), not takes(Piece, At, R, C).

is_out(Way, Cause) :- blocks(Way, _), Cause = #min { Other : blocks(Way, Other) }.

is_done(cover(R, C))  :- has(_, R, C).
is_done(place(Piece)) :- size(Piece, Size), Size { has(Piece, _, _) }.

option(Job, Way)   :- does(Way, Job), not is_done(Job), not is_out(Way, _).
ways(Job, Count)   :- option(Job, _), Count = #count { Way : option(Job, Way) }.
limits(Job, Cause) :- does(Way, Job), not is_done(Job), is_out(Way, Cause).

%@ only_place: There is only one way left for piece {Piece} to lie.
must(covers(Piece, R, C)) :- ways(place(Piece), 1), option(place(Piece), Way), does(Way, cover(R, C)),
                             looks_at(Cause) : limits(place(Piece), Cause).

%@ only_cover: Something must cover ({Y}, {X}). Only piece {Piece} fits there, and in only one way.
must(covers(Piece, R, C)) :- ways(cover(Y, X), 1), option(cover(Y, X), lies(Piece, At)), not ways(place(Piece), 1),
                             takes(Piece, At, R, C), looks_at(Cause) : limits(cover(Y, X), Cause).

% A whole piece is worth more than a few of its cells.
could_cover(Piece, R, C) :- option(cover(R, C), lies(Piece, _)), not ways(_, 1).
is_alone(Piece, (R, C))  :- could_cover(Piece, R, C), 1 { could_cover(_, R, C) } 1.

%@ only_piece: No piece but {Piece} still fits on {Cell : is_alone(Piece, Cell)}.
must(covers(Piece, R, C)) :- is_alone(Piece, (R, C)),
                             looks_at(Cause) : is_alone(Piece, (Y, X)), limits(cover(Y, X), Cause).

%@ common_cells: Try each way in which piece {Piece} still fits. They all share some cells.
must(covers(Piece, R, C)) :- ways(place(Piece), Count), could_cover(Piece, R, C),
                             Count { option(cover(R, C), lies(Piece, _)) },
                             looks_at(Cause) : limits(place(Piece), Cause).

#program medium.

% --- Try each way to do a job that has few, and see whether it leaves another job with none. ---

claims(Way, Job) :- option(Job, Way).

%@ on(Piece, Cells): piece {Piece} on {Cells}
has_cell(Way, (R, C))       :- option(_, Way), does(Way, cover(R, C)).
told(Way, on(Piece, Cells)) :- Way = lies(Piece, _), cells(Way, Cells).

% Take the job with the fewest ways, of those where only one is left.
has_one_left(Job) :- is_tight(Job), 1 = #count { Way : option(Job, Way), not spoils(Way, _) }.
in_hand(Job)      :- (_, Job) = #min { (Count, Other) : has_one_left(Other), ways(Other, Count) }.

%@ leaving_a_gap: There are {Count} ways to {Job}, and all but one fail: {End : option(Job, Way), ending(Way, End)}
must(covers(Piece, R, C)) :- in_hand(Job), ways(Job, Count), option(Job, lies(Piece, At)),
                             not spoils(lies(Piece, At), _), takes(Piece, At, R, C),
                             looks_at(Cause) : limits(Job, Cause);
                             looks_at(Cause) : option(Job, Way), gap(Way, Gap), limits(Gap, Cause).

#program hard.

is_settled(Job) :- is_tight(Job), 1 = #count { Way : option(Job, Way), not story(Way, _) }.
at_hand(Job)    :- (_, Job) = #min { (Count, Other) : is_settled(Other), ways(Other, Count) }.

%@ looking_ahead: There are {Count} ways to {Job}, and all but one fail: {Story : option(Job, Way), story(Way, Story)}
must(covers(Piece, R, C)) :- at_hand(Job), ways(Job, Count), option(Job, lies(Piece, At)),
                             not story(lies(Piece, At), _), takes(Piece, At, R, C),
                             looks_at(Cause) : limits(Job, Cause);
                             looks_at(Cause) : option(Job, Way), rests_on(Way, Other), limits(Other, Cause).

% --- Past that, there is only trial and error. ---

tightest(Job) :- (_, Job) = #min { (Count, Other) : ways(Other, Count) }.

%@ trial_and_error: There are {Count} ways to {Job}, and no short reason picks one.
%@ A search finds that only one lets all the other pieces fit.
must(covers(Piece, R, C)) :- one_answer, tightest(Job), ways(Job, Count), option(Job, lies(Piece, At)),
                             takes(Piece, At, R, C), in_answer(covers(Piece, Y, X)) : takes(Piece, At, Y, X).
