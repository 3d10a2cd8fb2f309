"""What the solver reports about a board that it made, or tried the rules on."""

from enum import IntEnum
from typing import NamedTuple

from pyrunner.errors import PuzzleError
from pyrunner.rules.reasons import Reason
from pyrunner.rules.terms import Atoms, Term


class NoBoardError(PuzzleError):
    """A generator's rules allow no board of the size that was asked for."""


class Board(NamedTuple):
    """A generated puzzle."""

    kept: Atoms
    """The facts that it always holds."""
    clues: Atoms
    """The clues that could not be left out."""
    spare: Atoms
    """The clues that were left out."""
    is_unique: bool = True


class Fit(IntEnum):
    """How good a puzzle one reading of a grid makes."""

    RAGGED = 0
    WRONG_SHAPE = 1
    STRAY_VALUE = 2
    BREAKS_A_RULE = 3
    """Before anything is chosen."""
    NO_ANSWER = 4
    ANSWERS = 5
    """Several, or a short search could not tell."""
    ONE_ANSWER = 6


class Misfit(NamedTuple):
    """Why a grid does not suit its rules."""

    clue: Term | None
    """One whose value no rule can use."""
    broken: Reason | None = None
    """Otherwise, a rule that the grid breaks whatever its clues are."""
