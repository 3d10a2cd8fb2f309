"""What a kind's generator is, and what it works with."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from pyrunner.limits import Limits
from pyrunner.puzzles.formats.tables import Data
from pyrunner.rules.program import Program

if TYPE_CHECKING:
    from random import Random

P = TypeVar("P")


class Bench(NamedTuple):
    """What a generator works with."""

    solve: Callable[[Data, int], Sequence[Any]]
    """Gives up to so many answers, by the rules in force."""
    program: Callable[[Data], Program]
    """With its `least` constant, if it has one, not yet found."""
    limits: Limits


class Generator(NamedTuple, Generic[P]):
    """Makes puzzles: to hand out, and to try a student's rules on."""

    make: "Callable[[Random, int, str, Bench], Iterable[Data]]"
    """One try, for a size and a style of clue: puzzles with one answer, each easier than the last."""
    sizes: range
    usual_size: int
    trials: Callable[[Bench], Iterable[Data]]
    """Tiny puzzles to grade rules on, the smallest first."""
    drafts: "Callable[[Random, Bench], Iterable[Data]]"
    """More, at random and perhaps without end. One is kept if it catches a mistake that those would pass."""
    describe: Callable[[P], str]
    """A tiny puzzle, in a sentence or two."""
    clue_styles: tuple[str, ...] = ()
    """What --clues can be, the usual one first."""
