"""Which passages the best routes use, where `fewest` comes with counts to meet.

A walk, unlike a route, may cross itself, so a table can say just what walks of each cost can gather. A search
of the routes, the cheapest first, then turns back wherever no walk could still meet the counts. The rules are
run on the passages that it keeps. It repeats their counts, so no edit may have changed the answers.
"""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from pyrunner.puzzles.maze.shortcuts.network import Item, Network

# It is counted in entries and steps, not in time, so that every run goes the same way.
_MOST_WORK = 3_000_000
_LARGEST_TOTAL = 4000
_VISITS_APART = 4


class _GaveUp(Exception):
    pass


class _Count(NamedTuple):
    amounts: list[int]
    """By step."""
    least: int
    most: int
    gathered: list[list[int]]
    """By cost and first step, the totals that walks to a goal can gather, as the bits of a number."""


class _Search:
    """A step is a passage in one direction."""

    def __init__(self, network: Network, aim: Item, items: list[Item]) -> None:
        self._steps = [(here, *way) for here, ways in enumerate(network.leaving) for way in ways]
        leaving: list[list[int]] = [[] for _ in network.names]
        for step, (here, _, _) in enumerate(self._steps):
            leaving[here].append(step)
        self._first = leaving[network.start]
        self._next = [
            [each for each in leaving[there] if self._steps[each][1] != passage]
            for _, passage, there in self._steps
        ]
        self._arrives = [there in network.goals for _, _, there in self._steps]
        self._costs = self._by_step(aim)
        self._work = 0
        self._counts = []
        for item in items:
            given, supply = item.at_junction[network.start], sum(item.on_passage) + sum(item.at_junction)
            most = (supply if item.most is None else min(item.most, supply)) - given
            if not 0 <= most <= _LARGEST_TOTAL:
                raise _GaveUp
            self._counts.append(_Count(self._by_step(item), (item.least or 0) - given, most, []))

    def _by_step(self, item: Item) -> list[int]:
        return [item.on_passage[passage] + item.at_junction[there] for _, passage, there in self._steps]

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise _GaveUp

    def best_routes(self) -> Iterator[list[int]]:
        for cost in count():
            if cost > sum(self._costs):
                raise _GaveUp  # That there is no route at all is for the rules to say.
            for each in self._counts:
                self._add_row(each, cost)
            if first := next(routes := self._routes(cost), None):
                yield first
                yield from routes
                return

    def _add_row(self, counted: _Count, cost: int) -> None:
        rows, every_total = counted.gathered, (2 << counted.most) - 1
        rows.append(row := [0] * len(self._steps))
        waiting = [step for step, own in enumerate(self._costs) if own <= cost]
        free = [step for step in waiting if not self._costs[step]]
        self._spend(len(row) - len(waiting))
        while waiting:
            self._spend(len(waiting))
            before = row.copy() if free else row
            for step in waiting:
                onward = rows[cost - self._costs[step]]
                totals = int(self._arrives[step] and cost == self._costs[step])
                for each in self._next[step]:
                    totals |= onward[each]
                if totals and counted.amounts[step] <= counted.most:
                    row[step] = totals << counted.amounts[step] & every_total
            waiting = free if row != before else []  # A step that costs nothing reads this very row.

    def _routes(self, cost: int) -> Iterator[list[int]]:
        """Those of just this cost, as their passages."""
        passed, route = set(), list[int]()
        trail = [(iter(self._first), cost, [0] * len(self._counts))]
        while trail:
            steps, left, totals = trail[-1]
            for step in steps:
                if (there := self._steps[step][2]) not in passed and self._may_lead_on(step, left, totals):
                    break
            else:
                trail.pop()
                passed.discard(self._steps[route.pop()][2] if route else -1)
                continue
            self._spend(3)
            if self._arrives[step]:
                yield [self._steps[each][1] for each in (*route, step)]
            else:
                route.append(step)
                passed.add(there)
                more = [total + each.amounts[step] for total, each in zip(totals, self._counts, strict=True)]
                trail.append((iter(self._next[step]), left - self._costs[step], more))

    def _may_lead_on(self, step: int, cost: int, totals: list[int]) -> bool:
        for total, (_, least, most, gathered) in zip(totals, self._counts, strict=True):
            if not (gathered[cost][step] & (2 << most - total) - 1) >> max(0, least - total):
                return False
        return True


def best_passages(network: Network, routes: int | None) -> list[int] | None:
    """Those of so many best routes, or of all. None if there is no count, or if it takes too long."""
    (aim,) = (item for item in network.items if item.aim)
    items = [item for item in network.items if not item.aim]
    visit = network.visit
    for stops in [{each} for each in visit] if len(visit) <= _VISITS_APART else [set(visit)]:
        at_junction = [int(each in stops) for each in range(len(network.names))]
        items.append(Item("", len(stops), len(stops), None, [0] * len(network.ends), at_junction))
    try:
        found = islice(_Search(network, aim, items).best_routes(), routes) if items else ()
        return sorted({network.numbers[passage] for route in found for passage in route}) or None
    except _GaveUp:
        return None
