"""The task that compares one submission with the reference, puzzle by puzzle."""

from collections.abc import Sequence
from functools import lru_cache

from pyrunner.engine.comparing import Side, differences
from pyrunner.engine.job import job
from pyrunner.engine.program import Program
from pyrunner.engine.rulebook import Rulebook


@lru_cache(maxsize=100)
def _reference(program: Program) -> Side:
    return Side(Rulebook(program))


def try_reference(programs: Sequence[Program]) -> None:
    for program in programs:
        _reference(program)


def grade(submitted: Sequence[Program], references: Sequence[Program]) -> None:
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
        for pair in differences(theirs, right, examples=1, most=1):
            for fault, difference in zip(("too_many", "too_few"), pair, strict=True):
                if difference.examples and fault in wanted:
                    wanted.remove(fault)
                    job.report((fault, index, *difference.examples[0]))
            if not wanted:
                return
