"""Counts routes with Graphillion's decision diagrams. This runs in the worker.

It is the one place where a puzzle is answered without its rules, so it is used only when those are the
released ones, and tests compare it with them.
"""

from graphillion import GraphSet, Universe

from pyrunner.engine.job import job
from pyrunner.kinds.maze.answers import exits_of
from pyrunner.kinds.maze.model import Maze, Passage


def count_routes(maze: Maze) -> int:
    job.phase("counting")
    passages = _without_dead_ends(maze)
    number = {name: index for index, name in enumerate(maze.junctions, 1)}
    edges = {(number[passage.source], number[passage.target]): passage for passage in passages}
    present = {end for passage in passages for end in (passage.source, passage.target)}
    if not present.issuperset((maze.start, maze.goal, *maze.visit)):
        return 0
    Universe.set_universe(list(edges), traversal="bfs", source=number[maze.start])
    if maze.start == maze.goal:
        routes = GraphSet.cycles().including(number[maze.start])
    else:
        routes = GraphSet.paths(number[maze.start], number[maze.goal])
    for name in maze.visit:
        routes = routes.including(number[name])
    for item, need in maze.needs.items():
        # Totals are doubled: a junction's items are shared between the two passages walked there.
        at = {name: junction.items.get(item, 0) for name, junction in maze.junctions.items()}
        costs = {
            edge: 2 * maze.amount(each, item) + at[each.source] + at[each.target]
            for edge, each in edges.items()
        }
        unshared = 0 if maze.start == maze.goal else at[maze.start] + at[maze.goal]
        if need.most is not None:
            routes = routes.cost_le(costs, 2 * need.most - unshared)
        if need.least is not None:
            routes = routes - routes.cost_le(costs, 2 * need.least - unshared - 1)
    return int(routes.len())


def _without_dead_ends(maze: Maze) -> list[Passage]:
    """No route enters one, and most of a drawn maze is made of them."""
    exits = exits_of(maze, range(1, len(maze.passages) + 1))
    waiting = list(exits)
    while waiting:
        name = waiting.pop()
        if len(exits[name]) == 1 and name not in (maze.start, maze.goal):
            number = exits[name].pop()
            waiting.append(beyond := maze.passage(number).other_end(name))
            exits[beyond].remove(number)
    return [
        maze.passage(number)
        for number in sorted({number for numbers in exits.values() for number in numbers})
    ]
