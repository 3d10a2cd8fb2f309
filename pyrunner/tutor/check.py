"""Checking an answer as a person typed it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, Unpack, overload

from pyrunner.errors import LimitError, RulesError
from pyrunner.files.reading import File
from pyrunner.language.grammar import listing
from pyrunner.language.lines import paragraph
from pyrunner.language.messages import gettext
from pyrunner.limits import Limits
from pyrunner.puzzles.in_force import puzzle_in_force
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.options import Options, limited, limits_of, program_of
from pyrunner.results import Worded
from pyrunner.rules.atom_sentences import sentences_of
from pyrunner.rules.program import Program
from pyrunner.rules.reasons import Reason, first_of_each_rule
from pyrunner.rules.reports import Typed
from pyrunner.runner.calls import call
from pyrunner.solver import tasks
from pyrunner.tutor.progress import Progress, progress
from pyrunner.tutor.typed_answers import as_typed, read_typed, with_typed

if TYPE_CHECKING:
    from pyrunner.tutor.flaws import Flaw

_MOST_NAMED = 6

Given = File | Sequence[str | int]


@dataclass(frozen=True)
class Check(Worded):
    correct: bool
    broken: tuple[Reason, ...]
    filled: tuple[str, ...] = ()
    """The shown atoms that were not typed: what follows from the rest, and then the givens."""
    _filling: str = field(default="", repr=False, compare=False)
    """The same in words."""
    flaws: tuple["Flaw", ...] = ()
    """The atoms that no answer set could have just so, whatever the constraints are."""
    _causes: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """The same in words."""

    def __str__(self) -> str:
        lines = [f"- {line}" for line in first_of_each_rule(self.broken, most=5)]
        return "\n".join(
            [
                gettext("Correct.") if self.correct else gettext("Not correct."),
                *lines,
                *paragraph(self._filling),
                *self._causes,
            ]
        )


@overload
def check(
    puzzle: Puzzle | File, answer: Given, *, so_far: Literal[False] = False, **options: Unpack[Options]
) -> Check: ...
@overload
def check(
    puzzle: Puzzle | File, answer: Given, *, so_far: Literal[True], **options: Unpack[Options]
) -> Progress: ...
@limited
def check(
    puzzle: Puzzle | File, answer: Given, *, so_far: bool = False, **options: Unpack[Options]
) -> Check | Progress:
    """Name each rule that the answer breaks, without giving the solution away.

    With `so_far`, what it leaves out is still open.
    """
    puzzle, text, limits = as_puzzle(puzzle), as_typed(answer), limits_of(options)
    program = program_of(puzzle, options)
    puzzle = puzzle_in_force(puzzle, program, limits)
    typed = read_typed(puzzle, text, not so_far)
    if so_far:
        return progress(puzzle, program, typed, limits)
    return check_typed(program, typed, limits)


def check_typed(program: Program, typed: Typed, limits: Limits) -> Check:
    if typed.objections:
        return Check(False, typed.objections)
    broken, filled, ungiven = call(limits, tasks.check, program, typed, *with_typed(program, typed))
    names = listing(map(sentences_of(program.sources).name, filled), most=_MOST_NAMED)
    filling = (
        gettext("Filled in for you, from the puzzle and its rules: {names}.", names=names) if filled else ""
    )
    verdict = Check(not broken, broken, tuple(map(str, filled)), filling)
    with suppress(LimitError, RulesError):  # The verdict stands without its cause.
        if ungiven and (account := call(limits, tasks.flaws, program._replace(quiet=True), ungiven)):
            from pyrunner.tutor.flaws import flaw_lines, flaws_in

            lines = flaw_lines(account, sentences_of(program.sources))
            return replace(verdict, flaws=flaws_in(account), _causes=("", *lines) if lines else ())
    return verdict
