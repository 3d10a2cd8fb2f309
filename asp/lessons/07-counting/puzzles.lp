junction(a; b). passage(1, a, b).

junction(a; b). passage(1..4, a, b).

junction(a; b; c; d). passage(1, a, b). passage(2, b, c). passage(3, c, a). passage(4, c, d). passage(5, d, a).

junction(a; b). passage(1..7, a, b).

junction(0..6). passage(1, 0, 1). passage(2, 0, 2). passage(3, 3, 0). passage(4, 0, 4). passage(5, 5, 0). passage(6, 0, 6). passage(7, 1, 2). passage(8, 3, 4). passage(9, 5, 6). passage(10, 2, 3).
