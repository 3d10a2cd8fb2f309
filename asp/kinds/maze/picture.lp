% How a maze looks, and where it is played.
%
% Facts   those of maze.lp and its add-ons, and for the picture alone
%         lies_at(J, X, Y)           where the puzzle file puts a junction
%         cell_at(J, R, C)           the same, for a maze that is drawn as text
%         blocks(Rows, Columns)      that drawing's walls are whole cells
%         item_number(Item, I)       the order in which the file lists its items
%         item_asked(Item, What)     What is how_many, most or fewest
%         item_decimals(Item, N)     the facts hold its amounts shifted by N decimal places

#defined lies_at/3.  #defined cell_at/3.  #defined blocks/2.
#defined item_number/2.  #defined item_asked/2.  #defined item_decimals/2.

spot(J)    :- junction(J).
spot(A; B) :- passage(_, A, B).

finish(J) :- goal(J).
finish(J) :- possible_goal(J).
tip(J)    :- start(J).
tip(J)    :- finish(J).

on_grid :- cell_at(_, _, _), cell_at(J, _, _) : spot(J).

% The story in kind.toml reads these too.
walk_is(a_round_trip)   :- start(J), goal(J).
walk_is(through_cells)  :- on_grid, not walk_is(a_round_trip).
walk_is(along_passages) :- not on_grid, not walk_is(a_round_trip).
visits_all     :- must_visit(_), must_visit(J) : spot(J).
visits_only(J) :- must_visit(J), not visits_all.

% --- The route: what is walked from the start, for as far as there is just one way on. ---

trodden(Id, A, B; Id, B, A) :- walked(Id), passage(Id, A, B).
forks(J) :- trodden(Id, J, _), trodden(Other, J, _), Id < Other, start(J), not goal(J).
forks(J) :- trodden(_, J, _), #count { Id : trodden(Id, J, _) } > 2.

on_route(J) :- start(J), showing_answer.
on_route(J) :- followed(Id), trodden(Id, J, _).
followed(Id) :- on_route(J), trodden(Id, J, _), not forks(J), start(J) : finish(J).

% --- Passages. Between the cells of a grid, they show only once they are walked. ---

lane(Id, way(passage(Id), node(A), node(B))) :- passage(Id, A, B), A != B.

door(Id, R1, C1, R2, C2) :- on_grid, passage(Id, A, B), cell_at(A, R1, C1), cell_at(B, R2, C2),
                            |R1 - R2| + |C1 - C2| = 1.

draw(road(Way, plain))  :- lane(Id, Way), not walked(Id), not door(Id, _, _, _, _).
draw(road(Way, answer)) :- lane(Id, Way), followed(Id).
draw(road(Way, stray))  :- lane(Id, Way), walked(Id), not followed(Id).
draw(arrow(Way))        :- lane(Id, Way), one_way(Id), rule(one_way, _).

% Words can tell parallel passages apart only by their numbers.
%@ numbered(Id): #{Id}
draw(text(Way, numbered(Id), clue)) :- lane(Id, Way), passage(Id, A, B), passage(Other, A, B; Other, B, A), Other != Id.

play(walked(Id), Way, (taken, "ruled out")) :- lane(Id, Way).
draw(pen(node(J))) :- start(J).

% --- Junctions, as the nodes of a graph. ---

draw(pin(node(J), point(X, Y))) :- lies_at(J, X, Y), not on_grid.
draw(text(node(J), J, clue))    :- spot(J), not on_grid.

dark(J) :- tip(J), not junction_item(J, _, _).
draw(circle(node(J), black, 67))  :- not on_grid, dark(J).
draw(circle(node(J), bisque, 67)) :- not on_grid, spot(J), not dark(J), on_route(J).
draw(circle(node(J), white, 67))  :- not on_grid, spot(J), not dark(J), not on_route(J).

draw(text(node(J), "START", heading))        :- not on_grid, start(J), not finish(J).
draw(text(node(J), "GOAL", heading))         :- not on_grid, finish(J), not start(J).
draw(text(node(J), "START / GOAL", heading)) :- not on_grid, start(J), finish(J).

% --- Junctions, as the cells of a grid. ---

draw(pin(node(J), cell(R, C)))   :- on_grid, cell_at(J, R, C).
draw(circle(node(J), black, 60)) :- on_grid, dark(J).
draw(text(node(J), "S", clue))   :- on_grid, start(J).
draw(text(node(J), "G", clue))   :- on_grid, finish(J).

draw(square(cell(R, C), slategray, 100)) :- on_grid, blocks(Rows, Columns), R = 1..Rows, C = 1..Columns,
                                            not cell_at(_, R, C).

fenced(R, C) :- on_grid, not blocks(_, _), cell_at(_, R, C).
gap(R1, C1, R2, C2; R2, C2, R1, C1) :- door(_, R1, C1, R2, C2), not blocks(_, _).
draw(line(corner(R + D, C), corner(R + D, C + 1), wall)) :- fenced(R, C), D = 0..1, not gap(R + D - 1, C, R + D, C).
draw(line(corner(R, C + D), corner(R + 1, C + D), wall)) :- fenced(R, C), D = 0..1, not gap(R, C + D - 1, R, C + D).

