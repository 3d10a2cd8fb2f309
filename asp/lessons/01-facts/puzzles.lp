passage(gate, pond).

passage(gate, pond). passage(mill, pond).

passage(a, b). passage(b, c). passage(c, a). passage(d, e).

passage(a, a). passage(a, b). passage(b, a).

passage(1..4, 5). passage(5, 6..9). passage(9, 1).
