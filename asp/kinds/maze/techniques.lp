% Maze: the techniques that hints and explanations use by name.

leans_on(only_way_on, no_dead_end).
leans_on(closing_a_loop, (reachable; no_revisit)).

%@ only_way_on: The route comes to {J}, and cannot stop there. Only one other passage is left.
must(walked(Id)) :- leads(Id, J, _), leads(In, J, _), yes(walked(In)), In != Id, not end(J), rule(no_dead_end),
                    no(walked(Other)) : leads(Other, J, _), Other != Id, Other != In.

% --- A piece of the route is followed from each of its two ends. ---

loose_end(J)    :- junction(J), #count { Id : leads(Id, J, _), yes(walked(Id)) } = 1.
piece(J, J)     :- loose_end(J).
piece(From, To) :- piece(From, Via), leads(Id, Via, To), yes(walked(Id)).

%@ closing_a_loop: The route already leads from {A} to {B}. Another passage between them would close a loop.
cannot(walked(Id)) :- passage(Id, A, B), loose_end(B), piece(A, B), A != B, end(_),
                      looks_at(walked(Other)) : piece(A, J), leads(Other, J, _).
