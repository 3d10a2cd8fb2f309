start(a). leads(a, b). leads(b, a). limit(2).

start(a). leads(a, b). leads(b, c). leads(c, a). limit(7).

start(a). leads(a, a). limit(0).

start(a). leads(b, a). leads(a, c). leads(a, d). leads(d, e). limit(3).

start(a). leads(a, b). leads(b, a). limit(120).
