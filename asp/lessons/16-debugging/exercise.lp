% Facts   button(From, To)   start(Floor)   target(Floor)   parcel(Floor)   steps(N)
% Shows   ride(Floor, T)   load(T)   parcel_at(Floor, T)

step(1..N) :- steps(N).
lift_at(Floor, 0)   :- start(Floor).
parcel_at(Floor, 0) :- parcel(Floor).

1 { ride(To, T) : lift_at(From, T - 1), button(From, To); load(T) } 1 :- step(T).

lift_at(Floor, T) :- ride(Floor, T).
lift_at(Floor, T) :- lift_at(Floor, T - 1), step(T), not ride(_, T).

%@ within_reach: The parcel can be loaded at step {T} only where the lift is.
:- load(T), lift_at(Floor, T - 1), not parcel_at(Floor, T - 1).

aboard(T) :- load(T).

parcel_at(Floor, T) :- lift_at(Floor, T), step(T).
parcel_at(Floor, T) :- parcel_at(Floor, T - 1), step(T), not aboard(T).

%@ delivered: In the end, the parcel must be on floor {Floor}.
:- target(Floor), steps(N), not parcel_at(Floor, N).

#show ride/2.
#show load/1.
#show parcel_at/2.
