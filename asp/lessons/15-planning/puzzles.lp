start(a). wanted(a). steps(2).

start(a). door(a, b). wanted(a; b). steps(3).

start(a). door(a, b). wanted(a). steps(2).

start(a). door(a, b). door(a, c). wanted(b; c). steps(4).

start(a). door(a, b). door(b, a). door(b, c). wanted(a; c). steps(5).

start(a). door(a, b). wanted(b). steps(4).
