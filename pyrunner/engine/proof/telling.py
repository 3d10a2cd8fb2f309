"""Turns a proof into the plain data that the caller puts into words."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from pyrunner.engine.proof.knowledge import CONTRADICTION, Inference
from pyrunner.engine.proof.strategy import Plan, Strategy
from pyrunner.program.reports import Blame, Deduction, Effort, Settling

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
        self._told: dict[Inference, Deduction] = {}

    def settling(self, plan: Plan) -> Settling:
        strategy, last = self._strategy, plan.steps[0]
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
            self._blame(step) if step.effort == Effort.NESTED_CASES else (),
        )
        return deduction

    def _excess(self, step: Inference) -> int:
        """An objective is no count of things, so it has no "too many"."""
        is_one_instance = len(step.rules) == 1 and step.rules[0] < len(self._reasoner.instances)
        return step.by.excess if step.by and is_one_instance else 0

    def _blame(self, step: Inference) -> tuple[Blame, ...]:
        """A few of the instances used. With the others kept, one of these must break, so any would be true.

        The most telling are those about the whole answer, such as a count. Next come those that end a case.
        """
        leaves = [each for each in _every_step(step) if not each.refutation]
        circuit = self._strategy.prover.circuit
        wide = {each.rule for each in circuit.inequalities if len(each.terms) > _NARROW}
        largest = max((self._family_sizes[rule] for rule in step.rules), default=0)
        wide = {rule for rule in step.rules if rule in wide and 4 * self._family_sizes[rule] <= largest}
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
