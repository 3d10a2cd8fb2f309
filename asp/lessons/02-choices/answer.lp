% Facts   person(P)
% Shows   faces(P, Direction)

direction(left). direction(right). direction(front).

1 { faces(P, Direction) : direction(Direction) } 1 :- person(P).

#show faces/2.
