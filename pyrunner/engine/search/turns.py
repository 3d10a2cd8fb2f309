"""The complete search and a kind's proposals, by turns.

Turns are measured in conflicts and proposals, never by the clock, so every run goes the same way.
"""

import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import clingo

from pyrunner.engine.ground.grounded import Grounded
from pyrunner.engine.job import Report, job
from pyrunner.engine.search.collector import Collector
from pyrunner.program.proposals import Proposals
from pyrunner.program.reports import Found
from pyrunner.program.terms import Atoms

_FIRST_TURN = 100
_GROWTH = 4


def search_by_turns(report: Report[Found], grounded: Grounded, most: int, proposer: bytes) -> None:
    """`proposer` is a pickled function that gives Proposals."""
    job.phase("solving")
    grounded.project()
    collector = Collector(report, most)
    keep = partial(collector.keep, grounded)
    proposals = None
    conflicts = _FIRST_TURN
    while collector.wants_more():
        grounded.configure(models=0, solve_limit=conflicts)
        if grounded.solve(on_model=keep).exhausted:
            report(Found((), last=True))
            return
        conflicts = min(conflicts * _GROWTH, 2**31 - 1)
        if collector.wants_more():
            proposals = proposals or pickle.loads(proposer)()
            grounded.configure(models=1, solve_limit=conflicts)
            _hear(grounded, proposals, keep, collector.wants_more)


def _hear(
    grounded: Grounded,
    proposals: Proposals,
    keep: Callable[[clingo.Model], bool],
    wants_more: Callable[[], bool],
) -> None:
    """Put each proposal of one turn to the full rules."""
    literals = grounded.answer_atoms
    blamed: Atoms | None = None
    with suppress(StopIteration):
        while wants_more() and (proposal := proposals.send(blamed)) is not None:
            chosen, core = set(proposal), list[int]()
            grounded.solve(
                [each if atom in chosen else -each for atom, each in literals.items()], keep, core.extend
            )
            involved = set(core)
            blamed = tuple(atom for atom in proposal if literals.get(atom) in involved)
