"""Checking an answer as a person typed it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Unpack

from pyrunner.api.common.options import Options, as_puzzle, limits_of, program_of
from pyrunner.base.errors import PuzzleError
from pyrunner.base.files import File
from pyrunner.base.results import Result
from pyrunner.base.text import printable, shortened
from pyrunner.engine.process import run
from pyrunner.kinds.kind import Puzzle
from pyrunner.kinds.registry import kind_of
from pyrunner.program.program import Program, Typed
from pyrunner.program.reader import SourceReader
from pyrunner.program.reasons import Reason, first_of_each_rule, reasons
from pyrunner.program.shipped import addon


@dataclass(frozen=True)
class Check(Result):
    correct: bool
    broken: tuple[Reason, ...]

    def __str__(self) -> str:
        if self.correct:
            return "Correct."
        return "\n".join(["Not correct.", *(f"- {line}" for line in first_of_each_rule(self.broken, most=5))])


def as_typed(answer: object) -> str:
    """An answer as text. A caller may also give a sequence of names, such as an answer's route."""
    if isinstance(answer, str):
        return answer
    if (
        isinstance(answer, Sequence)
        and not isinstance(answer, bytes | bytearray)
        and all(isinstance(each, str) or type(each) is int for each in answer)
    ):
        return ", ".join(map(str, answer))
    raise PuzzleError(
        f"{printable(shortened(repr(answer)))} is not an answer. Give text, or a list of names such as an"
        " answer's route, liars or atoms."
    )


def with_typed(program: Program, typed: Typed) -> tuple[Program | None, str | None]:
    """The program with the typed facts and their add-ons, and the name of the one that judges them."""
    if not typed.addons:
        return None, None
    sources = SourceReader().read(map(addon, typed.addons))
    fresh = tuple(source for source in sources if source not in program.sources)
    return replace(program, sources=program.sources + fresh, facts=program.facts + typed.facts), sources[
        -1
    ].name


def check(puzzle: Puzzle | File, answer: str | Sequence[str | int], **options: Unpack[Options]) -> Check:
    """Name each rule that the answer breaks, without giving the solution away."""
    puzzle = as_puzzle(puzzle)
    return check_typed(puzzle, kind_of(puzzle).read_typed(puzzle, as_typed(answer), is_whole=True), options)


def check_typed(puzzle: Puzzle, typed: Typed, options: Options) -> Check:
    limits = limits_of(options)
    program = program_of(puzzle, options)
    broken = run(
        "pyrunner.engine.proof.verdict:check", program, typed, *with_typed(program, typed), limits=limits
    ).finished()
    return Check(not broken, reasons(broken))
