weight(apple, 2). weight(pear, 2). wanted(4).

weight(apple, 2). weight(pear, 2). wanted(2).

weight(a, 1). weight(b, 1). weight(c, 2). weight(d, 3). wanted(4).
