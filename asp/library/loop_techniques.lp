% Library, for a techniques.lp: what is known of the loop that one_loop.lp describes.
%
% Derives   way(R1, C1, R2, C2, Link)   the atom Link joins these points, which may come in either order

leans_on(closing_early, (one_loop; no_branch)).

way(R1, C1, R2, C2, link(R1, C1, R2, C2)) :- side(R1, C1, R2, C2).
way(R2, C2, R1, C1, link(R1, C1, R2, C2)) :- side(R1, C1, R2, C2).

% A line is followed from each of its two ends.
loose_end(R, C)        :- loop_point(_, R, C), #count { Link : way(R, C, _, _, Link), yes(Link) } = 1.
on_line(R, C, R, C)    :- loose_end(R, C).
on_line(Y, X, R2, C2)  :- on_line(Y, X, R1, C1), way(R1, C1, R2, C2, Link), yes(Link).

%@ closing_early: The ends ({R1}, {C1}) and ({R2}, {C2}) belong to one line.
%@ To join them would close a loop, and leave out the line at ({Y}, {X}).
cannot(link(R1, C1, R2, C2)) :- loose_end(R2, C2), on_line(R1, C1, R2, C2), side(R1, C1, R2, C2),
                                (Y, X) = #min { (R, C) : loose_end(R, C), not on_line(R1, C1, R, C) },
                                looks_at(Link) : way(Y, X, _, _, Link);
                                looks_at(Link) : on_line(R1, C1, R, C), way(R, C, _, _, Link).
