% A twist for vault.toml: the door opens only for someone who has been to the key.

has_key(key) :- visited(key).
has_key(To)  :- has_key(From), step(From, To).

%@ key_first: The route may pass the door only after the key.
:- visited(door), not has_key(door).
