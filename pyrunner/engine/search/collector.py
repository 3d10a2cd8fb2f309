"""Gathers the answers of several searches, each answer once."""

import clingo

from pyrunner.engine.ground.grounded import Grounded
from pyrunner.engine.job import Report
from pyrunner.program.reports import Found
from pyrunner.program.terms import Term


class Collector:
    def __init__(self, report: Report[Found], most: int) -> None:
        self._report, self._most = report, most
        self._found: set[frozenset[Term]] = set()

    def wants_more(self) -> bool:
        return len(self._found) < self._most

    def keep(self, grounded: Grounded, model: clingo.Model) -> bool:
        answer_set = grounded.answer_set(model)
        if (identity := grounded.identity(answer_set)) not in self._found:
            self._found.add(identity)
            self._report(Found((answer_set,)))
        return self.wants_more()