%@ row_name(R): r{R}
%@ column_name(C): c{C}
grid_size(Rows, Columns) :- on_grid, blocks(Rows, Columns).
grid_size(R, C) :- fenced(R, C), not fenced(R + 1, C), not fenced(R, C + 1).
draw(label(cell(R, 1), row_name(R), left))     :- grid_size(Rows, _), R = 1..Rows.
draw(label(cell(1, C), column_name(C), above)) :- grid_size(_, Columns), C = 1..Columns.

% --- Items: a few look like what they are. Any other gets a plain shape by its number. ---

looks_like((scarecrow; scarecrows; "かかし"; "カカシ"; "案山子"), scarecrow).
looks_like((bale; bales; "rice bale"; "rice bales"; "俵"; "米俵"; "たわら"), bale).
looks_like((crow; crows; "カラス"; "からす"; "烏"), crow).

% Rules may add an item that the file does not list.
unlisted(Item) :- passage_item(_, Item, _), not item_number(Item, _).
unlisted(Item) :- junction_item(_, Item, _), not item_number(Item, _).
unlisted(Item) :- need(Item, _), not item_number(Item, _).
ranked(Item, I)     :- item_number(Item, I).
ranked(Item, I + J) :- unlisted(Item), I = #count { Listed : item_number(Listed, _) },
                       J = #count { Other : unlisted(Other), Other <= Item }.

icon(Item, Icon)   :- ranked(Item, I), looks_like(Item, Icon), I <= J : ranked(Other, J), looks_like(Other, Icon).
symbol(Item, Icon) :- icon(Item, Icon).
symbol(Item, I)    :- ranked(Item, I), not icon(Item, _), Item != steps.
symbol(steps, none).

shift(Item, Places) :- item_decimals(Item, Places).
shift(Item, 0)      :- ranked(Item, _), not item_decimals(Item, _).

lying(Way, Item, Sum) :- lane(Id, Way), passage_item(Id, Item, _), Item != steps,
                         Sum = #sum { N : passage_item(Id, Item, N) }.
lying(node(J), Item, Sum) :- spot(J), junction_item(J, Item, _), Item != steps,
                             Sum = #sum { N : junction_item(J, Item, N) }.

% In a small cell, one of something needs no number.
lone(node(J), Item) :- on_grid, lying(node(J), Item, 1), shift(Item, 0).
draw(tally(Place, Symbol, "")) :- lone(Place, Item), symbol(Item, Symbol).
draw(tally(Place, Symbol, decimal(Sum, Places))) :-
    lying(Place, Item, Sum), Sum != 0, not lone(Place, Item), symbol(Item, Symbol), shift(Item, Places).

% --- The legend. Where the rule for a count is changed, only its number is known. ---

%@ exactly(N): exactly {N}
%@ at_least(N): at least {N}
%@ at_most(N): at most {N}
%@ from_to(Least, Most): {Least} to {Most}
%@ asked(how_many): how many?
%@ asked(Aim): the {Aim}
bound(Item, exact, decimal(N, Places)) :- need(Item, N), shift(Item, Places).
bound(Item, least, decimal(N, Places)) :- need_at_least(Item, N), shift(Item, Places).
bound(Item, most, decimal(N, Places))  :- need_at_most(Item, N), shift(Item, Places).

wish(Item, exactly(N))           :- bound(Item, exact, N), rule(exact_count, intact).
wish(Item, N)                    :- bound(Item, exact, N), rule(exact_count, changed).
wish(Item, at_least(N))          :- bound(Item, least, N), not bound(Item, most, _), rule(count_range, intact).
wish(Item, at_most(N))           :- bound(Item, most, N), not bound(Item, least, _), rule(count_range, intact).
wish(Item, from_to(Least, Most)) :- bound(Item, least, Least), bound(Item, most, Most), rule(count_range, intact).
wish(Item, N)                    :- bound(Item, (least; most), N), rule(count_range, changed).
wish(Item, asked(What))          :- item_asked(Item, What), not need(Item, _) : What = how_many.

%@ wanted(Item, Wish): {Item}: {Wish}
%@ found(Entry, N): {Entry} (found {N})
entry(Item, wanted(Item, Wish)) :- wish(Item, Wish).
entry(Item, Item)               :- ranked(Item, _), not wish(Item, _).

draw(legend((1, I), Symbol, Entry)) :- entry(Item, Entry), ranked(Item, I), symbol(Item, Symbol), not showing_answer.
draw(legend((1, I), Symbol, found(Entry, decimal(Sum, Places)))) :-
    entry(Item, Entry), ranked(Item, I), symbol(Item, Symbol), shift(Item, Places), showing_answer,
    Sum = #sum { N, passage, Id : walked(Id), passage_item(Id, Item, N);
                 N, junction, J : trodden(_, J, _), junction_item(J, Item, N) }.

%@ pass(J): pass {J}
draw(legend((2, 0), none, "pass every junction")) :- visits_all, rule(must_visit, intact).
draw(legend((2, J), none, pass(J)))               :- visits_only(J), rule(must_visit, intact).
draw(legend((3, 1), answer, route))                         :- showing_answer.
draw(legend((3, 2), stray, "walked, but not on the route")) :- draw(road(_, stray)).
