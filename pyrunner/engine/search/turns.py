"""The complete search and a kind's proposals, by turns.

Turns are measured in conflicts and proposals, never by the clock, so every run goes the same way.
"""

import pickle
from collections.abc import Callable
from contextlib import suppress

import clingo

from pyrunner.engine.ground.solver import Grounded
from pyrunner.engine.job import job
from pyrunner.program.program import Atoms, Found, Proposals

_FIRST_TURN = 100
_GROWTH = 4


def search_by_turns(grounded: Grounded, most: int, proposer: bytes) -> None:
    """`proposer` is a pickled Task that gives Proposals."""
    job.phase("solving")
    grounded.project()
    found: set[frozenset[str]] = set()

    def keep(model: clingo.Model) -> bool:
        atoms = grounded.atoms_of(model)
        if (answer := frozenset(atoms).intersection(grounded.answer_atoms)) not in found:
            found.add(answer)
            job.report(Found((atoms,)))
        return len(found) < most

    proposals = None
    conflicts = _FIRST_TURN
    while len(found) < most:
        grounded.configure(models=0, solve_limit=conflicts)
        if grounded.solve(on_model=keep).exhausted:
            job.report(Found((), last=True))
            return
        conflicts = min(conflicts * _GROWTH, 2**31 - 1)
        if len(found) < most:
            proposals = proposals or pickle.loads(proposer).call()
            grounded.configure(models=1, solve_limit=conflicts)
            _hear(grounded, proposals, keep, lambda: len(found) < most)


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
                [each if text in chosen else -each for text, each in literals.items()], keep, core.extend
            )
            involved = set(core)
            blamed = tuple(text for text in proposal if literals.get(text) in involved)
