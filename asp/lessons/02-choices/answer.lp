% Facts   person(P)
% Shows   faces(P, Direction)

direction(left). direction(right). direction(front).

%@ one_direction: {P} must face exactly one direction.
1 { faces(P, Direction) : direction(Direction) } 1 :- person(P).

#show faces/2.
