"""A maze as the shortcuts see it: some of its passages, in whole numbers, and numbered from 0."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from pyrunner.puzzles.maze.facts import junctions_on
from pyrunner.puzzles.maze.model import Maze

Way = tuple[int, int]
"""A passage, and the junction at its other end."""


class Item(NamedTuple):
    name: str
    least: int | None
    most: int | None
    aim: str | None
    on_passage: list[int]
    at_junction: list[int]


@dataclass(frozen=True)
class Network:
    names: list[str]
    numbers: list[int]
    """What the maze calls each passage."""
    ends: list[tuple[int, int]]
    one_way: frozenset[int]
    start: int
    goals: tuple[int, ...]
    visit: tuple[int, ...]
    items: list[Item]
    """Those that the puzzle asks something of."""

    @cached_property
    def leaving(self) -> list[list[Way]]:
        """The ways on from each junction. A route never leaves a goal, or goes back to the start."""
        ways: list[list[Way]] = [[] for _ in self.names]
        for passage, (a, b) in enumerate(self.ends):
            for here, there in ((a, b),) if passage in self.one_way else ((a, b), (b, a)):
                if here not in self.goals and there != self.start:
                    ways[here].append((passage, there))
        return ways

    @cached_property
    def arriving(self) -> list[list[Way]]:
        ways: list[list[Way]] = [[] for _ in self.names]
        for here, own in enumerate(self.leaving):
            for passage, there in own:
                ways[there].append((passage, here))
        return ways


def network_of(maze: Maze, numbers: list[int]) -> Network:
    names, passages = junctions_on(maze, numbers), list(map(maze.passage, numbers))
    index = {name: number for number, name in enumerate(names)}
    items = [
        Item(
            item,
            None if need.least is None else maze.in_facts(need.least, item),
            None if need.most is None else maze.in_facts(need.most, item),
            need.aim,
            [maze.in_facts(maze.amount(each, item), item) for each in passages],
            [maze.in_facts(maze.junctions[name].items.get(item, 0), item) for name in names],
        )
        for item, need in maze.needs.items()
        if need.aim or need.least is not None or need.most is not None
    ]
    return Network(
        names,
        numbers,
        [(index[each.source], index[each.target]) for each in passages],
        frozenset(number for number, each in enumerate(passages) if each.one_way),
        index[maze.start],
        tuple(index[name] for name in maze.goals),
        tuple(index[name] for name in maze.visit),
        items,
    )


class Reached(NamedTuple):
    cost: float
    passage: int
    before: int
    """Both are -1 where the search began."""


def cheapest(
    ways: list[list[Way]], sources: Iterable[int], cost: Callable[[int, int, int], float], until: int = -1
) -> dict[int, Reached]:
    """Dijkstra's search. `cost` takes a passage and its two ends. Of two equal ways, it takes fewer steps."""
    reached: dict[int, Reached] = {}
    waiting: list[tuple[float, int, int, int, int]] = [(0, 0, each, -1, -1) for each in sorted(sources)]
    while waiting and until not in reached:
        total, steps, here, by, before = heappop(waiting)
        if here not in reached:
            reached[here] = Reached(total, by, before)
            for passage, there in ways[here]:
                if there not in reached:
                    heappush(waiting, (total + cost(passage, here, there), steps + 1, there, passage, here))
    return reached
