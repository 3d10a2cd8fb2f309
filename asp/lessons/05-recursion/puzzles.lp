position(a, 1). position(b, 2).

position(a, 1). position(b, 2). position(c, 3).

position(e, 1). position(c, 2). position(a, 3). position(d, 4). position(b, 5).
