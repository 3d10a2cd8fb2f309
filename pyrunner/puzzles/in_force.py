"""A puzzle as the rules in force have it. They may add to its facts, or change the kind's own rules."""

from contextlib import suppress
from dataclasses import replace

from pyrunner.errors import LimitError
from pyrunner.limits import Limits
from pyrunner.puzzles.kind import Puzzle, kind_of, with_setting
from pyrunner.rules.program import Program
from pyrunner.rules.reports import AnswerSet
from pyrunner.rules.shipped import released_rules
from pyrunner.runner import call
from pyrunner.solver import tasks


def vet(puzzle: Puzzle, program: Program, limits: Limits, has_answer: bool = False) -> None:
    """Refuse data that the rules cannot use. If a limit comes first, the work itself will meet it too."""
    if test := kind_of(puzzle).rules.vet:
        with suppress(LimitError):
            test(puzzle, program, replace(limits, seconds=limits.seconds / 4), has_answer)


def puzzle_in_force(puzzle: Puzzle, program: Program, limits: Limits) -> Puzzle:
    """This is for reading, wording and drawing. A program is always made from the puzzle as it was loaded."""
    rules = kind_of(puzzle).rules
    vet(puzzle, program, limits)
    puzzle = with_setting(puzzle, program, limits)
    if program.is_released or not rules.amend:
        return puzzle
    survey = call(limits, tasks.survey, replace(program, quiet=True))
    amended: Puzzle = rules.amend(puzzle, AnswerSet((), survey.added)) if survey.added else puzzle
    return replace(
        amended,
        _changed_rules=frozenset(rule.name for rule in released_rules(rules.files(puzzle)) - survey.intact),
        _stray_facts=amended._stray_facts + survey.sometimes_added,
    )


def in_force_if_in_time(puzzle: Puzzle, program: Program, limits: Limits) -> Puzzle:
    """For work that goes on to meet the same limit, and has more to say about it."""
    with suppress(LimitError):
        return puzzle_in_force(puzzle, program, limits)
    return with_setting(puzzle, program, limits)
