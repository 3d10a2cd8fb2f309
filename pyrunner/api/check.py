"""Checking an answer as a person typed it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

from pyrunner.api.common.options import Options, limits_of, program_of
from pyrunner.api.common.typed_answers import as_typed, with_typed
from pyrunner.api.load import as_puzzle
from pyrunner.base.files import File
from pyrunner.base.results import Result
from pyrunner.engine import tasks
from pyrunner.engine.process import call
from pyrunner.kinds.kind import Puzzle, kind_of
from pyrunner.program.reasons import Reason, first_of_each_rule
from pyrunner.program.typed import Typed


@dataclass(frozen=True)
class Check(Result):
    correct: bool
    broken: tuple[Reason, ...]

    def __str__(self) -> str:
        if self.correct:
            return "Correct."
        return "\n".join(["Not correct.", *(f"- {line}" for line in first_of_each_rule(self.broken, most=5))])


def check(puzzle: Puzzle | File, answer: str | Sequence[str | int], **options: Unpack[Options]) -> Check:
    """Name each rule that the answer breaks, without giving the solution away."""
    puzzle = as_puzzle(puzzle)
    return check_typed(puzzle, kind_of(puzzle).read_typed(puzzle, as_typed(answer), True), options)


def check_typed(puzzle: Puzzle, typed: Typed, options: Options) -> Check:
    limits = limits_of(options)
    program = program_of(puzzle, options)
    broken = call(limits, tasks.check, program, typed, *with_typed(program, typed))
    return Check(not broken, broken)
