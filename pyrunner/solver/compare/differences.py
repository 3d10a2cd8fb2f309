"""The answers that one program has and another lacks."""

from collections.abc import Iterable, Iterator
from functools import cached_property

import clingo

from pyrunner.rules.comparisons import Difference
from pyrunner.rules.program import Program
from pyrunner.rules.reasons import Reason
from pyrunner.rules.reports import AnswerSet
from pyrunner.rules.terms import Term
from pyrunner.runner.job import OutOfTime, Report, job
from pyrunner.solver.compare.mismatch import Mismatch, Recorded
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.proof.judge import Judge, not_best
from pyrunner.solver.search.answers import optimise
from pyrunner.solver.search.linted_rules import ground, read_rules
from pyrunner.solver.syntax.rulebook import Rulebook

# Few answers are quickest compared as two lists.
_LISTED = 2000
_CONFLICTS = 5000
MOST_COUNTED = 100_000

Identity = frozenset[Term]
"""The atoms that tell an answer from the others."""


class Side:
    def __init__(self, rulebook: Rulebook, most_listed: int = _LISTED, conflicts: int = _CONFLICTS) -> None:
        self.rulebook = rulebook
        job.phase("grounding")
        self.grounded = ground(rulebook, is_projected=False)
        self.cost = optimise(self.grounded)
        job.phase("comparing")
        self.grounded.project()
        self.answers: dict[Identity, AnswerSet] = {}
        self.is_listed = self.cost is None or self._list(most_listed, conflicts)

    def _list(self, most: int, conflicts: int) -> bool:
        self.grounded.configure(models=most, solve_limit=conflicts)
        result = self.grounded.solve(on_model=lambda model: self.answers.update([read(self.grounded, model)]))
        self.grounded.configure(models=1, solve_limit="umax")
        return result.exhausted

    def accepts(self, answer: Identity) -> bool:
        if self.is_listed or answer in self.answers:
            return answer in self.answers
        return bool(self.grounded.has_answer(answer))

    @cached_property
    def _judge(self) -> Judge:
        return Judge(self.rulebook)

    def objections(self, answer: Identity) -> tuple[Reason, ...]:
        return self._judge.of_answer(answer).broken or (not_best(),)


def read(grounded: Grounded, model: clingo.Model) -> tuple[Identity, AnswerSet]:
    answer_set = grounded.answer_set(model)
    return grounded.identity(answer_set), answer_set


class Search:
    """Looks for the answers of `side` that `other` rejects."""

    def __init__(self, side: Side, other: Side, examples: int, most: int) -> None:
        self.side, self.other = side, other
        self._examples, self._most = examples, most
        self._explained: dict[Identity, tuple[Reason, ...]] = {}
        self.found: dict[Identity, AnswerSet] = {}
        self.count = 0
        self.is_exact = side.is_listed
        self._take((answer, atoms) for answer, atoms in side.answers.items() if not other.accepts(answer))

    @property
    def is_over(self) -> bool:
        return self.is_exact or self.count >= self._most

    def _take(self, answers: Iterable[tuple[Identity, AnswerSet]]) -> None:
        self.found.update(answers)
        self.count = max(self.count, len(self.found))

    def go_on(self, mismatch: Mismatch, recorded: Recorded, conflicts: int) -> None:
        """Search again from the start, for at most this many conflicts."""
        seen = 0

        def meet(model: clingo.Model) -> bool:
            nonlocal seen
            if mismatch.is_exact and len(self.found) >= self._examples:
                self.count = max(self.count, seen := seen + 1)
            else:
                answer, atoms = read(recorded.grounded, model)
                if mismatch.is_exact or not self.other.accepts(answer):
                    self._take([(answer, atoms)])
                    seen += 1
                job.searching(mismatch.control.interrupt)
            return self.count < self._most

        mismatch.configure(solve_limit=conflicts)
        self.is_exact = mismatch.solve(on_model=meet).exhausted

    def difference(self, explain: bool = True) -> Difference:
        chosen = sorted(self.found, key=lambda answer: (len(answer), sorted(map(str, answer))))[
            : self._examples
        ]
        for answer in chosen if explain else ():
            if answer not in self._explained:
                self._explained[answer] = self.other.objections(answer)
        chosen = chosen if explain or not self._explained else list(self._explained)[: self._examples]
        return Difference(
            tuple((self.found[each], self._explained.get(each, ())) for each in chosen),
            self.count,
            self.is_exact,
        )


def differences(
    new: Side, old: Side, examples: int, most: int = MOST_COUNTED
) -> Iterator[tuple[Difference, Difference]]:
    """What is gained and what is lost, known better each time. Neither search can hold up the other."""
    searches = Search(new, old, examples, most), Search(old, new, examples, most)
    yield searches[0].difference(), searches[1].difference()
    if all(search.is_over for search in searches):
        return
    interned: dict[object, int] = {}
    recorded = [Recorded(side.rulebook, side.cost or (), interned) for side in (new, old)]
    open_searches = [
        (search, Mismatch(recorded[index], recorded[1 - index]), recorded[index])
        for index, search in enumerate(searches)
        if not search.is_over
    ]
    conflicts = _CONFLICTS
    while open_searches := [each for each in open_searches if not each[0].is_over]:
        for search, mismatch, ours in open_searches:
            try:
                search.go_on(mismatch, ours, conflicts)
            except OutOfTime:
                yield searches[0].difference(explain=False), searches[1].difference(explain=False)
                raise
            yield searches[0].difference(), searches[1].difference()
        conflicts = min(4 * conflicts, 2**31 - 1)


def compare_programs(
    report: Report[tuple[Difference, Difference]], new: Program, old: Program, examples: int
) -> None:
    new_side = Side(read_rules(new))
    for pair in differences(new_side, Side(Rulebook(old._replace(quiet=True))), examples):
        report(pair)
