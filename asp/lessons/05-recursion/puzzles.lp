position(a, 1). position(b, 2).

position(a, 1). position(b, 2). position(c, 3).

position(e, 1). position(c, 2). position(a, 3). position(d, 4). position(b, 5).

position(a, 1).

position(h, 1). position(b, 2). position(f, 3). position(a, 4). position(g, 5). position(c, 6). position(e, 7). position(d, 8).
