"""Builds a proof out of steps small enough to read.

One rule instance at a time is applied for as long as any gives something new. Where none does, one atom is
supposed, and the supposition is followed to a contradiction in the same way.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pyrunner.engine.proof.lookahead import Effort, Lookahead
from pyrunner.engine.proof.reasoner import Reasoner
from pyrunner.program.reports import Deduction

MOST_CITED = 3
CONTRADICTION = 0

_MOST_PROBED = 80
_MOST_TRIED = 8
_EFFORTS = (32, 256)


@dataclass
class Inference:
    literal: int
    rules: Sequence[int] = ()
    available: Sequence[int] = ()
    """What was known at the time. Which of it the step needs is worked out only if the step is kept."""
    premises: list[int] | None = None
    refutation: list["Inference"] = field(default_factory=list)

    @property
    def size(self) -> int:
        return 1 + sum(step.size for step in self.refutation)


# The literals known so far, in order, each with the step that gave it; None if it is given or supposed.
Known = dict[int, Inference | None]


class Prover:
    def __init__(self, reasoner: Reasoner) -> None:
        self.reasoner = reasoner
        self.atoms = range(1, len(reasoner.names))
        self._scopes = reasoner.scopes()
        self._narrow = [rule for rule, scope in enumerate(self._scopes) if scope is not None]
        self._watchers: dict[int, list[int]] = {}
        for rule in self._narrow:
            for atom in self._scopes[rule] or ():
                self._watchers.setdefault(atom, []).append(rule)
        families = (
            [rule for rule in rules if self._scopes[rule] is None] for rules in reasoner.families.values()
        )
        self._wide = sorted(filter(None, families), key=len)
        free = {
            atom
            for rule in reasoner.recording.rules
            if rule.is_choice and not rule.body
            for atom in rule.head
        }
        self._has_definitions = not free.issuperset(reasoner.literals[1:])
        self._cache: dict[tuple[int, ...], list[int] | None] = {}
        self._premises: dict[object, list[int]] = {}

    @cached_property
    def _lookahead(self) -> Lookahead:
        return Lookahead(self.reasoner)

    def open_atoms(self, known: Known) -> list[int]:
        return [atom for atom in self.atoms if atom not in known and -atom not in known]

    # --- One instance at a time ---

    def propagate(self, known: Known, fresh: Iterable[int] | None = None) -> Iterator[Inference]:
        """Add each single-rule step to `known`, and yield it. A contradiction is the last."""
        waiting = dict.fromkeys(self._narrow if fresh is None else self._watching(fresh))
        while True:
            if waiting:
                del waiting[rule := next(iter(waiting))]
                steps = self._by_narrow(rule, known)
            elif not (steps := next(self._by_wide(known), [])):
                return
            for step in steps:
                known[step.literal] = step
                yield step
                if step.literal == CONTRADICTION:
                    return
            waiting.update(dict.fromkeys(self._watching(step.literal for step in steps)))

    def simple_steps(self, known: Known) -> Iterator[Inference]:
        """Every single-rule step that could come next."""
        for rule in self._narrow:
            yield from self._by_narrow(rule, known)
        for steps in self._by_wide(known):
            yield from steps

    def _watching(self, literals: Iterable[int]) -> Iterator[int]:
        return (rule for literal in literals for rule in self._watchers.get(abs(literal), ()))

    def _by_narrow(self, rule: int, known: Known) -> list[Inference]:
        scope = sorted(self._scopes[rule] or ())
        relevant = [literal for atom in scope for literal in (atom, -atom) if literal in known]
        if (key := (rule, *relevant)) not in self._cache:
            among = [atom for atom in scope if atom not in known and -atom not in known]
            self._cache[key] = self.reasoner.consequences([rule], relevant, among)
        return _steps(self._cache[key], [rule], relevant)

    def _by_wide(self, known: Known) -> Iterator[list[Inference]]:
        """A whole family is asked first, and halved only if it has something to say."""
        available, among = list(known), self.open_atoms(known)
        waiting = [*reversed(self._wide), *[[]] * self._has_definitions]
        while waiting:
            rules = waiting.pop()
            if (forced := self.reasoner.consequences(rules, available, among)) == []:
                continue
            if len(rules) > 1:
                waiting += rules[len(rules) // 2 :], rules[: len(rules) // 2]
            else:
                yield _steps(forced, rules, available)

    def premises(self, step: Inference) -> list[int]:
        if step.premises is None:
            opposite = [-step.literal] if step.literal else []
            if (key := (step.literal, tuple(step.rules), tuple(step.available))) not in self._premises:
                self._premises[key] = self.reasoner.minimal(step.rules, step.available, opposite)[1]
            step.premises = self._premises[key]
        return step.premises

    # --- By cases ---

    def refute(self, outer: Known, supposed: int) -> Inference:
        """Prove the opposite of `supposed`, which must be impossible."""
        known = {**outer, supposed: None}
        latest = supposed
        while True:
            if any(step.literal == CONTRADICTION for step in self.propagate(known, [latest])):
                return self._conclude(outer, known, supposed)
            step = self._split(known)
            known[latest := step.literal] = step
            if latest == CONTRADICTION:
                return self._conclude(outer, known, supposed)

    def try_refuting(self, outer: Known, supposed: int) -> Inference | None:
        """As `refute`, but with no further split."""
        known = {**outer, supposed: None}
        failed = any(step.literal == CONTRADICTION for step in self.propagate(known, [supposed]))
        return self._conclude(outer, known, supposed) if failed else None

    def _split(self, known: Known) -> Inference:
        if not (open_atoms := self.open_atoms(known)):
            # The atoms do not settle the whole answer set, so no one instance is to blame.
            rules, premises = self.reasoner.minimal(range(len(self._scopes)), list(known))
            return Inference(CONTRADICTION, rules, premises=premises)
        return self.best_split(known, [literal for atom in open_atoms for literal in (atom, -atom)])

    def best_split(self, known: Known, impossible: Sequence[int]) -> Inference:
        """Refute whichever of the impossible literals promises the shortest proof overall."""
        reach = self.probe(known, impossible)
        everything = 4 * len(self.atoms)

        def promise(literal: int) -> tuple[int, int]:
            ours, theirs = (
                everything if reach[each] is None else reach[each] or 0 for each in (literal, -literal)
            )
            return ours * theirs, ours

        return self.refute(known, max((each for each in impossible if each in reach), key=promise))

    def easiest_split(self, known: Known, impossible: Sequence[int]) -> Inference:
        """Refute whichever of the impossible literals promises the shortest proof of its own."""
        effort, easiest = Effort(self.reasoner), None
        for least in _EFFORTS:
            for literal in impossible[:_MOST_PROBED]:
                needed = effort.to_refute(list(known), literal, least)
                if needed is not None and (easiest is None or needed < least):
                    least, easiest = max(needed, 1), literal
            if easiest:
                break
        return self.refute(known, easiest or impossible[0])

    def probe(self, known: Known, literals: Sequence[int]) -> dict[int, int | None]:
        open_atoms, given = self.open_atoms(known), list(known)
        atoms = list(dict.fromkeys(map(abs, literals)))[:_MOST_PROBED]
        return {
            each: self._lookahead.reach(given, each, open_atoms) for atom in atoms for each in (atom, -atom)
        }

    def smallest_refutation(self, known: Known, impossible: Sequence[int]) -> Inference | None:
        """The easiest of the literals that fail with no further split."""
        reach = self.probe(known, impossible)
        likely = [each for each in impossible if reach.get(each, 0) is None or len(impossible) <= _MOST_TRIED]
        steps = filter(None, (self.try_refuting(known, each) for each in likely[:_MOST_TRIED]))
        return min(
            steps,
            key=lambda step: (not step.rules, len(step.rules) or step.size, step.literal < 0, step.size),
            default=None,
        )

    def _conclude(self, outer: Known, known: Known, supposed: int) -> Inference:
        """Keep just the steps that the contradiction rests on."""
        steps, needed = self.support(known, [CONTRADICTION], outer)
        premises = [literal for literal in outer if literal in needed]
        rules = list(dict.fromkeys(rule for step in steps for rule in step.rules))
        is_small = len(rules) <= MOST_CITED and not any(step.refutation for step in steps)
        return Inference(-supposed, rules if is_small else (), premises=premises, refutation=steps)

    def support(
        self, known: Known, literals: Iterable[int], granted: Collection[int]
    ) -> tuple[list[Inference], set[int]]:
        """The steps that these literals rest on, in order, and every literal involved."""
        needed = set(literals)
        steps = []
        for literal, step in reversed(known.items()):
            if step and literal in needed and literal not in granted:
                steps.append(step)
                needed.update(self.premises(step))
        return steps[::-1], needed

    # --- As plain data ---

    def deductions(self, steps: Iterable[Inference]) -> Iterator[Deduction]:
        """Neighbouring steps with the very same reasons are told as one."""
        batch: list[Inference] = []
        for step in steps:
            if batch and not self._goes_with(batch[-1], step):
                yield self._deduction(batch)
                batch = []
            batch.append(step)
        if batch:
            yield self._deduction(batch)

    def _goes_with(self, one: Inference, other: Inference) -> bool:
        is_simple = not (one.refutation or other.refutation) and other.literal != CONTRADICTION
        return is_simple and one.rules == other.rules and self.premises(one) == self.premises(other)

    def _deduction(self, batch: list[Inference]) -> Deduction:
        step, named = batch[0], self.reasoner.named
        return Deduction(
            named(each.literal for each in batch if each.literal != CONTRADICTION),
            tuple(map(self.reasoner.cited, step.rules)),
            named(self.premises(step)),
            tuple(self.deductions(step.refutation)),
        )


def _steps(forced: list[int] | None, rules: Sequence[int], available: Sequence[int]) -> list[Inference]:
    return [
        Inference(literal, rules, available) for literal in ([CONTRADICTION] if forced is None else forced)
    ]
