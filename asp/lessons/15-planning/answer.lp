% Facts   start(Room)   door(A, B)   wanted(Room)   steps(N)
% Shows   walk(Room, T)   paint(T)

step(1..N) :- steps(N).
at(Room, 0) :- start(Room).

1 { walk(To, T) : at(From, T - 1), door(From, To); paint(T) } 1 :- step(T).

at(Room, T)      :- walk(Room, T).
painted(Room, T) :- paint(T), at(Room, T - 1).

%@ goal: In the end, {Room} must be painted.
:- wanted(Room), steps(N), not painted(Room, N).

at(Room, T)      :- at(Room, T - 1), step(T), not walk(_, T).
painted(Room, T) :- painted(Room, T - 1), step(T).

#show walk/2.
#show paint/1.
