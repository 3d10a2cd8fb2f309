person(ann).

person(ann). person(bo). accuses(ann, bo).

person(ann). accuses(ann, ann).

person(a). person(b). person(c). accuses(a, b). accuses(c, b).

person(a). person(b). accuses(b, a).

person(1..7). accuses(1, 2). accuses(3, 2). accuses(3, 4). accuses(4, 1). accuses(6, 5).

person(1..3). accuses(1, 2). accuses(2, 3). accuses(3, 1).
