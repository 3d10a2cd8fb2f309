"""Seeded puzzles to measure with. Each is a puzzle file's data."""

import math
import random
from collections import Counter
from typing import Any

Data = dict[str, Any]

SIZES = (100, 196, 400, 900, 2500)
STYLES = ("greedy", "wander")


def grid_pairs(side: int) -> list[tuple[int, int]]:
    across = [(cell, cell + 1) for cell in range(1, side * side + 1) if cell % side]
    return sorted(across + [(cell, cell + side) for cell in range(1, side * side - side + 1)])


def grid(side: int) -> Data:
    passages = [{"from": a, "to": b} for a, b in grid_pairs(side)]
    return {"kind": "maze", "start": 1, "goal": side * side, "passages": passages}


def maze(junctions: int, style: str, seed: int) -> Data:
    """A square grid with about three passages a junction, and counts taken from a hidden route.

    A "wander" route turns at random. A "greedy" one seeks bales and shuns scarecrows, so few others match it.
    """
    rng = random.Random(f"{junctions} {style} {seed}")
    while True:
        pairs = rng.sample(grid_pairs(math.isqrt(junctions)), junctions * 3 // 2)
        passages = [{"from": a, "to": b, "items": _items(rng)} for a, b in sorted(pairs)]
        if route := _hidden_route(passages, junctions, style, rng):
            needs = {
                item: sum(each["items"].get(item, 0) for each in route) for item in ("scarecrow", "bale")
            }
            return {"kind": "maze", "start": 1, "goal": junctions, "items": needs, "passages": passages}


def _items(rng: random.Random) -> dict[str, int]:
    amounts = {
        "scarecrow": rng.choices((0, 1, 2), (65, 17, 18))[0],
        "bale": rng.choices((0, 1, 2, 3), (50, 22, 18, 10))[0],
    }
    return {item: amount for item, amount in amounts.items() if amount}


def _hidden_route(passages: list[Data], goal: int, style: str, rng: random.Random) -> list[Data]:
    exits: dict[int, list[tuple[int, Data]]] = {}
    for passage in passages:
        exits.setdefault(passage["from"], []).append((passage["to"], passage))
        exits.setdefault(passage["to"], []).append((passage["from"], passage))

    def appeal(way: tuple[int, Data]) -> float:
        items = way[1]["items"]
        return rng.random() + (items.get("bale", 0) - 2 * items.get("scarecrow", 0)) * (style == "greedy")

    trail: list[tuple[int, Data]] = [(1, {})]
    seen = {1}
    while trail and trail[-1][0] != goal:
        if ways := [way for way in exits.get(trail[-1][0], ()) if way[0] not in seen]:
            trail.append(max(ways, key=appeal))
            seen.add(trail[-1][0])
        else:
            trail.pop()
    return [passage for _, passage in trail[1:]]


def rooms(side: int, seed: int, count: int | None = None) -> str:
    """A drawn maze of corridors with no loops, into which some open rooms are cut."""
    rng, floor, trail = random.Random(seed), {(1, 1)}, [(1, 1)]
    while trail:
        row, column = trail[-1]
        ways = [(row + down, column + right) for down, right in ((0, 2), (2, 0), (0, -2), (-2, 0))]
        if ways := [way for way in ways if way not in floor and 0 < min(way) <= max(way) < side]:
            trail.append(way := rng.choice(ways))
            floor |= {way, ((row + way[0]) // 2, (column + way[1]) // 2)}
        else:
            trail.pop()
    for _ in range(side * side // 400 if count is None else count):
        top, left, size = rng.randrange(1, side - 10), rng.randrange(1, side - 10), rng.randint(4, 9)
        floor |= {(top + down, left + right) for down in range(size) for right in range(size)}
    marks = dict.fromkeys(floor, ".") | {(1, 1): "S", (side - 2, side - 2): "G"}
    return "".join("".join(marks.get((r, c), "#") for c in range(side)) + "\n" for r in range(side))


def row(people: int, seed: int) -> Data:
    """A row in which everyone faces as the rules ask."""
    rng = random.Random(seed)
    lies = [rng.random() < 0.4 for _ in range(people)]
    first, last = lies.index(True), people - 1 - lies[::-1].index(True)
    faces = {}
    for index, lying in enumerate(lies):
        honest = [
            side for side, has_liar in (("left", first < index), ("right", last > index)) if has_liar
        ] or ["front"]
        faces[f"P{index}"] = rng.choice(
            [way for way in ("left", "right", "front") if (way in honest) != lying]
        )
    return {"kind": "liars", "people": list(faces), "faces": faces}


def variations(junctions: int, seed: int) -> dict[str, Data]:
    """One maze, with its two exact counts, and the same with each further demand."""
    plain, rng = maze(junctions, "wander", seed), random.Random(seed)
    passages = [each | {"one_way": rng.random() < 0.05} for each in plain["passages"]]
    side = math.isqrt(junctions)
    crossings = Counter(each[end] for each in passages for end in ("from", "to"))
    middle, corner = (
        next(each for each in range(near, junctions) if crossings[each] == 4)
        for near in (junctions // 2 + side // 2, junctions - 4 * side + 3)
    )
    return {
        "nothing more": plain,
        "5% of passages one-way": plain | {"passages": passages},
        "a round trip": plain | {"start": middle, "goal": middle},
        "a far `visit`": plain | {"visit": [corner]},
    }


def all_joined(junctions: int) -> Data:
    passages = [{"from": a, "to": b} for b in range(1, junctions + 1) for a in range(1, b)]
    return {"kind": "maze", "start": 1, "goal": 2, "passages": passages}
