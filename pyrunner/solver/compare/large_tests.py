"""Compares a submission with the reference where the answers are too many to list.

All of this work is bounded by counts and never by time, so it goes the same way on every machine.
"""

from collections.abc import Iterator, Sequence

import clingo

from pyrunner.rules.comparisons import Expected, Fault
from pyrunner.rules.program import Program
from pyrunner.rules.terms import Term, in_order
from pyrunner.runner.job import job
from pyrunner.solver.compare.differences import MOST_COUNTED, Identity
from pyrunner.solver.compare.mismatch import Mismatch, Recorded
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.search.answers import optimise
from pyrunner.solver.syntax.rulebook import Rulebook

CONFLICTS = 50_000
_SAMPLE = 200


def counted(grounded: Grounded, assumptions: Sequence[int] = (), most: int = MOST_COUNTED) -> int | None:
    """None if the search was cut off. It stops at `most`."""
    grounded.configure(models=most, solve_limit=CONFLICTS)
    is_whole = grounded.solve(assumptions).exhausted
    found = grounded.models_found()
    return found if is_whole or most == found < MOST_COUNTED else None


def sampled(grounded: Grounded, count: int) -> Iterator[Identity]:
    """Answers that differ widely. The seed is fixed."""
    solver, found = grounded.control.configuration.solver, list[Identity]()
    solver.sign_def, solver.save_progress = "rnd", "0"  # type: ignore[union-attr]
    solver.forget_on_step = "varScores,signs"  # type: ignore[union-attr]
    for index in range(count):
        solver.seed = str(index + 1)  # type: ignore[union-attr]
        grounded.configure(models=1, solve_limit=CONFLICTS // 10)
        if not grounded.solve(on_model=lambda model: found.append(identity_of(grounded, model))).satisfiable:
            return
        yield found[-1]


def identity_of(grounded: Grounded, model: clingo.Model) -> Identity:
    return frozenset(atom for atom, literal in grounded.answer_atoms.items() if model.is_true(literal))


def faults_by_search(
    theirs: Grounded, cost: tuple[int, ...] | None, right: Expected, reference: Program
) -> Iterator[Fault]:
    """The submission is metered until it has given one answer. `cost` is what `optimise` gave for it."""
    job.phase("solving")
    theirs.configure(models=1)
    is_solved = cost is not None and theirs.solve().satisfiable
    job.stop_meter()
    if not is_solved:
        yield from (Fault("too_few", right.atoms_of(each)) for each in right.answers[:1])
        return
    job.phase("comparing")
    ours = Grounded(Rulebook(reference))
    costs = {theirs: cost or (), ours: optimise(ours) or ()}
    for each in costs:
        each.project()
    interned: dict[object, int] = {}
    recorded: dict[Grounded, Recorded] = {}

    def extra(one: Grounded, other: Grounded) -> Identity | None:
        """An answer of the one that the other rejects."""
        if (found := _first_rejected(sampled(one, _SAMPLE), other)) is not None:
            return found
        for each in costs.keys() - recorded.keys():
            recorded[each] = Recorded(each.rulebook, costs[each], interned)
        return _first_rejected(_suspects(recorded[one], recorded[other]), other)

    wrong = extra(theirs, ours)
    yield from [] if wrong is None else [Fault("too_many", tuple(in_order(wrong)))]
    missed = None if right.is_one_enough else extra(ours, theirs)
    yield from [] if missed is None else [Fault("too_few", tuple(in_order(missed)))]
    if wrong is None and missed is None and right.total is not None:
        yield from _by_counts(theirs, ours, right)


def _first_rejected(answers: Iterator[Identity], by: Grounded) -> Identity | None:
    by.configure(models=1, solve_limit=CONFLICTS // 10)
    for answer in answers:
        if (is_answer := by.has_answer(answer)) is not True:
            return answer if is_answer is False else None
    return None


def _suspects(first: Recorded, second: Recorded) -> Iterator[Identity]:
    """Answers of the first that the second may reject. If the search ends with none, there is none."""
    mismatch, found = Mismatch(first, second), list[Identity]()
    mismatch.configure(models=_SAMPLE, solve_limit=CONFLICTS)
    mismatch.solve(on_model=lambda model: found.append(identity_of(first.grounded, model)))
    return iter(found)


def _by_counts(theirs: Grounded, ours: Grounded, right: Expected) -> Iterator[Fault]:
    """Where the counts differ, follow the half in which they still do, down to one answer."""
    assert right.total is not None
    own = counted(theirs, most=right.total + 1)
    if own is None or own == right.total or (own < right.total and right.is_one_enough):
        return
    more, fewer = (theirs, ours) if own > right.total else (ours, theirs)
    held: dict[Term, bool] = {}

    def count(grounded: Grounded, most: int) -> int | None:
        literals = (grounded.answer_atoms.get(atom, -grounded.true) for atom in held)
        return counted(
            grounded,
            [each if holds else -each for each, holds in zip(literals, held.values(), strict=True)],
            most,
        )

    for atom in more.answer_atoms:
        # Most atoms follow from those before them, and then there is nothing to count.
        held[atom] = False
        can_lack = count(more, 1)
        held[atom] = True
        if not (can_lack and count(more, 1)):
            held[atom] = not can_lack
            continue
        if (less := count(fewer, MOST_COUNTED)) is None or (most := count(more, less + 1)) is None:
            return
        held[atom] = most > less
    answer = frozenset(atom for atom, holds in held.items() if holds)
    if more.has_answer(answer) and fewer.has_answer(answer) is False:
        yield Fault("too_many" if more is theirs else "too_few", tuple(in_order(answer)))
