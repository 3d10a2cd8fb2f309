start(s). goal(g). passage(1, s, a). passage(2, g, a).

start(s). goal(g). passage(1, s, g). passage(2, a, b). passage(3, b, c). passage(4, c, a).

start(s). goal(g). passage(1, s, g). passage(2, a, b). passage(3, b, c). passage(4, c, a). passage(5, s, a). passage(6, b, g).
