"""Which mazes each speed shortcut can take."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pyrunner.puzzles.maze import facts as rules
from pyrunner.puzzles.maze.model import STEPS, Maze
from pyrunner.puzzles.maze.wording import has_parallels
from pyrunner.rules.program import Program
from pyrunner.rules.reports import Proposals
from pyrunner.rules.shipped import addon, released_as
from pyrunner.rules.source import Source
from pyrunner.rules.source_reader import SourceReader
from pyrunner.rules.terms import MAX_INTEGER

if TYPE_CHECKING:
    from pyrunner.puzzles.maze.shortcuts.network import Network

_SEARCHED_WHOLE_UP_TO = 80


def _network(maze: Maze, numbers: list[int] | None = None) -> "Network":
    from pyrunner.puzzles.maze.shortcuts.network import (
        network_of,
    )  # Most puzzles are small, and start-up counts.

    return network_of(maze, maze.usable if numbers is None else numbers)


def proposer(maze: Maze) -> Callable[[], Proposals] | None:
    if len(maze.junctions) <= _SEARCHED_WHOLE_UP_TO:
        return None
    return partial(_propose, _network(maze), *SourceReader().read([addon("window.lp")]))


def _propose(network: "Network", tuning: Source) -> Proposals:
    pass

    from pyrunner.puzzles.maze.shortcuts import windows  # It needs clingo, so only a task may import it.

    return windows.propose(network, tuning)


def guided(maze: Maze, program: Program, most: int) -> Program:
    """Passages that no answer uses are left out. A route that must be short is measured by its detours."""
    is_bounded = STEPS in maze.needs and maze.needs[STEPS].most is not None
    aims = {need.aim for need in maze.needs.values()} - {None}
    is_short = maze.start != maze.goal and "most" not in aims and (aims or is_bounded)
    if not (is_short or len(maze.junctions) > _SEARCHED_WHOLE_UP_TO):
        return program
    kept = maze.usable
    if is_short and aims:
        from pyrunner.puzzles.maze.shortcuts.best_passages import best_passages

        # With one route more than is wanted, the search cannot take those for all that there are.
        kept = best_passages(_network(maze), most + 1 if most else None) or kept
    if len(kept) < len(maze.passages):
        program = replace(program, facts="\n".join([*rules.facts(maze, kept), ""]))
    return _with_detours(_network(maze, kept), program) if is_short else program


def _with_detours(network: "Network", program: Program) -> Program:
    from pyrunner.puzzles.maze.shortcuts import detours

    items = [each for each in network.items if each.aim or (each.name == STEPS and each.most is not None)]
    facts = list(detours.facts(network, sorted(items, key=lambda each: not each.aim)))
    # clingo adds up every detour in 32 bits.
    weights = (
        fact[fact.rindex(",") + 1 : -2] for fact in facts if fact.startswith(("detour", "least_total"))
    )
    if sum(map(int, weights)) >= MAX_INTEGER // 2:
        return program
    kept = (each for each in program.sources if released_as(each.text) != "addons/best.lp")
    return replace(
        program,
        sources=(*kept, *SourceReader().read([addon("detours.lp")])),
        facts=program.facts + "\n".join(facts),
        is_guided=True,
    )


def counter(maze: Maze) -> Callable[[], int] | None:
    network = _network(maze)
    if has_parallels(maze) or maze.other_goals or any(each.one_way for each in maze.passages):
        return None
    for item in network.items:
        # The diagram's costs have 32 bits too, and count each amount twice or, at a junction, once a passage.
        supply = sum(item.at_junction[end] for ends in network.ends for end in ends) + 2 * sum(
            item.on_passage
        )
        if item.aim or max(supply, 2 * (item.least or 0), 2 * (item.most or 0)) > MAX_INTEGER // 2:
            return None
    return partial(_count, network)


def _count(network: "Network") -> int:
    pass

    from pyrunner.puzzles.maze.shortcuts import diagram  # It needs the extra `count`.

    return diagram.count_routes(network)
