"""Finds the mistakes that clingo accepts in silence."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from pyrunner.language.grammar import joined
from pyrunner.rules.findings import Finding
from pyrunner.rules.program import Program
from pyrunner.runner.job import Report, job
from pyrunner.solver.ground.solver import Solver
from pyrunner.solver.lint import appearance, arithmetic, growth, patterns, predicates, scope, spelling
from pyrunner.solver.lint.constants import Constants
from pyrunner.solver.lint.inventory import Inventory
from pyrunner.solver.lint.trial import Trial
from pyrunner.solver.syntax.meaning import likeness_of
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.syntax.spans import Note

_inventory_of = lru_cache(maxsize=1)(Inventory)


def findings(report: Report[Finding], program: Program, last: int = 0) -> None:
    """Each is reported as it is made, so that a limit loses none. Only the `last` files may matter."""
    job.phase("reading the rules")
    rulebook = Rulebook(program)
    if last and not any(any(likeness_of(file)) for file in rulebook.files[-last:]):
        return
    inventory = Inventory(rulebook)
    trial = Trial(inventory)
    lines = set()
    for note in _before_grounding(inventory, trial):
        lines.add(note.place)
        report(_finding(note))
    for note in arithmetic.check(inventory, trial.solver):
        if note.place not in lines:
            lines.add(note.place)
            report(_finding(note))


def _finding(note: Note) -> Finding:
    text = joined(note.cause, note.mend)
    return Finding(*note.place, text, str(note), note.missing, note.meant, note.is_endless)


def warn_before_grounding(rulebook: Rulebook) -> None:
    """The cheap checks: they ground the program only to confirm a suspicion."""
    inventory = _inventory_of(rulebook)
    trial = Trial(inventory)
    _warn(_before_grounding(inventory, trial if trial.has_suspicions else None))


def warn_after_grounding(rulebook: Rulebook, solver: Solver) -> None:
    _warn(arithmetic.check(_inventory_of(rulebook), solver))


def _warn(notes: Iterable[Note]) -> None:
    for note in notes:
        job.warn(str(note), about=note.place)


def _before_grounding(inventory: Inventory, trial: Trial | None) -> Iterator[Note]:
    job.send("suspect", growth.likely_cause(inventory))
    yield from predicates.check(inventory)
    yield from Constants(inventory).check()
    yield from spelling.check(inventory)
    yield from scope.check(inventory)
    yield from appearance.check(inventory)
    yield from patterns.check(inventory)
    job.phase("grounding")
    if trial:
        yield from trial.run()
