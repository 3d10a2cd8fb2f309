% River crossing: everyone must get to the far bank, in a small boat, and nobody may be eaten.
% pyrunner raises the constant trips until there is an answer. In stock clingo, set it with -c.
%
% Facts   listed(travellers, Index, Who)
%         rower(Who)   room(N)   eats(A, B)   before(A, B)     from the clues below
% Shows   cross(Trip, Who)                                     odd trips go over, and even ones come back

#defined listed/3.  #defined rower/1.  #defined room/1.  #defined eats/2.  #defined before/2.

%@ rower(Who): {Who} [rows|can row] [|the boat]
%@ room(N): the boat [holds|takes|carries] [|at most|up to] {N}
%@ eats(A, B): {A} [eats|eat|would eat|will eat|cannot be left with|cannot be left alone with] {B}
%@ before(A, B): {A} [crosses|cross|must cross] before {B}

#const trips = 7.

trip(1..trips).
traveller(Who) :- listed(_, _, Who).

goes(T, near, far) :- trip(T), T \ 2 = 1.
goes(T, far, near) :- trip(T), T \ 2 = 0.

% --- Choose: anyone might be in the boat on any trip. ---

%@ cross(T, Who): {Who} is in the boat on trip {T}
%@ not cross(T, Who): {Who} is not in the boat on trip {T}
{ cross(T, Who) } :- trip(T), traveller(Who).

% --- Effects: who is on which bank after each trip. Whoever does not cross stays put. ---

%@ at(T, Who, Bank): {Who} is on the {Bank} bank after trip {T}
at(0, Who, near) :- traveller(Who).
at(T, Who, To)   :- cross(T, Who), goes(T, _, To).
at(T, Who, Bank) :- at(T - 1, Who, Bank), trip(T), not cross(T, Who).

% --- Test. ---

%@ same_bank: {Who} needs to be on the {From} bank to take trip {T}.
:- cross(T, Who), goes(T, From, _), not at(T - 1, Who, From).

%@ rower: Trip {T} needs someone who can row.
:- trip(T), #count { Who : cross(T, Who), rower(Who) } < 1.

%@ room: The boat holds at most {N} on trip {T}.
:- trip(T), room(N), #count { Who : cross(T, Who) } > N.

%@ nobody_eaten: After trip {T}, {A} cannot be left with {B} and no other rower.
:- eats(A, B), trip(T), at(T, A, Bank), at(T, B, Bank), not at(T, Who, Bank) : rower(Who), Who != A, Who != B.

%@ before: If {B} is in the boat on trip {T}, {A} must have been on an earlier trip.
:- before(A, B), cross(T, B), not cross(Earlier, A) : trip(Earlier), Earlier < T.

%@ all_across: In the end, {Who} must be on the far bank.
:- traveller(Who), not at(trips, Who, far).

%@ names: The room in the boat must be a number, and {N} is not.
:- room(N), traveller(N).

#show cross/2.
