% Maze add-on: counts that may fall anywhere in a range.
%
% Facts   need_at_least(Item, N)   need_at_most(Item, N)
% Uses    route_passes/1, from route.lp

#defined need_at_least/2.  #defined need_at_most/2.
#defined passage_item/3.   #defined junction_item/3.

%@ count_range: The route must pass at least {Least} of {Item}.
:- need_at_least(Item, Least),
   #sum { N, passage, Id : walked(Id),      passage_item(Id, Item, N);
          N, junction, J : route_passes(J), junction_item(J, Item, N) } < Least.

%@ count_range: The route may pass at most {Most} of {Item}.
:- need_at_most(Item, Most),
   #sum { N, passage, Id : walked(Id),      passage_item(Id, Item, N);
          N, junction, J : route_passes(J), junction_item(J, Item, N) } > Most.
