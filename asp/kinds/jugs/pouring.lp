% What a pour does. The rules and the picture both read this.
%
% Facts     jug(Jug, Size)   full(Jug, Litres)
% Uses      step(Step)   pour(Step, From, To)
% Derives   holds(Step, Jug, Litres)   moves(Step, From, Had, To, Has, Litres)   in_all(Litres)

#defined jug/2.  #defined full/2.

%@ holds(Step, Jug, Litres): {Jug} has {Litres} L after step {Step}
holds(0, Jug, Litres) :- full(Jug, Litres).
holds(0, Jug, 0)      :- jug(Jug, _), not full(Jug, _).

in_all(All) :- All = #sum { Litres, Jug : full(Jug, Litres) }.

% A pour goes on until the first jug is empty, or the second is full.
moves(Step, From, Had, To, Has, Litres) :- pour(Step, From, To), holds(Step - 1, From, Had), holds(Step - 1, To, Has),
                                           jug(To, Size), Litres = #min { Had;  Size - Has },
                                           in_all(All), Had + Has <= All, Has <= Size.

holds(Step, From, Had - Litres) :- moves(Step, From, Had, _, _, Litres).
holds(Step, To, Has + Litres)   :- moves(Step, _, _, To, Has, Litres).

% The other jugs stay as they were.
holds(Step, Jug, Had) :- holds(Step - 1, Jug, Had), step(Step), not pour(Step, Jug, _), not pour(Step, _, Jug).
