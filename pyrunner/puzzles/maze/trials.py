"""Tiny mazes to grade rules on: some made to expose a classic mistake, and some at random."""

import random
from collections.abc import Iterator
from itertools import islice

from pyrunner.puzzles.formats.tables import Data


def _maze(passages: str, goal: int, at: dict[int, int] | None = None, start: int = 1, **needs: int) -> Data:
    """Passages are written "1-2", or "1-2:3" with three coins, or "1-2:3:1" with a key as well."""
    listed: list[Data] = []
    for word in passages.split():
        ends, *amounts = word.split(":")
        items = {
            item: int(amount) for item, amount in zip(("coin", "key"), amounts, strict=False) if int(amount)
        }
        listed.append({**dict(zip(("from", "to"), map(int, ends.split("-")), strict=True)), "items": items})
    junctions = {str(name): {"items": {"coin": amount}} for name, amount in (at or {}).items()}
    present = {item for each in (*listed, *junctions.values()) for item in each["items"]}
    items_asked = {
        **dict.fromkeys(sorted(present), "?"),
        **{item: need for item, need in needs.items() if item in present},
    }
    return {"start": start, "goal": goal, "passages": listed, "junctions": junctions, "items": items_asked}


def trials(_: object = None) -> list[Data]:
    return sorted(_mazes(), key=lambda data: len(data["passages"]))


def _mazes() -> Iterator[Data]:
    yield _maze("1-2", 2)
    yield _maze("2-1", 2)  # A passage leads both ways.
    yield _maze("1-2 3-4", 4)
    yield _maze("1-2 2-3", 2)  # Past the goal, or before the start.
    yield _maze("1-2 2-3", 3, start=2)
    yield _maze("1-2 2-3 2-4", 3)  # A dead end.
    yield _maze("1-2 3-4", 2)
    yield _maze("1-2:1 1-2:2", 2, coin=2)
    yield _maze("1-2 1-2", 2)
    yield _maze("1-2 2-3 1-3", 3)
    yield _maze("1-2:1", 2, coin=0)
    yield _maze("1-2:1", 2, coin=2)
    yield _maze("1-2:2 2-3:2", 3, coin=4)  # Equal amounts.
    yield _maze("1-2:1:2", 2, coin=1, key=2)
    yield _maze("1-2 2-3", 3, {2: 1}, coin=1)  # A junction's items count once, at the ends too.
    yield _maze("1-2", 2, {1: 1, 2: 1}, coin=2)
    yield _maze("1-2:1", 2, {1: 1}, coin=2)  # Passage 1 is not junction 1.
    yield _maze("1-2 2-3 1-3", 3, {2: 1}, coin=0)
    yield _maze("1-2 3-4:1 4-5 5-3 1-3", 2, coin=1)  # A detached loop.
    yield _maze("1-2 2-3 2-4:1 4-5 5-2", 3, coin=1)  # A loop through the route, the start and the goal.
    yield _maze("1-2 1-3:1 3-4 4-1", 2, coin=1)
    yield _maze("1-2 2-3:1 3-4 4-2", 2, coin=1)
    yield _maze(" ".join(f"{each}-{each + 1}" for each in range(1, 13)), 13)  # Longer than a hopeful bound.
    yield from islice(drafts(random.Random(0)), 6)


def drafts(rng: random.Random, _: object = None) -> Iterator[Data]:
    """With parallel passages, and both items anywhere. The counts are often those of some passages."""
    while True:
        size = rng.randint(2, 6)
        pairs = [rng.sample(range(1, size + 1), 2) for _ in range(rng.randint(size - 1, size + 3))]
        names = sorted({end for pair in pairs for end in pair})
        passages = [{"from": a, "to": b, "items": _items(rng)} for a, b in pairs]
        junctions = {
            str(name): {"items": items} for name in names if rng.random() < 0.4 and (items := _items(rng))
        }
        holders: list[Data] = [*passages, *junctions.values()]
        taken = [each for each in holders if rng.random() < 0.5]
        needs = {
            item: sum(each["items"].get(item, 0) for each in taken) if rng.random() < 0.6 else "?"
            for item in sorted({item for each in holders for item in each["items"]})
        }
        start, goal = rng.sample(names, 2)
        yield {"start": start, "goal": goal, "passages": passages, "junctions": junctions, "items": needs}


def _items(rng: random.Random) -> dict[str, int]:
    return {item: rng.randint(1, 3) for item in ("coin", "key") if rng.random() < 0.35}
