"""The task that compares one submission with the reference, puzzle by puzzle."""

from collections.abc import Sequence
from functools import lru_cache

from pyrunner.base.errors import PuzzleError
from pyrunner.base.text import listing
from pyrunner.engine.compare.differences import Side, differences
from pyrunner.engine.job import Report, job
from pyrunner.engine.lint import predicates
from pyrunner.engine.lint.inventory import Inventory
from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.program.program import Program
from pyrunner.program.reports import AnswerSet, Fault


@lru_cache(maxsize=100)
def _reference(program: Program) -> Side:
    return Side(Rulebook(program))


def try_reference(programs: Sequence[Program]) -> None:
    """Refuse a reference that would pass anything, for want of facts."""
    sides = list(map(_reference, programs))
    if programs[0].is_shipped and programs[0].facts:
        return
    lacking = [
        {note.cause.partition(",")[0] for note in predicates.check(Inventory(side.rulebook))}
        for side in sides
    ]
    undefined = sorted(each for each in set.intersection(*lacking) if each.startswith("nothing defines"))
    name, mend = programs[0].sources[0].name, "Give the facts to compare on with --on FACTS.lp."
    if all(list(side.answers) == [frozenset()] for side in sides):
        cause = f" ({listing(undefined)})" if undefined else ""
        raise PuzzleError(f"the only answer of {name} is empty{cause}, so any rules would pass. {mend}")
    if undefined:
        job.warn(f"{name}: on every puzzle, {listing(undefined)}, so some rules go untested. {mend}")


def _nearest(answer_set: AnswerSet, side: Side) -> AnswerSet | None:
    atoms = frozenset(answer_set.shown)
    return min(
        side.answers.values(), key=lambda other: len(atoms.symmetric_difference(other.shown)), default=None
    )


def grade(report: Report[Fault], submitted: Sequence[Program], references: Sequence[Program]) -> None:
    """Report the first wrong answer admitted and the first right one missed, with their puzzles."""
    wanted = {"too_many", "too_few"}
    for index, (program, reference) in enumerate(zip(submitted, references, strict=True)):
        right = _reference(reference)
        job.phase("reading the rules")
        # One answer more than the reference has is sure to be a wrong one.
        theirs = Side(Rulebook(program), len(right.answers) + 1)
        if theirs.is_listed and right.is_listed:
            extra, missing = (
                theirs.answers.keys() - right.answers.keys(),
                right.answers.keys() - theirs.answers.keys(),
            )
            if not (extra and "too_many" in wanted) and not (missing and "too_few" in wanted):
                continue
        for admitted, missed in differences(theirs, right, examples=1, most=1):
            faults = [Fault("too_many", index, *each, _nearest(each[0], right)) for each in admitted.examples]
            faults += [Fault("too_few", index, *each, _nearest(each[0], theirs)) for each in missed.examples]
            for fault in faults:
                if fault.verdict in wanted:
                    wanted.remove(fault.verdict)
                    report(fault)
            if not wanted:
                return
