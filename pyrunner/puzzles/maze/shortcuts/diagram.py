"""Counts routes with Graphillion's decision diagrams. This runs in the worker.

It is the one place where a puzzle is answered without its rules, so it is used only while those mean what the
released ones do, and tests compare it with them.
"""

from graphillion import GraphSet, Universe

from pyrunner.puzzles.maze.shortcuts.network import Network
from pyrunner.runner.job import job


def count_routes(network: Network) -> int:
    job.phase("counting")
    edges = [(a + 1, b + 1) for a, b in network.ends]  # Graphillion takes a junction 0 for none.
    start, (goal,) = network.start, network.goals
    if not {end for ends in network.ends for end in ends}.issuperset((start, goal, *network.visit)):
        return 0
    Universe.set_universe(edges, traversal="bfs", source=start + 1)
    routes = GraphSet.cycles().including(start + 1) if start == goal else GraphSet.paths(start + 1, goal + 1)
    for junction in network.visit:
        routes = routes.including(junction + 1)
    for item in network.items:
        # Totals are doubled: a junction's items are shared between the two passages walked there.
        at = item.at_junction
        costs = {
            (a, b): 2 * amount + at[a - 1] + at[b - 1]
            for (a, b), amount in zip(edges, item.on_passage, strict=True)
        }
        unshared = 0 if start == goal else at[start] + at[goal]
        if item.most is not None:
            routes = routes.cost_le(costs, 2 * item.most - unshared)
        if item.least is not None:
            routes = routes - routes.cost_le(costs, 2 * item.least - unshared - 1)
    return int(routes.len())
