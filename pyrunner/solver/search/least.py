"""The task that raises a constant until there is an answer."""

import clingo

from pyrunner.errors import PuzzleError
from pyrunner.language.messages import gettext
from pyrunner.rules.labels import DATA_CHECKS
from pyrunner.rules.program import Program
from pyrunner.runner.job import Report, job
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.search.misfits import always_broken
from pyrunner.solver.syntax.rulebook import Rulebook

_DOUBTED_FROM = 4


def least_value(report: Report[int], program: Program, most: int) -> int | None:
    """Each value is tried afresh, since a larger one may have no answer. Each failure is reported."""
    for value in range(most + 1):
        job.phase(gettext("trying {name} = {value}", name=program.least, value=value))
        rulebook = Rulebook(program.with_least(value)._replace(quiet=True))
        grounded = Grounded(rulebook, ["--opt-mode=ignore"])
        has_answer = bool(grounded.solve().satisfiable)
        if _is_last_step(grounded, value, has_answer) if program.is_incremental else has_answer:
            return value
        if value == _DOUBTED_FROM and program.schema.inputs:
            _refuse_bad_data(rulebook.program)
        report(value)
    return None


def _refuse_bad_data(program: Program) -> None:
    """No larger value could mend a rule that tests the puzzle itself."""
    for broken in always_broken(program):
        if broken.rule in DATA_CHECKS:
            raise PuzzleError(gettext("this puzzle cannot be used as it stands. {broken}", broken=broken))


def _is_last_step(grounded: Grounded, step: int, has_answer: bool) -> bool:
    """As clingo's incmode decides it, by the constants imin, imax and istop."""
    fewest, most, ending = map(grounded.control.get_const, ("imin", "imax", "istop"))
    taken = clingo.Number(step + 1)
    if most is not None and taken >= most:
        return True
    if fewest is not None and taken < fewest:
        return False
    wanted = "SAT" if ending is None else str(ending).strip('"')
    return wanted == ("SAT" if has_answer else "UNSAT")
