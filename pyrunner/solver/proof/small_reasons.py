"""Looks for a few rule instances that are enough to refute a literal.

That is what a named pattern is: two instances for locked candidates, and four for a pair or an X-wing.
"""

import heapq
from collections import defaultdict
from functools import cached_property

from pyrunner.solver.proof.knowledge import MOST_CITED, Knowledge

Rules = frozenset[int]

_MOST_WAYS = 3
_NONE: Rules = frozenset()


class SmallReasons:
    def __init__(self, known: Knowledge) -> None:
        self._known = known
        self._prices: dict[int, Rules] = {}

    @cached_property
    def _behind(self) -> dict[int, Rules]:
        """The rules behind each known literal that a step cannot take as a premise."""
        known, behind = self._known, dict[int, Rules]()
        for literal, (place, cause) in known.causes.items():
            if abs(literal) > known.circuit.atom_count and isinstance(cause, int):
                earlier = (behind.get(each, _NONE) for each in known.reasons(literal, cause, place))
                behind[literal] = self._own(cause).union(*earlier)
        return behind

    def _own(self, index: int) -> Rules:
        rule = self._known.circuit.inequalities[index].rule
        return _NONE if rule is None else frozenset([rule])

    def _price(self, index: int) -> Rules:
        if index not in self._prices:
            terms = self._known.circuit.inequalities[index].terms
            self._prices[index] = self._own(index).union(
                *(self._behind.get(-each, _NONE) for each, _ in terms)
            )
        return self._prices[index]

    def against(self, supposed: int) -> Rules | None:
        """Follow the supposition, the shortest reasons first, and past any contradiction with a long one."""
        known, circuit = self._known, self._known.circuit
        ways: dict[int, list[Rules]] = defaultdict(list)
        lost: dict[int, dict[int, int]] = defaultdict(dict)
        refuting: list[Rules] = []
        most = MOST_CITED
        waiting: list[tuple[int, int, Rules]] = [(0, supposed, _NONE)]
        while waiting and waiting[0][0] <= most:
            _, literal, rules = heapq.heappop(waiting)
            if len(ways[literal]) == _MOST_WAYS or any(each <= rules for each in ways[literal]):
                continue
            ways[literal].append(rules)
            refuting += [rules | each for each in ways.get(-literal, ())]
            for index, weight in circuit.uses.get(-literal, ()):
                lost[index][literal] = weight
                if (slack := known.slack[index] - sum(lost[index].values())) >= circuit.heaviest[index]:
                    continue
                needed = rules | self._price(index)
                for other in lost[index]:
                    needed = min((needed | each for each in ways[other]), key=len)
                if slack < 0:
                    refuting.append(needed)
                elif len(needed) <= most:
                    for each, its_weight in circuit.inequalities[index].terms:
                        if its_weight > slack and not (
                            each in known or -each in known or -each in lost[index]
                        ):
                            heapq.heappush(waiting, (len(needed), each, needed))
            if refuting:
                refuting = [min(refuting, key=len)]
                most = min(most, len(refuting[0]) - 1)
        return next((each for each in refuting if len(each) <= MOST_CITED), None)
