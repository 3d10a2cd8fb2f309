wage(a, 1). wage(b, 2). street(a, b).

wage(a, 2). wage(b, 3). wage(c, 2). street(a, b). street(b, c).

wage(a, 1). wage(b, 3). wage(c, 1). street(b, a). street(b, c).

wage(a, 1). wage(b, 1). wage(c, 1). street(a, b). street(b, c). street(c, a).

wage(a, 4).

wage(1, 3). wage(2, 2). wage(3, 2). wage(4, 5). wage(5, 1). wage(6, 2). street(1, 2). street(2, 3). street(3, 4). street(4, 5). street(4, 1). street(6, 4).
