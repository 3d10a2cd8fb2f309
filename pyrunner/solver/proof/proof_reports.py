"""Turns a proof into the plain data that the caller puts into words."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from pyrunner.rules.reports import Blame, Deduction, Effort, Settling
from pyrunner.solver.proof.knowledge import CONTRADICTION, Inference
from pyrunner.solver.proof.strategy import Plan, Strategy

_MOST_BLAMED = 3
_NARROW = 4


class Teller:
    def __init__(self, strategy: Strategy, written: Collection[int]) -> None:
        """`written` are the literals that a learner would write down."""
        self._strategy, self._written = strategy, written
        self._reasoner, self._recursion = strategy.prover.reasoner, strategy.prover.recursion
        self._family_sizes = {
            rule: len(rules) for rules in self._reasoner.families.values() for rule in rules
        }
        self._proof: dict[int, Inference] = {}
        self._told: dict[Inference, Deduction] = {}

    def settling(self, plan: Plan) -> Settling:
        strategy, last = self._strategy, plan.steps[0]
        self._proof = {each.literal: each for each in plan.proof}
        focus = strategy.tightest_choice(last.literal)
        is_choice = bool(last.by and last.by.is_choice)
        grounds = [each for each in plan.grounds if not (is_choice and strategy.is_filled(each.literal))]
        rules = dict.fromkeys(rule for each in (*plan.steps, *reversed(plan.proof)) for rule in each.rules)
        return Settling(
            self._deduction(plan.steps),
            tuple(self.deductions(grounds)),
            frozenset(
                self._reasoner.named(
                    each.literal for each in plan.proof if strategy.is_at_sight(each.literal)
                )
            ),
            tuple(map(self._reasoner.cited, rules)),
            None if focus is None else self._reasoner.cited(focus),
        )

    def deductions(self, steps: Iterable[Inference]) -> Iterator[Deduction]:
        """Neighbouring steps with the very same reasons are told as one."""
        batch: list[Inference] = []
        for step in steps:
            if batch and not _goes_with(batch[-1], step):
                yield self._deduction(batch)
                batch = []
            batch.append(step)
        if batch:
            yield self._deduction(batch)

    def _deduction(self, batch: Sequence[Inference]) -> Deduction:
        step, named = batch[0], self._reasoner.named
        if step.refutation and step in self._told:
            return self._told[step]
        is_by_cases = bool(step.refutation) and step.effort > Effort.PATTERN
        is_plain = bool(step.by) and len(step.rules) == 1
        by = step.by if is_plain else None
        self._told[step] = deduction = Deduction(
            named(each.literal for each in batch if each.literal != CONTRADICTION),
            () if is_by_cases else tuple(map(self._reasoner.cited, step.rules)),
            named(step.premises),
            tuple(self.deductions(step.refutation)),
            step.effort,
            all(each.literal in self._written for each in batch),
            bool(by and by.is_choice and max(by.terms)[0] <= self._reasoner.answer_count),
            self._excess(step),
            bool(by and by.is_a_total),
            () if step.refutation or step.is_searched else self._recursion.cut_off(step),
            self._blame(step, self._behind(step)) if step.effort >= Effort.CASE else (),
        )
        return deduction

    def _behind(self, step: Inference) -> list[Inference]:
        """The hard steps of the move's proof that this one rests on."""
        found, waiting = dict[int, Inference](), [step]
        while waiting:
            fresh = {each: self._proof[each] for each in waiting.pop().premises if each in self._proof}
            waiting += (each for literal, each in fresh.items() if literal not in found)
            found |= fresh
        return [each for each in found.values() if each.effort > Effort.PATTERN or self._is_by_best(each)]

    def _is_by_best(self, step: Inference) -> bool:
        return len(self._reasoner.instances) in step.rules

    def _excess(self, step: Inference) -> int:
        """An objective is no count of things, so it has no "too many"."""
        is_one_instance = len(step.rules) == 1 and step.rules[0] < len(self._reasoner.instances)
        return step.by.excess if step.by and is_one_instance else 0

    def _blame(self, step: Inference, behind: Sequence[Inference]) -> tuple[Blame, ...]:
        """A few of the instances used. With the others kept, one of these must break, so any would be true.

        An objective comes first, since the way may be legal. Next come the rules about the whole answer, such
        as a count, and then those that end a case.
        """
        leaves = [each for top in (*behind, step) for each in _every_step(top) if not each.refutation]
        used = {rule for each in leaves for rule in each.rules}
        if (best := len(self._reasoner.instances)) in used:
            return (Blame(self._reasoner.cited(best), 0),)
        circuit = self._strategy.prover.circuit
        largest = max((self._family_sizes[rule] for rule in used), default=0)
        wide = {
            each.rule
            for each in circuit.inequalities
            if each.rule in used
            and len(each.terms) > _NARROW
            and 4 * self._family_sizes[each.rule] <= largest
        }
        uses = Counter(rule for each in leaves for rule in each.rules if rule in wide) or Counter(
            rule for each in leaves if each.literal == CONTRADICTION for rule in each.rules[:1]
        )
        sides = defaultdict(set)
        for each in leaves:
            for rule in each.rules:
                sides[rule].add(self._excess(each) if rule in wide else 0)
        return tuple(
            Blame(self._reasoner.cited(rule), max(sides[rule]) if len(sides[rule]) == 1 else 0)
            for rule, _ in uses.most_common(_MOST_BLAMED)
        )


def _every_step(step: Inference) -> Iterator[Inference]:
    yield step
    for each in step.refutation:
        yield from _every_step(each)


def _goes_with(one: Inference, other: Inference) -> bool:
    is_simple = not (one.refutation or other.refutation) and other.literal != CONTRADICTION
    return is_simple and one.rules == other.rules and one.premises == other.premises and one.by == other.by
