region(a). region(b). border(a, b).

region(a). region(b). region(c). border(a, b). border(c, b).

region(1..4). border(1, 2). border(2, 3). border(3, 1). border(3, 4).

region(a). region(b).

region(wa; nt; sa; qld; nsw; vic; tas). border(wa, (nt; sa)). border(nt, (sa; qld)). border((qld; nsw; vic), sa). border(qld, nsw). border(nsw, vic).

region(1..4). border(1, 2..4). border(2, 3..4). border(3, 4).
