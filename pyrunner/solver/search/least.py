"""The task that raises a constant until there is an answer."""

from dataclasses import replace

from pyrunner.rules.program import Program
from pyrunner.runner.job import Report, job
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.syntax.rulebook import Rulebook


def least_value(report: Report[int], program: Program, most: int) -> int | None:
    """Each value is tried afresh, since a larger one may have no answer. Each failure is reported."""
    for value in range(most + 1):
        job.phase(f"trying {program.least} = {value}")
        rulebook = Rulebook(replace(program.with_constant(program.least, value), quiet=True))
        if Grounded(rulebook, ["--opt-mode=ignore"]).solve().satisfiable:
            return value
        report(value)
    return None
