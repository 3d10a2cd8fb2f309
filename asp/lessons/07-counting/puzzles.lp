junction(a; b). passage(1, a, b).

junction(a; b). passage(1..4, a, b).

junction(a; b; c; d). passage(1, a, b). passage(2, b, c). passage(3, c, a). passage(4, c, d). passage(5, d, a).
