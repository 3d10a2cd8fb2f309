"""The complete search and a kind's proposals, by turns.

Turns are measured in conflicts and proposals, never by the clock, so every run goes the same way.
"""

import pickle
from collections.abc import Callable
from functools import partial

import clingo

from pyrunner.rules.reports import Found, Proposals
from pyrunner.rules.terms import Atoms, Term
from pyrunner.runner.job import Report, job
from pyrunner.solver.ground.grounded import Grounded

_FIRST_TURN = 100
_GROWTH = 4


def search_by_turns(report: Report[Found], grounded: Grounded, most: int, proposer: bytes) -> None:
    job.phase("solving")
    grounded.project()
    collector = Collector(report, most)
    keep = partial(collector.keep, grounded)
    helper = Helper(grounded, proposer)
    conflicts = _FIRST_TURN
    while collector.wants_more():
        grounded.configure(models=0, solve_limit=conflicts)
        if grounded.solve(on_model=keep).exhausted:
            report(Found((), last=True))
            return
        conflicts = min(conflicts * _GROWTH, 2**31 - 1)
        grounded.configure(models=1, solve_limit=conflicts)
        helper.take_turn(keep, collector.wants_more)


class Helper:
    """Puts a kind's proposals to the full rules. `proposer` is a pickled function that gives Proposals."""

    def __init__(self, grounded: Grounded, proposer: bytes | None) -> None:
        self._grounded, self._proposer = grounded, proposer
        self._proposals: Proposals | None = None

    def take_turn(
        self, keep: Callable[[clingo.Model], bool | None], wants_more: Callable[[], bool] = lambda: True
    ) -> None:
        literals = self._grounded.answer_atoms
        blamed: Atoms | None = None
        while self._proposer and wants_more():
            self._proposals = self._proposals or pickle.loads(self._proposer)()
            if (proposal := self._proposals.send(blamed)) is None:
                return
            chosen, core = set(proposal), list[int]()
            assumptions = [each if atom in chosen else -each for atom, each in literals.items()]
            self._grounded.solve(assumptions, keep, core.extend)
            involved = set(core)
            blamed = tuple(atom for atom in proposal if literals.get(atom) in involved)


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
