"""Proposes routes for a maze that is too large to search whole. This runs in the worker.

It takes any route, frees a few dozen junctions round one place on it, lets window.lp move the totals toward
their targets, and repeats. It can never show that there is no answer, and the full rules judge whatever it
proposes.
"""

import random
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from itertools import count, pairwise
from operator import truediv

from pyrunner.engine.search.subproblems import Subproblems
from pyrunner.kinds.maze import rules
from pyrunner.kinds.maze.model import Maze
from pyrunner.program.proposals import Proposals
from pyrunner.program.source import Source

_SIZES = (40, 60, 80)
_CONFLICTS = 300
_WINDOWS_A_TURN = 150
# The windows without progress after which a worse route is accepted.
_PATIENCE = 12
# About how many steps one window can add to a route.
_STRIDE = 20
_THRIFT = 0.7
# How many windows are compared for room. Sometimes just one, so that no place is left out for good.
_TRIES = (1, 4, 10)


@dataclass(frozen=True)
class _Target:
    least: int
    most: int
    on_passage: list[int]
    at_junction: list[int]

    @cached_property
    def supply(self) -> int:
        return max(1, sum(self.on_passage) + sum(self.at_junction))

    def gap(self, total: int) -> int:
        return max(self.least - total, total - self.most, 0)


class _Search:
    """Junctions and passages are numbered from 0."""

    def __init__(self, maze: Maze, tuning: Source) -> None:
        number = {name: index for index, name in enumerate(maze.junctions)}
        self._ends = [(number[passage.source], number[passage.target]) for passage in maze.passages]
        self._exits: list[list[tuple[int, int]]] = [[] for _ in number]
        for passage, (a, b) in enumerate(self._ends):
            self._exits[a].append((passage, b))
            self._exits[b].append((passage, a))
        self._start, self._goal = number[maze.start], number[maze.goal]
        self._targets = list(_targets(maze))
        self._solver = Subproblems(tuning)
        self._random = random.Random(0)
        self.junctions: list[int] = []
        self.passages: list[int] = []
        self._totals: list[int] = []
        self._first_gaps: list[int] = []
        self.shunned: set[int] = set()

    def begin(self) -> bool:
        """Take a short route that is sparing with the scarcest item, if there is any route."""
        scarcest = min(self._targets, key=lambda target: target.most / target.supply, default=None)
        came_by: dict[int, int] = {}
        waiting = [(0.0, self._start, -1)]
        while waiting and self._goal not in came_by:
            length, here, by = heappop(waiting)
            if here not in came_by:
                came_by[here] = by
                for passage, there in self._exits[here]:
                    spent = (
                        scarcest.on_passage[passage] * len(self._ends) / scarcest.supply if scarcest else 0
                    )
                    heappush(waiting, (length + self._random.random() + _THRIFT * spent, there, passage))
        if self._goal not in came_by:
            return False
        passages, here = set(), self._goal
        while here != self._start:
            passages.add(came_by[here])
            here = sum(self._ends[came_by[here]]) - here
        self._walk(passages)
        self._first_gaps = list(map(_Target.gap, self._targets, self._totals))
        return True

    def _walk(self, passages: set[int]) -> None:
        self.junctions, self.passages = [self._start], []
        while (here := self.junctions[-1]) != self._goal:
            passage, there = next(way for way in self._exits[here] if way[0] in passages)
            passages.remove(passage)
            self.passages.append(passage)
            self.junctions.append(there)
        self._totals = [
            sum(target.on_passage[each] for each in self.passages)
            + sum(target.at_junction[each] for each in self.junctions)
            for target in self._targets
        ]

    @property
    def distance(self) -> int:
        return sum(map(_Target.gap, self._targets, self._totals))

    def reroute(self, slack: int = 0) -> None:
        """Improve one window. With `slack`, a worse route will do, to get out of a rut."""
        walked = set(self.passages)
        centres = [self._ends[each][0] for each in sorted(walked & self.shunned)]
        window = self._roomy_window(centres or self.junctions)
        free = sorted({passage for here in window for passage, there in self._exits[here] if there in window})
        facts = [f"from({self._start}). to({self._goal})."]
        facts += [
            f"piece({each},{self._ends[each][0]},{self._ends[each][1]})."
            for each in free
            if each not in self.shunned
        ]
        for index, (a, b) in enumerate(self._stretches(window), len(self._ends)):
            facts.append(f"piece({index},{a},{b}). kept({index}).")
        rooms = list(map(_Target.gap, self._targets, self._totals)) if slack else self._rooms()
        present = best = 0
        for item, (target, total) in enumerate(zip(self._targets, self._totals, strict=True)):
            upward = total < target.least or (total <= target.most and self._random.random() < 0.5)
            sign = 1 if upward else -1
            gains = {each: sign * target.on_passage[each] for each in free if target.on_passage[each]}
            gains_at = {each: sign * target.at_junction[each] for each in window if target.at_junction[each]}
            facts += [f"gain({item},{each},{gain})." for each, gain in gains.items()]
            facts += [f"gain_at({item},{each},{gain})." for each, gain in gains_at.items()]
            gained = sum(gains.get(each, 0) for each in self.passages) + sum(
                gains_at.get(each, 0) for each in self.junctions
            )
            room = gained + rooms[item]
            facts.append(f"room({item},{room}).")
            present += gained
            best += room
        used = self._solver.improve(
            "".join(facts),
            worst=(_STRIDE if centres else slack) - present,
            ideal=-best,
            conflicts=_CONFLICTS,
            seed=self._random.randrange(2**31),
        )
        if used is not None:
            self._walk(walked.difference(free) | {each for each in used if each < len(self._ends)})
        elif centres and self._random.random() < 0.2:
            self.shunned -= walked  # There seems to be no way round.

    def _rooms(self) -> list[int]:
        """How far each total may move. None may run ahead, or it is used up while another is far off."""
        gaps = list(map(_Target.gap, self._targets, self._totals))
        spans = [max(gap, first, 1) for gap, first in zip(gaps, self._first_gaps, strict=True)]
        steps = max(
            (span * len(self._ends) / each.supply for span, each in zip(spans, self._targets, strict=True)),
            default=1,
        )
        left = max(0, max(map(truediv, gaps, spans), default=0) - _STRIDE / steps)
        return [
            max(0, int(gap - left * span + self._random.random()))
            for gap, span in zip(gaps, spans, strict=True)
        ]

    def _roomy_window(self, centres: list[int]) -> dict[int, None]:
        """Of a few windows, the one with the most junctions that the route has not used."""
        size, used = self._random.choice(_SIZES), set(self.junctions)
        windows = [
            self._window(self._random.choice(centres), size) for _ in range(self._random.choice(_TRIES))
        ]
        return max(windows, key=lambda window: len(window.keys() - used))

    def _window(self, centre: int, size: int) -> dict[int, None]:
        window = {centre: None}
        waiting = deque([centre])
        while waiting and len(window) < size:
            for _, there in self._exits[waiting.popleft()]:
                if there not in window:
                    window[there] = None
                    waiting.append(there)
        return window

    def _stretches(self, window: dict[int, None]) -> Iterator[tuple[int, int]]:
        """The two ends of each part of the route that lies outside the window."""
        last = len(self.junctions) - 1
        stops = [index for index, each in enumerate(self.junctions) if each in window or index in (0, last)]
        for before, after in pairwise(stops):
            a, b = self.junctions[before], self.junctions[after]
            if after > before + 1 or a not in window or b not in window:
                yield a, b


