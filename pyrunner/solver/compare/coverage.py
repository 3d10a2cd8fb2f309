"""The task that finds which mistakes in the reference some tests would pass, and what would catch them."""

from collections.abc import Sequence
from functools import cache

from pyrunner.errors import RulesError
from pyrunner.rules.comparisons import Expected, Gap
from pyrunner.rules.program import Program
from pyrunner.runner.job import Report, job
from pyrunner.solver.compare.mutants import Mutant, Mutated, mutants_of
from pyrunner.solver.compare.submissions import expected, faults
from pyrunner.solver.ground.grounded import Grounded, Outputs
from pyrunner.solver.syntax.rulebook import Rulebook

_MOST_ANSWERS = 300


class _Runaway(Exception):
    pass


class _Ceiling(Outputs):
    """A mutant may never finish grounding, and only an observer can break into that."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._left = most

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self._left -= 1
        if self._left < 0:
            raise _Runaway


def gaps(
    report: Report[Gap], tests: Sequence[Program], further: Sequence[Program], own: int, most_tries: int
) -> None:
    """The first `own` sources are the reference's. The work is counted in tries, so every run goes alike."""
    programs, tries = [*tests, *further], 0

    @cache
    def prepared(index: int) -> tuple[Rulebook, Expected]:
        rulebook = Rulebook(programs[index])
        rulebook.files[:own] = files  # A mutant knows its statement by identity.
        return rulebook, expected(programs[index], _MOST_ANSWERS)

    def is_caught(mutant: Mutant, index: int) -> bool:
        nonlocal tries
        tries += 1
        job.check_time()
        rulebook, right = prepared(index)
        if not right.is_all and index >= len(tests):
            return False
        try:
            grounded = Grounded(Mutated(rulebook, mutant), outputs=_Ceiling(5000 + 200 * right.size))
        except _Runaway:
            return True
        return any(faults(grounded, right, programs[index]))

    files = Rulebook(tests[0]).files[:own]
    order, useful = list(range(len(tests))), list[int]()
    for mutant in mutants_of(files, Rulebook(tests[0]).unused):
        if tries > most_tries:
            return
        try:
            if (caught := next((each for each in order if is_caught(mutant, each)), None)) is not None:
                order.insert(0, order.pop(order.index(caught)))
                continue
            rest = dict.fromkeys([*useful, *range(len(tests), len(programs))])
            caught = next((each for each in rest if is_caught(mutant, each)), None)
        except RulesError:
            continue  # Nobody needs a test to notice that mistake.
        if caught is not None:
            useful.append(caught)
            report(Gap(mutant.place, mutant.words, caught - len(tests)))
        elif mutant.changed is None:
            report(Gap(mutant.place, mutant.words, None))


def facts_of(setting: Program) -> list[str]:
    """What a test's own files state, with ranges and pools written out."""
    job.phase("grounding")
    grounded = Grounded(Rulebook(setting))
    return [str(each.symbol) for each in grounded.control.symbolic_atoms if each.is_fact]
