"""Checking an answer as a person typed it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

from pyrunner.api.common.in_force import puzzle_in_force
from pyrunner.api.common.options import Options, limited, limits_of, program_of
from pyrunner.api.common.typed_answers import as_typed, read_typed, with_typed
from pyrunner.api.load import as_puzzle
from pyrunner.base.files import File
from pyrunner.base.limits import Limits
from pyrunner.base.results import Result
from pyrunner.engine import tasks
from pyrunner.engine.process import call
from pyrunner.kinds.kind import Puzzle
from pyrunner.program.program import Program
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


@limited
def check(puzzle: Puzzle | File, answer: File | Sequence[str | int], **options: Unpack[Options]) -> Check:
    """Name each rule that the answer breaks, without giving the solution away."""
    puzzle, text, limits = as_puzzle(puzzle), as_typed(answer), limits_of(options)
    program = program_of(puzzle, options)
    typed = read_typed(puzzle_in_force(puzzle, program, limits), text, True)
    return check_typed(program, typed, limits)


def check_typed(program: Program, typed: Typed, limits: Limits) -> Check:
    broken = typed.objections or call(limits, tasks.check, program, typed, *with_typed(program, typed))
    return Check(not broken, broken)