def _targets(maze: Maze) -> Iterator[_Target]:
    for item, need in maze.needs.items():
        if need.least is not None or need.most is not None:
            on_passage = [maze.amount(passage, item) for passage in maze.passages]
            at_junction = [junction.items.get(item, 0) for junction in maze.junctions.values()]
            most = sum(on_passage) + sum(at_junction) if need.most is None else need.most
            yield _Target(need.least or 0, max(most, need.least or 0), on_passage, at_junction)
    if visit := set(maze.visit):
        yield _Target(
            len(visit), len(visit), [0] * len(maze.passages), [int(name in visit) for name in maze.junctions]
        )


def propose(maze: Maze, tuning: Source) -> Proposals:
    search = _Search(maze, tuning)
    if not search.begin():
        return
    stuck = 0
    for window in count(1):
        before = search.distance
        if before == 0:
            atoms = {rules.passage_atom(maze, passage + 1): passage for passage in search.passages}
            blamed = yield tuple(atoms)
            if blamed and len(blamed) <= 2:  # Such as a user's rule against one junction or step.
                search.shunned.add(atoms[blamed[-1]])
        search.reroute(slack=stuck // _PATIENCE)
        stuck = stuck + 1 if search.distance == before else 0
        if window % _WINDOWS_A_TURN == 0:
            yield None
