% Facts   lamp(L, Room)   door(From, To)    light goes through a door one way
% Shows   on(L)   off(L)   bright(Room)

% Your four rules here.

#show on/1.
#show off/1.
#show bright/1.
