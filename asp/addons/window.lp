% Solver tuning for large mazes: reroute one small window of a route, to bring its totals
% nearer to what is needed. This only proposes routes. The full rules judge each one.
%
% Facts   piece(Id, A, B)        a passage in the window, or a stretch of the route outside it
%         kept(Id)               that piece is such a stretch, and stays
%         forwards(Id)           it can be walked only from A to B
%         stop(J)                the route must pass J
%         from(J)  to(J)         the route's two ends
%         gain(Item, Id, N)      walking the piece moves Item's total N towards its target
%         gain_at(Item, J, N)    and so does passing the junction
%         room(Item, N)          the window may gain at most N
%         floor(Item, N)         it must gain at least N, and more is of no use
% Shows   used(Id)

#defined kept/1.  #defined gain/3.  #defined gain_at/3.  #defined room/2.
#defined forwards/1.  #defined stop/1.  #defined floor/2.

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
linked(B) :- linked(A), used(Id), piece(Id, A, B).
linked(A) :- linked(B), used(Id), piece(Id, A, B), not forwards(Id).
:- passed(J), not linked(J).
:- stop(J), not passed(J).

% Gain as much as possible, without overshooting.
:- room(Item, Room), #sum { N, Id : used(Id), gain(Item, Id, N);
                            N, at, J : passed(J), gain_at(Item, J, N) } > Room.

:- floor(Item, Floor), #sum { N, Id : used(Id), gain(Item, Id, N);
                              N, at, J : passed(J), gain_at(Item, J, N) } < Floor.

#maximize { N, Item, Id : used(Id), gain(Item, Id, N), not floor(Item, _);
            N, Item, at, J : passed(J), gain_at(Item, J, N), not floor(Item, _) }.

#show used/1.
