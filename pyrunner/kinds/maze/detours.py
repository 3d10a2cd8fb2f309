"""The facts that detours.lp needs: how far each junction is from the goal."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from pyrunner.kinds.maze.model import Maze
from pyrunner.program.terms import term


class _Way(NamedTuple):
    number: int
    source: str
    target: str


def facts(maze: Maze, items: Sequence[str]) -> Iterator[str]:
    """The first item is the one whose direct route is tried first."""
    arriving: dict[str, list[_Way]] = {name: [] for name in maze.junctions}
    for number, passage in maze.numbered.items():
        ends = [(passage.source, passage.target), *[(passage.target, passage.source)] * (not passage.one_way)]
        for source, target in ends:
            if source != maze.goal and target != maze.start:
                arriving[target].append(_Way(number, source, target))
    names = {name: term(name) for name in maze.junctions}
    for item in items:
        distance, onward = _distances(maze, item, arriving)
        if maze.start not in distance:
            return
        ways = [way for name in distance for way in arriving[name]]
        if item == items[0]:
            yield from (f"way({number},{names[source]},{names[target]})." for number, source, target in ways)
            here = maze.start
            while way := onward[here]:
                yield f"direct({way.number},{names[here]})."
                here = way.target
        least = distance[maze.start] + maze.junctions[maze.start].items.get(item, 0)
        yield f"least_total({term(item)},{least})."
        if (most := maze.needs[item].most) is not None:
            yield f"spare({term(item)},{most - least})."
        for way in ways:
            if detour := _cost(maze, item, way) + distance[way.target] - distance[way.source]:
                yield f"detour({term(item)},{way.number},{names[way.source]},{detour})."


def _cost(maze: Maze, item: str, way: _Way) -> int:
    return maze.amount(maze.passage(way.number), item) + maze.junctions[way.target].items.get(item, 0)


def _distances(
    maze: Maze, item: str, arriving: dict[str, list[_Way]]
) -> tuple[dict[str, int], dict[str, _Way | None]]:
    """From each junction that can reach the goal: the least total on the way there, and the first step."""
    distance: dict[str, int] = {}
    onward: dict[str, _Way | None] = {}
    waiting: list[tuple[int, int, str, _Way | None]] = [(0, 0, maze.goal, None)]
    while waiting:
        total, steps, here, by = heappop(waiting)
        if here not in distance:
            distance[here], onward[here] = total, by
            for way in arriving[here]:
                heappush(waiting, (total + _cost(maze, item, way), steps + 1, way.source, way))
    return distance, onward
