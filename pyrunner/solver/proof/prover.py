"""Refutes a literal: by a few rule instances if it can, and otherwise by following it, case by case."""

import math
from collections.abc import Iterator, Sequence

from pyrunner.runner.job import job
from pyrunner.solver.proof.circuit import Circuit
from pyrunner.solver.proof.knowledge import CONTRADICTION, Inference, Knowledge
from pyrunner.solver.proof.reasoner import Reasoner
from pyrunner.solver.proof.recursion import Recursion
from pyrunner.solver.proof.small_reasons import SmallReasons

_MOST_PROBED = 80


class _TooLong(Exception):
    """The proof by cases has used up its allowance."""


class Prover:
    def __init__(self, reasoner: Reasoner, allowance: float = math.inf) -> None:
        """After `allowance` trial suppositions, clingo's search takes the place of listing cases."""
        self.reasoner = reasoner
        self.circuit = Circuit(reasoner)
        self.recursion = Recursion(reasoner, self.circuit)
        self._allowance = allowance

    def quick_refutations(self, known: Knowledge, impossible: Sequence[int]) -> Iterator[Inference | None]:
        """For each literal, the shortest refutation found with no further split, if there is one."""
        small = SmallReasons(known)
        for literal in impossible:
            job.check_time()
            if CONTRADICTION not in (trial := known.supposing(literal)):
                yield None
                continue
            steps = [_conclude(known, trial, literal)]
            if len(steps[0].rules) > 2 and (rules := small.against(literal)) is not None:
                trial = known.supposing(literal, rules)
                steps += [_conclude(known, trial, literal)] if CONTRADICTION in trial else []
            yield min(steps, key=lambda step: (len(step.rules), step.size))

    def refute(self, known: Knowledge, supposed: int) -> Inference:
        """Prove the opposite of `supposed`, which must be impossible."""
        try:
            return next(self.quick_refutations(known, [supposed])) or self._by_cases(known, supposed)
        except _TooLong:
            rules, premises = self.reasoner.enough(list(known.literals()), supposed)
            return Inference(-supposed, rules, premises, is_searched=True)

    def _by_cases(self, outer: Knowledge, supposed: int) -> Inference:
        known = outer.supposing(supposed)
        while CONTRADICTION not in known:
            for step in self.recursion.steps(known, self._charge) or [self._split(known)]:
                known.learn(step.literal, step)
            known.follow()
        return _conclude(outer, known, supposed)

    def _charge(self, trials: int) -> None:
        self._allowance -= trials
        if self._allowance < 0:
            raise _TooLong

    def _split(self, known: Knowledge) -> Inference:
        if not (atoms := known.open_atoms()):
            # The atoms do not settle the whole answer set, so no one instance is to blame.
            everything = range(len(self.reasoner.broken))
            return Inference(CONTRADICTION, *self.reasoner.minimal(everything, list(known.literals())))
        self._charge(2 * min(len(atoms), _MOST_PROBED))
        return self._by_cases(known, self.most_promising(known, [*atoms, *(-each for each in atoms)]))

    def most_promising(self, known: Knowledge, impossible: Sequence[int]) -> int:
        """The literal whose refutation promises the shortest proof overall: both its cases settle much."""
        uses, everything = self.circuit.uses, 4 * len(known.slack)

        def tightness(atom: int) -> int:
            counted = (*uses.get(atom, ()), *uses.get(-atom, ()))
            return sum(known.slack[index] < 2 * weight for index, weight in counted)

        reach: dict[int, int] = {}
        for atom in sorted(dict.fromkeys(map(abs, impossible)), key=tightness, reverse=True)[:_MOST_PROBED]:
            job.check_time()
            for literal in (atom, -atom):
                trial = known.supposing(literal)
                settled = sum(1 for _ in trial.literals(len(known.causes)))
                reach[literal] = everything if CONTRADICTION in trial else settled
            if reach[atom] == reach[-atom] == everything:
                break
        candidates = (each for each in impossible if each in reach)
        return max(candidates, key=lambda each: (reach[each] * reach[-each], reach[each]))


def _conclude(outer: Knowledge, known: Knowledge, supposed: int) -> Inference:
    """Keep just the steps that the contradiction rests on."""
    steps, taken = known.support([CONTRADICTION], len(outer.causes))
    rules = list(dict.fromkeys(rule for step in steps for rule in step.rules))
    return Inference(-supposed, rules, [each for each in taken if each != supposed], refutation=steps)
