start(s). goal(g). passage(1, s, a). passage(2, g, a).

start(s). goal(g). passage(1, s, g). passage(2, a, b). passage(3, b, c). passage(4, c, a).

start(s). goal(g). passage(1, s, g). passage(2, a, b). passage(3, b, c). passage(4, c, a). passage(5, s, a). passage(6, b, g).

start(s). goal(g). passage(1, s, g). passage(2, a, b). passage(3, b, a).

start(1). goal(9). passage(1, 1, 2). passage(2, 3, 2). passage(3, 4, 5). passage(4, 5, 6). passage(5, 8, 7). passage(6, 8, 9). passage(7, 1, 4). passage(8, 7, 4). passage(9, 2, 5). passage(10, 5, 8). passage(11, 6, 3). passage(12, 6, 9).

start(s). goal(g). passage(1, s, a). passage(2, a, b). passage(3, a, b). passage(4, b, g).

start(s). goal(g). passage(1, s, g). passage(2, s, g).
