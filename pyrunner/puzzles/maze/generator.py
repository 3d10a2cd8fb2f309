"""Makes mazes like the newspaper's. Only the rules in force say what the answers are."""

import math
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

from pyrunner.language.grammar import quantity
from pyrunner.language.messages import gettext
from pyrunner.puzzles.formats.tables import Data
from pyrunner.puzzles.generators import Bench
from pyrunner.puzzles.maze.model import MazeAnswer

_COUNTED = ("scarecrow", "bale")
_ROUTES_TO_CHOOSE_FROM = 150
_LAYOUTS = 5
_RIVALS = 12
_ROUNDS = 80
_ROOMY = 40
_FEW = 4


def generate(rng: Random, size: int, _style: str, bench: Bench) -> Iterator[Data]:
    """Mazes with one answer, each a little easier than the one before."""
    for _ in range(_LAYOUTS):
        data = _layout(rng, size)
        routes: list[MazeAnswer] = [
            each for each in bench.solve(data, _ROUTES_TO_CHOOSE_FROM) if each.is_route
        ]
        if len(routes) >= min(100, 2 ** (size / 4)):  # The counts should have many routes to rule out.
            break
    else:
        return
    route = rng.choice(
        sorted(routes, key=lambda each: abs(len(each.route) - 0.65 * size))[: len(routes) // 4 + 1]
    )
    if not all(route.items.values()) or route.items["bale"] < size // 6:
        return
    on_route = [data["passages"][number - 1]["items"] for number in route.passages]
    if size > _ROOMY:
        # Among so many routes, only a count near the least possible can single one out.
        for items in [each for each in on_route if "scarecrow" in each][_FEW:]:
            del items["scarecrow"]
    data["items"].update({item: sum(each.get(item, 0) for each in on_route) for item in _COUNTED})
    scarecrows, bales = (quantity(str(data["items"][item]), item) for item in _COUNTED)
    data["story"] = gettext(
        "Walk from the start to the goal past exactly {scarecrows} and {bales}, never passing a place"
        " twice. How many crows do you meet?",
        scarecrows=scarecrows,
        bales=bales,
    )
    unused = [number for number in range(1, len(data["passages"]) + 1) if number not in route.passages]
    for _ in range(_ROUNDS):
        answers = [answer.passages for answer in bench.solve(data, _RIVALS)]
        if answers == [route.passages]:
            yield data
            # Items off the route leave its totals alone, and rule wrong turns out sooner.
            burdened = rng.sample(unused, math.ceil(len(unused) / 2))
        elif rivals := Counter(number for passages in answers for number in passages if number in unused):
            burdened = [number for number, _ in rivals.most_common(1 + size // 30 + size // _ROOMY * 4)]
        else:
            return
        for number in burdened:
            items = data["passages"][number - 1]["items"]
            item = rng.choice((*_COUNTED, "scarecrow"))
            items[item] = items.get(item, 0) + 1


def _layout(rng: Random, size: int) -> Data:
    """A jiggled grid with some diagonals, thinned to about three passages a junction. Nothing crosses."""
    # A last row of one would leave the goal with a single way in.
    columns = min(range(2, size), key=lambda each: (size % each == 1, abs(each - math.sqrt(1.3 * size))))
    cells = {(index % columns, index // columns): index + 1 for index in range(size)}
    pairs = []
    for (x, y), here in cells.items():
        pairs += [(here, cells[there]) for there in ((x + 1, y), (x, y + 1)) if there in cells]
        ends = rng.choice((((x, y), (x + 1, y + 1)), ((x + 1, y), (x, y + 1))))
        if all(end in cells for end in ends) and (rng.random() < 0.25 or (x + 1, y + 1) not in cells):
            pairs.append((cells[ends[0]], cells[ends[1]]))
    degrees = Counter(end for pair in pairs for end in pair)
    for pair in rng.sample(pairs, len(pairs)):
        if len(pairs) > 1.45 * size and min(degrees[end] for end in pair) > 2:
            pairs.remove(pair)
            degrees.subtract(pair)

    def items() -> dict[str, int]:
        odds = {"scarecrow": (60, 24, 16), "bale": (45, 27, 17, 11), "crow": (68, 24, 8)}
        amounts = {item: rng.choices(range(len(weights)), weights)[0] for item, weights in odds.items()}
        return {item: amount for item, amount in amounts.items() if amount}

    def near(*point: int) -> list[Any]:
        return [
            round(1.35 * point[0] + rng.uniform(-0.12, 0.12), 2),
            round(point[1] + rng.uniform(-0.12, 0.12), 2),
        ]

    return {
        "kind": "maze",
        "title": gettext("Scarecrows and bales"),
        "story": "",
        "start": 1,
        "goal": size,
        "passages": [{"from": a, "to": b, "items": items()} for a, b in sorted(pairs)],
        "items": dict.fromkeys((*_COUNTED, "crow"), "?"),
        "junctions": {str(name): {"at": near(*cell)} for cell, name in cells.items()},
    }
