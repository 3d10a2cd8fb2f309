"""What a learner has in front of them, and what a move needs said besides."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

from pyrunner.rules.reports import Effort
from pyrunner.solver.proof.knowledge import Inference, Knowledge
from pyrunner.solver.proof.prover import Prover


class Plan(NamedTuple):
    """A move, and the steps that lead to it from the board."""

    steps: list[Inference]
    """They settle a literal each, for one and the same reason."""
    grounds: list[Inference]
    """Those that have to be told."""
    proof: list[Inference]
    """All of them."""

    @property
    def effort(self) -> Effort:
        return max(each.effort for each in (*self.proof, *self.steps))


class Board:
    def __init__(
        self, prover: Prover, written: Iterable[int], givens: Collection[int], obvious: Collection[int]
    ) -> None:
        """The rules demand `givens`. If one rule settles an `obvious` atom, it needs no reason."""
        self._prover, self.givens, self._obvious = prover, givens, obvious
        self.written = dict.fromkeys(written)
        self.paper = Knowledge(prover.circuit)
        """What is written down, and what that means by the definitions. No conclusion is drawn."""
        self._told: dict[int, None] = {}
        """What was ruled out, and is not at sight."""
        self._traced: dict[tuple[int, int], Inference] = {}
        self._is_one_place = cache(lambda index: prover.places.is_one(prover.circuit.inequalities[index]))
        for literal in dict.fromkeys([*self.written, *givens]):
            self.paper.learn(literal)
        self._named = {sign * atom for atom in range(1, prover.circuit.atom_count + 1) for sign in (1, -1)}
        self.paper.follow(self._named, only=())

    @property
    def literals(self) -> list[int]:
        return [*self.written, *self._told]

    def write(self, plan: Plan, wanted: Collection[int]) -> None:
        for step in plan.grounds:
            if not self.is_at_sight(step.literal) and not (step.by and self._prover.places.is_one(step.by)):
                self._told[step.literal] = None
        for step in plan.steps:
            if step.literal in wanted:
                self.written[step.literal] = None
                self.paper.learn(step.literal)
            else:
                self._told[step.literal] = None
        self.paper.follow(self._named, only=())

    def shows(self, literal: int) -> bool:
        return literal in self.paper or literal in self._told or self.is_at_sight(literal)

    def is_at_sight(self, literal: int) -> bool:
        return bool(self._forcing(literal))

    def _forcing(self, literal: int) -> list[int]:
        """The definitions that give it from what is written down, or else the rules that do."""
        defining = [each for each in self.paper.offers.get(literal, ()) if isinstance(each, int)]
        return defining or self.paper.forcing(literal)

    def is_filled(self, literal: int) -> bool:
        """Whether it only says that a place which has its value has no other."""
        return any(map(self._is_one_place, self.paper.forcing(literal)))

    def plan(self, steps: list[Inference], known: Knowledge) -> Plan:
        steps = [*steps, *self._found_with(steps, known)]
        grounds = self.grounds(steps, known)
        return Plan(steps, grounds, self.grounds([*steps, *grounds], known, is_to_tell=False))

    def _found_with(self, steps: Collection[Inference], known: Knowledge) -> list[Inference]:
        """A finding is told whole, so that it is told once."""
        findings = dict.fromkeys(each.finding for each in steps if each.finding)
        return [
            each
            for finding in findings
            for each in finding.steps
            if each.literal in known.causes and known.causes[each.literal][1] is each
            if each not in steps and not self.shows(each.literal)
        ]

    def grounds(self, steps: list[Inference], known: Knowledge, is_to_tell: bool = True) -> list[Inference]:
        """The steps behind these, in order."""
        found: dict[int, tuple[int, Inference]] = {}
        waiting = list(steps)
        while waiting:
            user = waiting.pop()
            if is_to_tell and self._prover.is_a_search(user):
                continue  # It is told only by what goes wrong, which covers what it rests on.
            needed = [
                each
                for each in user.premises
                if not (each in self.written or each in found or each in self._told)
                if not (is_to_tell and each in self.givens)
            ]
            fresh = {
                each.literal: (-1 - (each.literal in self.givens), each) for each in self._at_sight(needed)
            }
            for literal in needed:
                if literal not in fresh and (step := known.step(literal)):
                    fresh[literal] = known.causes[literal][0], step
            if is_to_tell:
                fresh = {k: v for k, v in fresh.items() if abs(k) not in self._obvious or v[1].refutation}
                more = self._found_with([step for _, step in fresh.values()], known)
                fresh |= {each.literal: (known.causes[each.literal][0], each) for each in more}
            found |= fresh
            waiting += (step for _, step in fresh.values())
        return [step for _, step in sorted(found.values(), key=lambda each: (each[0], each[1].rules))]

    def _at_sight(self, literals: Iterable[int]) -> Iterable[Inference]:
        """Those that one rule gives from what is written down. They share as few rules as they can."""
        options = {literal: indices for literal in literals if (indices := self._forcing(literal))}
        reach = Counter(index for indices in options.values() for index in indices)
        for literal, indices in options.items():
            index = max(indices, key=lambda each: (self._is_one_place(each), reach[each]))
            if (literal, index) not in self._traced:
                self._traced[literal, index] = self.paper.traced(literal, index)
            yield self._traced[literal, index]
