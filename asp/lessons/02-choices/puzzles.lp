person(ann).

person(ann). person(bo).

person(ann). person(bo). person(cy).

person(1..5).
