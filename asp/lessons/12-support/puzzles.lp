lamp(a, hall).

lamp(a, hall). door(hall, den).

lamp(a, hall). door(den, loft). door(loft, den).

lamp(a, hall). lamp(b, hall). door(den, hall).

lamp(a, 1). lamp(b, 4). door(1, 2). door(2, 3). door(3, 2). door(3, 5). door(4, 3). door(6, 4).
