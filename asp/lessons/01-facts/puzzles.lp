passage(gate, pond).

passage(gate, pond). passage(mill, pond).

passage(a, b). passage(b, c). passage(c, a). passage(d, e).
