weight(apple, 2). weight(pear, 2). wanted(4).

weight(apple, 2). weight(pear, 2). wanted(2).

weight(a, 1). weight(b, 1). weight(c, 2). weight(d, 3). wanted(4).

weight(a, 3). wanted(0).

weight(a, 2). weight(b, 4). wanted(5).

weight(a, 12). weight(b, 7). weight(c, 7). weight(d, 5). weight(e, 19). weight(f, 1). weight(g, 12). weight(h, 30). wanted(31).
