% Solver tuning for mazes: measure a route by its detours. It changes the speed, never the answers.
%
% A step's detour is what it costs, less how much nearer it brings the goal. No detour is negative, and
% a route's total is the least possible one plus its detours. So a bound on the total is felt at the first
% wrong step, and not only at the goal. This holds only while the walked passages form one route, so
% pyrunner uses this file only with the released rules. It then takes the place of best.lp.
%
% Facts   way(Id, From, To)             the passage can be walked this way, and the goal can be reached after it
%         detour(Item, Id, From, N)     walking it from there adds N to the least total of Item
%         least_total(Item, N)
%         spare(Item, N)                the detours may add at most N
%         direct(Id, From)              a step of one route with no detour

#defined way/3.  #defined detour/4.  #defined spare/2.  #defined direct/2.  #defined need_fewest/1.

% Give each walked passage its direction. The route leaves each junction that it enters, but for its ends.
{ heads(Id, From, To) : way(Id, From, To) } = 1 :- walked(Id).

:- junction(J), #count { Id : heads(Id, _, J) } > 1.
:- junction(J), #count { Id : heads(Id, J, _) } > 1.
:- heads(_, _, J), not goal(J), not heads(_, J, _).
:- heads(_, J, _), not start(J), not heads(_, _, J).

:- spare(Item, Spare), #sum { N, Id, From : heads(Id, From, _), detour(Item, Id, From, N) } > Spare.

#minimize { N, Id, From : need_fewest(Item), heads(Id, From, _), detour(Item, Id, From, N);
            N, least    : need_fewest(Item), least_total(Item, N) }.

#heuristic heads(Id, From, To) : direct(Id, From), way(Id, From, To). [1, sign]
#heuristic walked(Id) : direct(Id, _). [1, sign]
