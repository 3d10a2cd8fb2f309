% Facts   lamp(L, Room)   door(From, To)    light goes through a door one way
% Shows   on(L)   off(L)   bright(Room)

on(L)  :- lamp(L, _), not off(L).
off(L) :- lamp(L, _), not on(L).

bright(Room) :- lamp(L, Room), on(L).
bright(To)   :- bright(From), door(From, To).

#show on/1.
#show off/1.
#show bright/1.
