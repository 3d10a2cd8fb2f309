"""Refutes a literal: by a few rule instances if it can, and otherwise by following it, case by case."""

from collections.abc import Sequence

from pyrunner.rules.reports import Effort
from pyrunner.runner.job import job
from pyrunner.solver.proof.circuit import Circuit
from pyrunner.solver.proof.clues import Clues
from pyrunner.solver.proof.knowledge import CONTRADICTION, Inference, Knowledge
from pyrunner.solver.proof.places import Places
from pyrunner.solver.proof.reasoner import Reasoner
from pyrunner.solver.proof.recursion import Recursion
from pyrunner.solver.proof.scopes import Scopes
from pyrunner.solver.proof.small_reasons import SmallReasons

_MOST_PROBED = 80
# In rule instances. A longer case is told as a search.
_LONGEST_CASE = 30
_LONGEST_INNER_CASE = 3
# Work is counted in literals that are learnt. Copying this many inequalities costs about as much as one,
_COPIED = 200
# and so do this many in one of clingo's searches.
_SEARCHED = 20
# The work of one search within a clue.
_CLUE_SEARCH = 20
# The work that one search may spend on listing its cases, however little is left of the allowance.
_LEAST_WORK = 15_000


class _TooLong(Exception):
    """The proof by cases has used up its allowance."""


class Prover:
    def __init__(self, reasoner: Reasoner, allowance: int) -> None:
        """After so much work on listing cases, clingo's search takes their place."""
        self.reasoner = reasoner
        self.circuit = Circuit(reasoner)
        self.places = Places(reasoner, self.circuit)
        self.scopes = Scopes(reasoner, self.circuit)
        self.recursion = Recursion(reasoner, self.circuit)
        self.clues = Clues(reasoner, self.circuit, self.scopes, self.places, self.recursion.looping)
        self._allowance, self._left, self._clue_searches = allowance, 0, 0

    def probe(self, known: Knowledge, supposed: int) -> Inference | None:
        """The refutation that single inequalities give, if they give one."""
        job.check_time()
        return (
            _conclude(known, trial, supposed)
            if CONTRADICTION in (trial := known.supposing(supposed))
            else None
        )

    def shortened(self, known: Knowledge, steps: Sequence[Inference]) -> list[Inference]:
        small, found = SmallReasons(known), []
        for step in steps:
            job.check_time()
            ways, supposed = [step], -step.literal
            if len(step.rules) > 2 and (rules := small.against(supposed)) is not None:
                trial = known.supposing(supposed, rules)
                ways += [_conclude(known, trial, supposed)] if CONTRADICTION in trial else []
            found.append(min(ways, key=lambda each: (len(each.rules), each.size)))
        return found

    def refute(self, known: Knowledge, supposed: int, board: Sequence[int]) -> Inference:
        """Prove the opposite of `supposed`, which must be impossible, given what is on the `board`."""
        if quick := self.probe(known, supposed):
            return self.shortened(known, [quick])[0]
        self._left = share = max(self._allowance // 2, _LEAST_WORK)
        self._clue_searches = self.clues.searches
        try:
            step = self._by_cases(known, supposed)
            step.effort = Effort.NESTED_CASES
            return step
        except _TooLong:
            rules, also = list(self.reasoner.rules), [self.reasoner.program_literal(supposed)]
            grounds = self.reasoner.enough(rules, board, also) or (rules, list(board))
            return Inference(-supposed, *grounds, is_searched=True)
        finally:
            self._allowance -= share - self._left

    def is_a_search(self, step: Inference) -> bool:
        """Whether it is told only by what goes wrong. What is legal, and only not best, is."""
        if not step.refutation:
            return step.is_searched
        inner = (each for each in step.refutation if each.refutation)
        return (
            len(step.rules) > _LONGEST_CASE
            or len(self.reasoner.instances) in step.rules
            or any(each.finding and each.finding.among and len(each.rules) > 2 for each in step.refutation)
            or any(
                len(e.rules) > _LONGEST_INNER_CASE or any(s.refutation for s in e.refutation) for e in inner
            )
        )

    def _by_cases(self, outer: Knowledge, supposed: int) -> Inference:
        known = self._supposing(outer, supposed)
        while CONTRADICTION not in known:
            self._charge_searches(1)
            self._charge_clue_searches()
            findings = self.clues.findings(known) or self.recursion.findings(known, self._charge_searches)
            for step in [step for each in findings for step in each.steps] or [self._split(known)]:
                if -step.literal not in known and step.literal not in known:
                    known.learn(step.literal, step)
            known.follow()
        return _conclude(outer, known, supposed)

    def _supposing(self, known: Knowledge, literal: int) -> Knowledge:
        trial = known.supposing(literal)
        self._charge(len(trial.causes) - len(known.causes) + len(known.slack) // _COPIED)
        return trial

    def _charge_searches(self, count: int) -> None:
        self._charge(count * len(self.circuit.inequalities) // _SEARCHED)

    def _charge_clue_searches(self) -> None:
        before, self._clue_searches = self._clue_searches, self.clues.searches
        self._charge((self._clue_searches - before) * _CLUE_SEARCH)

    def _charge(self, work: int) -> None:
        job.check_time()
        self._left -= work
        if self._left < 0:
            raise _TooLong

    def _split(self, known: Knowledge) -> Inference:
        if not (atoms := known.open_atoms()):
            # The atoms do not settle the whole answer set, so no one instance is to blame.
            return Inference(
                CONTRADICTION, *self.reasoner.minimal(self.reasoner.rules, list(known.literals()))
            )
        literals = [*atoms, *(-each for each in atoms)]
        return self._by_cases(known, self.most_promising(known, literals, is_charged=True))

    def most_promising(self, known: Knowledge, impossible: Sequence[int], is_charged: bool = False) -> int:
        """The literal whose refutation promises the shortest proof overall: both its cases settle much."""
        uses, everything = self.circuit.uses, 4 * len(known.slack)

        def tightness(atom: int) -> int:
            counted = (*uses.get(atom, ()), *uses.get(-atom, ()))
            return sum(known.slack[index] < 2 * weight for index, weight in counted)

        reach: dict[int, int] = {}
        for atom in sorted(dict.fromkeys(map(abs, impossible)), key=tightness, reverse=True)[:_MOST_PROBED]:
            job.check_time()
            for literal in (atom, -atom):
                trial = self._supposing(known, literal) if is_charged else known.supposing(literal)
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
