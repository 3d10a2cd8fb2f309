"""Marks that break one rule instance by themselves, as two equal digits in a row do."""

import clingo

from pyrunner.rules.program import Program
from pyrunner.rules.reasons import Reason
from pyrunner.rules.reports import Typed
from pyrunner.solver.proof.reasoner import Reasoner
from pyrunner.solver.proof.typed_atoms import normal_form
from pyrunner.solver.search.linted_rules import read_rules

_MOST_COMPARED = 8


def clash(program: Program, typed: Typed) -> tuple[tuple[int, ...], Reason] | None:
    """The fewest choices that do, by their indices, and the instance. No other rule is needed to see it."""
    reasoner = Reasoner(read_rules(program), {})
    given = [
        reasoner.any_of(tuple(map(normal_form, atoms))) * (1 if holds else -1)
        for atoms, holds in typed.choices
    ]
    if reasoner.core([], given):
        return None
    suspects, found = set(reasoner.rules), list[tuple[list[int], int]]()

    def clear(model: clingo.Model) -> None:
        """A way to keep one instance clears all the others that it keeps."""
        suspects.intersection_update([each for each in suspects if model.is_true(reasoner.broken[each])])

    while suspects and len(found) < _MOST_COMPARED:
        suspects.remove(rule := min(suspects))
        result = reasoner.search([rule], given, (), clear, patient=True)
        if result.unsatisfiable and (marks := reasoner.fewest_known([rule], given, ())):
            found.append((marks, rule))
    if not found:
        return None
    marks, rule = min(found, key=lambda each: len(each[0]))
    return tuple(map(given.index, marks)), reasoner.cited(rule)
