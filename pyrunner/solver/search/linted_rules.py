"""Reads and grounds a program for a task, and warns of likely mistakes on the way."""

from collections.abc import Sequence

from pyrunner.rules.program import Program
from pyrunner.runner.job import job
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.syntax.meaning import likeness_of
from pyrunner.solver.syntax.rulebook import Rulebook


def read_rules(program: Program) -> Rulebook:
    """Parse the rules, warn of likely mistakes in them, and move on to the grounding phase."""
    job.phase("reading the rules")
    rulebook = Rulebook(program)
    if _needs_warnings(rulebook):
        from pyrunner.solver.lint import warn_before_grounding

        warn_before_grounding(rulebook)
    job.phase("grounding")
    return rulebook


def ground(rulebook: Rulebook, is_projected: bool = True, options: Sequence[str] = ()) -> Grounded:
    options = [*options, "--heuristic=Domain"] if rulebook.program.is_guided else options
    grounded = Grounded(rulebook, options, is_projected=is_projected)
    warn_after_grounding(grounded)
    return grounded


def warn_after_grounding(grounded: Grounded) -> None:
    if _needs_warnings(grounded.rulebook):
        from pyrunner.solver import lint

        lint.warn_after_grounding(grounded.rulebook, grounded)


def _needs_warnings(rulebook: Rulebook) -> bool:
    return not rulebook.program.quiet and any(any(likeness_of(file)) for file in rulebook.files)
