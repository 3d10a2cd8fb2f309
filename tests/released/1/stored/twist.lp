%@ via_three: The route must pass 3.
:- not visited(3).
