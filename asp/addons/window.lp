% Solver tuning for large mazes: reroute one small window of a route, to bring its totals
% nearer to what is needed. This only proposes routes. The full rules judge each one.
%
% Facts   piece(Id, A, B)        a passage in the window, or a stretch of the route outside it
%         kept(Id)               that piece is such a stretch, and stays
%         from(J)  to(J)         the route's two ends
%         gain(Item, Id, N)      walking the piece moves Item's total N towards its target
%         gain_at(Item, J, N)    and so does passing the junction
%         room(Item, N)          the window may gain at most N
% Shows   used(Id)

#defined kept/1.  #defined gain/3.  #defined gain_at/3.  #defined room/2.

joins(Id, A, B) :- piece(Id, A, B).
joins(Id, B, A) :- piece(Id, A, B).
place(J) :- joins(_, J, _).
tip(J) :- from(J).
tip(J) :- to(J).

{ used(Id) } :- piece(Id, _, _), not kept(Id).
used(Id) :- kept(Id).
passed(J) :- used(Id), joins(Id, J, _).

% The pieces must still make one line from end to end.
:- tip(J), #count { Id : used(Id), joins(Id, J, _) } != 1.
:- place(J), #count { Id : used(Id), joins(Id, J, _) } > 2.
:- used(Id), joins(Id, J, _), not tip(J), not used(Other) : joins(Other, J, _), Other != Id.

linked(J) :- from(J).
linked(B) :- linked(A), used(Id), joins(Id, A, B).
:- passed(J), not linked(J).

% Gain as much as possible, without overshooting.
:- room(Item, Room), #sum { N, Id : used(Id), gain(Item, Id, N);
                            N, at, J : passed(J), gain_at(Item, J, N) } > Room.

#maximize { N, Item, Id : used(Id), gain(Item, Id, N);
            N, Item, at, J : passed(J), gain_at(Item, J, N) }.

#show used/1.
