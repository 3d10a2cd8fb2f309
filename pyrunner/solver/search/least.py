"""The task that raises a constant until there is an answer."""

from dataclasses import replace

import clingo

from pyrunner.language.messages import gettext
from pyrunner.rules.program import Program
from pyrunner.runner.job import Report, job
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.syntax.rulebook import Rulebook


def least_value(report: Report[int], program: Program, most: int) -> int | None:
    """Each value is tried afresh, since a larger one may have no answer. Each failure is reported."""
    for value in range(most + 1):
        job.phase(gettext("trying {name} = {value}", name=program.least, value=value))
        rulebook = Rulebook(replace(program.with_least(value), quiet=True))
        grounded = Grounded(rulebook, ["--opt-mode=ignore"])
        has_answer = bool(grounded.solve().satisfiable)
        if _is_last_step(grounded, value, has_answer) if program.is_incremental else has_answer:
            return value
        report(value)
    return None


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
