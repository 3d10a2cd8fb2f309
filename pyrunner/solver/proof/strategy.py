"""Finds the easiest next move. What is merely ruled out is proven only for a move that needs it."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import starmap
from typing import NamedTuple

from pyrunner.rules.reports import Effort
from pyrunner.runner.job import job
from pyrunner.solver.proof.knowledge import CONTRADICTION, Cause, Inference, Knowledge
from pyrunner.solver.proof.prover import Prover

_MOST_COMPARED = 120
# Suppositions, times the size of the program. Past this, the first pattern that is found will do.
_ENOUGH_TRIED = 300_000


class Plan(NamedTuple):
    """A move, and the steps that lead to it from what is written down."""

    steps: list[Inference]
    """They settle a literal each, for one and the same reason."""
    grounds: list[Inference]
    """Those that the learner has not met."""
    proof: list[Inference]
    """All of them."""

    @property
    def effort(self) -> Effort:
        return max(each.effort for each in (*self.grounds, *self.steps))


class Strategy:
    def __init__(
        self,
        prover: Prover,
        wanted: Collection[int],
        written: Iterable[int] = (),
        givens: Collection[int] = (),
        obvious: Collection[int] = (),
    ) -> None:
        """`wanted` are the literals that make a move. The rules demand `givens`, which are never one.

        If one rule settles an `obvious` atom, the learner needs no reason for it.
        """
        self.prover, self.wanted = prover, set(wanted).difference(givens)
        self.known = Knowledge(prover.circuit)
        self._written = dict.fromkeys(written)
        self._givens, self._obvious = givens, obvious
        self._paper = Knowledge(prover.circuit)
        """What is written down, with no conclusion drawn from it."""
        self._told: set[int] = set()
        self._traced: dict[tuple[int, Cause], Inference] = {}
        self._is_one_place = cache(self._is_about_one_place)
        for literal in self._written:
            self.known.learn(literal)
        for literal in dict.fromkeys([*self._written, *givens]):
            self._paper.learn(literal)
        self.known.follow(self.wanted)

    def plain_move(self) -> Plan | None:
        """The easiest of the moves that need no supposition."""
        return None if CONTRADICTION in self.known else self._easiest(self.known)

    def move(self, forced: Sequence[int], most: Effort = Effort.NESTED_CASES) -> Plan | None:
        """Rule things out, the easiest first, until there is a move. `forced` holds in every answer."""
        if (plan := self.plain_move()) or not self.has_moves_left(forced):
            return plan
        trial = self.known.copy()
        while not (plan := self._easiest(trial)) and self.advance(trial, forced, most):
            pass
        return plan

    def has_moves_left(self, forced: Sequence[int]) -> bool:
        return any(each in self.wanted and each not in self.known for each in forced)

    def advance(self, known: Knowledge, forced: Sequence[int], most: Effort = Effort.NESTED_CASES) -> bool:
        """Take all the steps of the easiest sort that there is, and say whether there were any."""
        impossible = [-each for each in forced if each not in known]
        steps = (
            (self.prover.recursion.steps(known) or self._refutations(known, impossible, most))
            if impossible
            else []
        )
        for step in steps:
            self.take(step, known)
        return bool(steps)

    def _refutations(self, known: Knowledge, impossible: Sequence[int], most: Effort) -> list[Inference]:
        steps: list[Inference] = []
        easiest = most
        for count, step in enumerate(self.prover.quick_refutations(known, impossible)):
            if step and step.effort <= easiest:
                steps.append(step)
                easiest = step.effort
            if steps and easiest <= Effort.PATTERN and count * len(known.slack) > _ENOUGH_TRIED:
                break
        if not steps and most == Effort.NESTED_CASES:
            return [self.prover.refute(known, self.prover.most_promising(known, impossible))]
        return sorted((each for each in steps if each.effort == easiest), key=_length)

    def take(self, step: Inference, known: Knowledge) -> None:
        if step.literal in known:
            return
        if step.literal in self.wanted:
            known.offers.setdefault(step.literal, {})[step] = None
        else:
            known.learn(step.literal, step)
            known.follow(self.wanted)

    def play(self, plan: Plan) -> None:
        """Write the move down."""
        for step in (*plan.proof, *plan.steps):
            if step.literal not in self.known:
                self.known.learn(step.literal, step)
        self.known.follow(self.wanted)
        self._told.update(each.literal for each in plan.grounds)
        for step in plan.steps:
            self._written[step.literal] = None
            self._paper.learn(step.literal)

    # --- Which of the moves on offer ---

    def _easiest(self, known: Knowledge) -> Plan | None:
        job.check_time()
        known.offers = {each: causes for each, causes in known.offers.items() if each not in known}
        offers = [(literal, cause) for literal, causes in known.offers.items() for cause in causes]
        if not offers:
            return None
        traced = self._traced if known is self.known else {}
        latest = next(reversed(self._written), 0)
        near = self.prover.circuit.neighbours(latest)

        def step(literal: int, cause: Cause) -> Inference:
            if isinstance(cause, int) and (literal, cause) not in traced:
                traced[literal, cause] = known.traced(literal, cause)
            return cause if isinstance(cause, Inference) else traced[literal, cause]

        def cost(offer: tuple[int, Cause]) -> tuple[int, ...]:
            last = step(*offer)
            grounds = [
                each for each in self._grounds([last], known, self._told) if not self.is_filled(each.literal)
            ]
            reasons = {(*each.rules, bool(each.refutation)): _length(each) for each in (*grounds, last)}
            effort = max(each.effort for each in (*grounds, last))
            # People try out what they would write down, and not its opposite.
            is_backwards = bool(last.refutation) and -last.literal not in self.wanted
            return (
                effort,
                sum(reasons.values()) + is_backwards,
                abs(last.literal) not in near,
                len(grounds),
                abs(last.literal),
            )

        best = step(*(chosen := min(offers[:_MOST_COMPARED], key=cost)))
        is_defined = isinstance(chosen[1], int) and not best.rules
        alike = (each for each in offers if each[1] == chosen[1] or (is_defined and isinstance(each[1], int)))
        steps = {each.literal: each for each in starmap(step, alike) if _has_same_reason(each, best)}
        return self.plan(list(steps.values()), known)

    def plan(self, steps: list[Inference], known: Knowledge) -> Plan:
        return Plan(steps, self._grounds(steps, known, self._told), self._grounds(steps, known, None))

    def _grounds(
        self, steps: list[Inference], known: Knowledge, told: Collection[int] | None
    ) -> list[Inference]:
        """The steps behind these, in order. With what was `told`, only those that need telling."""
        found: dict[int, tuple[int, Inference]] = {}
        waiting = list(steps)
        while waiting:
            user = waiting.pop()
            if told is not None and user.effort == Effort.NESTED_CASES:
                continue  # It is told only by what goes wrong, which covers what it rests on.
            needed = [
                each
                for each in user.premises
                if not (each in self._written or each in found or (told is not None and each in self._givens))
            ]
            fresh = {
                each.literal: (-1 - (each.literal in self._givens), each) for each in self._at_sight(needed)
            }
            for literal in needed:
                if literal not in fresh and literal not in (told or ()) and (step := known.step(literal)):
                    fresh[literal] = known.causes[literal][0], step
            if told is not None:
                fresh = {k: v for k, v in fresh.items() if abs(k) not in self._obvious or v[1].refutation}
            found |= fresh
            waiting += (step for _, step in fresh.values())
        return [step for _, step in sorted(found.values(), key=lambda each: (each[0], each[1].rules))]

    def _at_sight(self, literals: Iterable[int]) -> Iterable[Inference]:
        """Those that one rule gives from what is written down. They share as few rules as they can."""
        options = {literal: indices for literal in literals if (indices := self._paper.forcing(literal))}
        reach = Counter(index for indices in options.values() for index in indices)
        for literal, indices in options.items():
            index = max(indices, key=lambda each: (self._is_one_place(each), reach[each]))
            if (literal, ~index) not in self._traced:
                self._traced[literal, ~index] = self._paper.traced(literal, index)
            yield self._traced[literal, ~index]

    def tightest_choice(self, literal: int) -> int | None:
        """The rule that leaves the fewest open choices, of those that could be met by this atom."""
        inequalities, known = self.prover.circuit.inequalities, self.known
        choices = [
            (sum(-each not in known for each, _ in inequalities[index].terms), rule)
            for index, _ in self.prover.circuit.uses.get(abs(literal), ())
            if (rule := inequalities[index].rule) is not None and inequalities[index].is_choice
        ]
        return min(choices)[-1] if choices else None

    def is_at_sight(self, literal: int) -> bool:
        return bool(self._paper.forcing(literal))

    def is_filled(self, literal: int) -> bool:
        """Whether it only says that a place which has its value has no other."""
        return any(map(self._is_one_place, self._paper.forcing(literal)))

    def _is_about_one_place(self, index: int) -> bool:
        """Whether an inequality allows one of some atoms that differ only in their last argument."""
        inequality, names = self.prover.circuit.inequalities[index], self.prover.reasoner.names
        if inequality.spare > 1 or not all(0 < -each < len(names) for each, _ in inequality.terms):
            return False
        places = {names[-each][0].arguments[:-1] for each, _ in inequality.terms}
        return inequality.excess > 0 and len(places) == 1 and () not in places


def _has_same_reason(one: Inference, other: Inference) -> bool:
    return one.premises == other.premises and bool(one.rules) == bool(other.rules)


def _length(step: Inference) -> int:
    return max(1, len(step.rules)) if step.effort < Effort.NESTED_CASES else step.size + len(step.rules)
