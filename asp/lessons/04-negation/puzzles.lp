person(ann).

person(ann). person(bo). accuses(ann, bo).

person(ann). accuses(ann, ann).

person(a). person(b). person(c). accuses(a, b). accuses(c, b).
