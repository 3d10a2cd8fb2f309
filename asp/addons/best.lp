% Maze add-on: only the routes with the most, or the fewest, of one item.
%
% Facts   need_most(Item)   need_fewest(Item)
% Uses    route_passes/1, from route.lp

#defined need_most/1.     #defined need_fewest/1.
#defined passage_item/3.  #defined junction_item/3.

#maximize { N, passage, Id : need_most(Item), walked(Id),      passage_item(Id, Item, N);
            N, junction, J : need_most(Item), route_passes(J), junction_item(J, Item, N) }.

#minimize { N, passage, Id : need_fewest(Item), walked(Id),      passage_item(Id, Item, N);
            N, junction, J : need_fewest(Item), route_passes(J), junction_item(J, Item, N) }.
