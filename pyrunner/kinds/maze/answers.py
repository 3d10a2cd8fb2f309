"""Chosen passages, read as a route. Edited rules may choose anything, so nothing is assumed of them."""

import re
from collections import defaultdict
from collections.abc import Iterable

from pyrunner.base.frozen import FrozenDict
from pyrunner.base.text import natural_order
from pyrunner.kinds.maze.model import Maze, MazeAnswer
from pyrunner.program.program import Atoms

_NUMBERED = re.compile(r"(walked|route_sets_out)\(([1-9][0-9]*)\)")

Exits = dict[str, list[int]]


def read_answer(maze: Maze, atoms: Atoms) -> MazeAnswer:
    chosen, first, other = [], None, []
    for atom in atoms:
        found = _NUMBERED.fullmatch(atom)
        if not found or int(found[2]) > len(maze.passages):
            other.append(atom)
        elif found[1] == "walked":
            chosen.append(int(found[2]))
        else:
            first = int(found[2])
    chosen.sort()
    exits = exits_of(maze, chosen)
    route, walked = _follow(maze, exits, maze.start, first)
    is_route = bool(walked) and route[-1] == maze.goal and len(walked) == len(chosen)
    return MazeAnswer(
        passages=tuple(chosen),
        route=tuple(route),
        route_passages=tuple(walked),
        items=FrozenDict((item, total(maze, item, chosen)) for item in maze.needs),
        loops=() if is_route else _loops(maze, exits, route),
        is_route=is_route and not any(atom.startswith("walked(") for atom in other),
        other_atoms=tuple(sorted(other, key=natural_order)),
    )


def exits_of(maze: Maze, numbers: Iterable[int]) -> Exits:
    exits: Exits = defaultdict(list)
    for number in numbers:
        passage = maze.passage(number)
        exits[passage.source].append(number)
        exits[passage.target].append(number)
    return dict(exits)


def total(maze: Maze, item: str, numbers: Iterable[int]) -> int:
    """How many of the item lie on these passages and at the junctions that they touch."""
    passages = [maze.passage(number) for number in numbers]
    junctions = {name for passage in passages for name in (passage.source, passage.target)}
    on_passages = sum(maze.amount(passage, item) for passage in passages)
    return on_passages + sum(maze.junctions[name].items.get(item, 0) for name in junctions)


def _follow(
    maze: Maze, exits: Exits, start: str, first: int | None, is_loop: bool = False
) -> tuple[list[str], list[int]]:
    """Walk from `start` until the way ends, forks or comes back."""
    ways = exits.get(start, [])
    if len(ways) == 2 and (is_loop or start == maze.goal):
        ways = [first if first in ways and first is not None else ways[0]]
    route, walked = [start], list[int]()
    while len(ways) == 1:
        walked.append(ways[0])
        route.append(here := maze.passage(ways[0]).other_end(route[-1]))
        if here == start or (here == maze.goal and not is_loop):
            break
        ways = [number for number in exits[here] if number != walked[-1]]
    return route, walked


def _loops(maze: Maze, exits: Exits, route: list[str]) -> tuple[tuple[str, ...], ...]:
    seen = set(route)
    loops = []
    for name in exits:
        if name not in seen and len(exits[name]) == 2:
            ring, _ = _follow(maze, exits, name, None, is_loop=True)
            if ring[-1] == name and seen.isdisjoint(ring):
                loops.append(tuple(ring))
            seen.update(ring)
    return tuple(loops)
