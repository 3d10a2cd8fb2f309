"""Which mazes the window search and the decision diagram can take."""

from collections.abc import Callable
from functools import partial

from pyrunner.kinds.maze.model import Maze
from pyrunner.kinds.maze.wording import has_parallels
from pyrunner.program.proposals import Proposals
from pyrunner.program.reader import SourceReader
from pyrunner.program.shipped import addon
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
