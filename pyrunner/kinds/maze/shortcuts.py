"""Which mazes the window search, the detours and the decision diagram can take."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pyrunner.kinds.maze.model import STEPS, Maze
from pyrunner.kinds.maze.wording import has_parallels
from pyrunner.program.program import Program
from pyrunner.program.proposals import Proposals
from pyrunner.program.reader import SourceReader
from pyrunner.program.shipped import addon, released_as
from pyrunner.program.source import Source
from pyrunner.program.terms import MAX_INTEGER

_SEARCHED_WHOLE_UP_TO = 80


def _is_undirected(maze: Maze) -> bool:
    return not any(passage.one_way for passage in maze.passages)


def proposer(maze: Maze) -> Callable[[], Proposals] | None:
    if len(maze.junctions) <= _SEARCHED_WHOLE_UP_TO or maze.start == maze.goal or not _is_undirected(maze):
        return None
    return partial(_propose, maze, *SourceReader().read([addon("window.lp")]))


def _propose(maze: Maze, tuning: Source) -> Proposals:
    from pyrunner.kinds.maze import windows  # It needs clingo, so only the worker may import it.

    return windows.propose(maze, tuning)


def guided(maze: Maze, program: Program) -> Program | None:
    """With detours.lp, if the route must be short: by the fewest of an item, or by a bound on its steps."""
    aims = [item for item, need in maze.needs.items() if need.aim]
    is_bounded = STEPS in maze.needs and maze.needs[STEPS].most is not None
    if (
        maze.start == maze.goal
        or any(maze.needs[item].aim == "most" for item in aims)
        or not (aims or is_bounded)
    ):
        return None
    from pyrunner.kinds.maze import detours

    facts = list(detours.facts(maze, [*aims, *[STEPS] * is_bounded]))
    # clingo adds up every detour in 32 bits.
    weights = (
        fact[fact.rindex(",") + 1 : -2] for fact in facts if fact.startswith(("detour", "least_total"))
    )
    if sum(map(int, weights)) >= MAX_INTEGER // 2:
        return None
    kept = (each for each in program.sources if released_as(each.text) != "addons/best.lp")
    return replace(
        program,
        sources=(*kept, *SourceReader().read([addon("detours.lp")])),
        facts=program.facts + "\n".join(facts),
        is_guided=True,
    )


def counter(maze: Maze) -> Callable[[], int] | None:
    if has_parallels(maze) or not _is_undirected(maze) or any(need.aim for need in maze.needs.values()):
        return None
    for item, need in maze.needs.items():
        # The diagram's costs have 32 bits too, and count each amount twice or, at a junction, once a passage.
        ends = (
            maze.junctions[end].items.get(item, 0)
            for each in maze.passages
            for end in (each.source, each.target)
        )
        supply = sum(ends) + 2 * sum(maze.amount(passage, item) for passage in maze.passages)
        if max(supply, 2 * (need.least or 0), 2 * (need.most or 0)) > MAX_INTEGER // 2:
            return None
    return partial(_count, maze)


def _count(maze: Maze) -> int:
    from pyrunner.kinds.maze import diagram  # It needs the extra `count`.

    return diagram.count_routes(maze)
