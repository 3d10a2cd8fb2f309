"""Proposes routes for a maze that is too large to search whole. This runs in the worker.

It takes any route, frees a few dozen junctions round one place on it, lets window.lp move the totals toward
their targets, and repeats. It can never show that there is no answer, and the full rules judge whatever it
proposes.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count, pairwise
from operator import truediv
from random import Random

from pyrunner.puzzles.maze.shortcuts.first_route import MOST_STOPS, first_route, with_one_goal
from pyrunner.puzzles.maze.shortcuts.network import Item, Network
from pyrunner.rules.reports import Proposals
from pyrunner.rules.source import Source
from pyrunner.rules.terms import MAX_INTEGER, function
from pyrunner.solver.search.subproblems import Subproblems

_SIZES = (40, 60, 80)
_CONFLICTS = 300
_WINDOWS_A_TURN = 150
_WINDOWS_A_PROPOSAL = 20
_STARTS_A_TURN = 5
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

    def total(self, passages: Iterable[int], junctions: Iterable[int]) -> int:
        return sum(self.on_passage[each] for each in passages) + sum(
            self.at_junction[each] for each in junctions
        )

    def gap(self, total: int) -> int:
        return max(self.least - total, total - self.most, 0)


class _Search:
    def __init__(self, network: Network, solver: Subproblems, random: Random) -> None:
        self._network, self._solver, self._random = network, solver, random
        self._ends = network.ends
        self._exits: list[list[tuple[int, int]]] = [[] for _ in network.names]
        for passage, (a, b) in enumerate(self._ends):
            if a != b:
                self._exits[a].append((passage, b))
                self._exits[b].append((passage, a))
        self._start, (self._goal,) = network.start, network.goals
        self._targets = list(_targets(network))
        self._aim = next((_aim_of(item) for item in network.items if item.aim), None)
        self.junctions: list[int] = []
        self.passages: list[int] = []
        self._totals: list[int] = []
        self._first_gaps: list[int] = []
        self.shunned: set[int] = set()

    def begin(self) -> bool:
        """Take a short route that is sparing with the scarcest item, if one can be found."""
        scarcest = min(self._targets, key=lambda target: target.most / target.supply, default=None)
        lengths = [
            self._random.random()
            + (_THRIFT * scarcest.on_passage[passage] * len(self._ends) / scarcest.supply if scarcest else 0)
            for passage in range(len(self._ends))
        ]
        if (passages := first_route(self._network, lengths.__getitem__, self._random)) is None:
            return False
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
        self._totals = [target.total(self.passages, self.junctions) for target in self._targets]

    @property
    def distance(self) -> int:
        return sum(map(_Target.gap, self._targets, self._totals))

    @property
    def merit(self) -> int | None:
        """Higher for a better route. None if the puzzle asks for no best."""
        return self._aim.total(self.passages, self.junctions) if self._aim else None

    def reroute(self, slack: int = 0) -> None:
        """Improve one window. With `slack`, a worse route will do, to get out of a rut."""
        walked = set(self.passages)
        centres = [self._ends[each][0] for each in sorted(walked & self.shunned)]
        window = self._roomy_window(centres or self.junctions)
        free = sorted({passage for here in window for passage, there in self._exits[here] if there in window})
        facts, present, best = list(self._pieces(window, free)), 0, 0
        inside = walked.intersection(free), window.keys() & self.junctions
        for item, (target, sign, floor, room) in enumerate(self._moves(slack)):
            on, at = target.on_passage, target.at_junction
            facts += [f"gain({item},{each},{sign * on[each]})." for each in free if on[each]]
            facts += [f"gain_at({item},{each},{sign * at[each]})." for each in window if at[each]]
            gained = sign * target.total(*inside)
            facts += [] if room is None else [f"room({item},{gained + room})."]
            if floor is None:
                present, best = present + gained, best + gained + (MAX_INTEGER if room is None else room)
            else:
                facts.append(f"floor({item},{gained + floor}).")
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

    def _pieces(self, window: dict[int, None], free: list[int]) -> Iterator[str]:
        network = self._network
        yield f"from({self._start}). to({self._goal})."
        for each in free:
            if each not in self.shunned:
                yield f"piece({each},{self._ends[each][0]},{self._ends[each][1]})."
                if each in network.one_way:
                    yield f"forwards({each})."
        for index, (a, b, is_one_way) in enumerate(self._stretches(window), len(self._ends)):
            yield f"piece({index},{a},{b}). kept({index})." + (f"forwards({index})." if is_one_way else "")
        if len(network.visit) <= MOST_STOPS:
            yield from (f"stop({each})." for each in network.visit if each in window)

    def _moves(self, slack: int) -> Iterator[tuple[_Target, int, int | None, int | None]]:
        """For each total: which way is a gain, and the least and most that it may gain now."""
        if self._aim and not self.distance:
            for target, total in zip(self._targets, self._totals, strict=True):
                yield target, 1, target.least - total, target.most - total
            yield self._aim, 1, None, None
            return
        rooms = list(map(_Target.gap, self._targets, self._totals)) if slack else self._rooms()
        for target, total, room in zip(self._targets, self._totals, rooms, strict=True):
            upward = total < target.least or (total <= target.most and self._random.random() < 0.5)
            yield target, 1 if upward else -1, None, room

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

    def _stretches(self, window: dict[int, None]) -> Iterator[tuple[int, int, bool]]:
        """The two ends of each part of the route that lies outside the window, and whether it is one-way."""
        last = len(self.junctions) - 1
        stops = [index for index, each in enumerate(self.junctions) if each in window or index in (0, last)]
        for before, after in pairwise(stops):
            a, b = self.junctions[before], self.junctions[after]
            if after > before + 1 or a not in window or b not in window:
                yield a, b, not self._network.one_way.isdisjoint(self.passages[before:after])


def _targets(network: Network) -> Iterator[_Target]:
    for item in network.items:
        if not item.aim:
            most = sum(item.on_passage) + sum(item.at_junction) if item.most is None else item.most
            yield _Target(item.least or 0, max(most, item.least or 0), item.on_passage, item.at_junction)
    if len(visit := set(network.visit)) > MOST_STOPS:
        at_junction = [int(each in visit) for each in range(len(network.names))]
        yield _Target(len(visit), len(visit), [0] * len(network.ends), at_junction)


def _aim_of(item: Item) -> _Target:
    sign = 1 if item.aim == "most" else -1
    return _Target(
        0, 0, [sign * each for each in item.on_passage], [sign * each for each in item.at_junction]
    )


def propose(network: Network, tuning: Source) -> Proposals:
    solver, random = Subproblems(tuning), Random(0)
    has_a_choice = len(network.goals) > 1 or network.goals == (network.start,)
    for start in count(1):
        if (search := _Search(with_one_goal(network, random), solver, random)).begin():
            yield from _improved(search, network, may_give_up=has_a_choice)
        elif start % _STARTS_A_TURN == 0:
            yield None


def _improved(search: _Search, network: Network, may_give_up: bool) -> Proposals:
    stuck, idle, proposed, due = 0, 0, None, 0
    nearest = search.distance, 0
    for window in count(1):
        nearest = min(nearest, (search.distance, window))
        if may_give_up and nearest[0] and window > nearest[1] + _WINDOWS_A_TURN:
            return  # The goal, or the first and last passages, may be the wrong ones.
        before = search.distance
        if before == 0 and (proposed is None or (window >= due and (search.merit or 0) > proposed)):
            atoms = {function("walked", network.numbers[each]): each for each in search.passages}
            if not (blamed := (yield tuple(atoms))):
                proposed, due = search.merit, window + _WINDOWS_A_PROPOSAL
                idle *= proposed is None  # While the route gets better, the complete search waits.
            elif len(blamed) <= 2:  # Such as a user's rule against one junction or step.
                search.shunned.add(atoms[blamed[-1]])
        search.reroute(slack=stuck // _PATIENCE)
        stuck = stuck + 1 if search.distance == before and (before or proposed is None) else 0
        if (idle := idle + 1) % _WINDOWS_A_TURN == 0:
            yield None
