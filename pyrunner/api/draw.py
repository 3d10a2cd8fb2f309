"""Puzzles and answers as SVG pictures."""

from pyrunner.api.load import as_puzzle
from pyrunner.base.errors import PuzzleError
from pyrunner.base.files import File
from pyrunner.base.text import listing, plural
from pyrunner.kinds.kind import Answer, Puzzle, picture_of
from pyrunner.kinds.registry import kinds_that


def draw(puzzle: Puzzle | File, answer: Answer | None = None) -> str:
    """The puzzle as SVG, with one of its solution's answers if that is given."""
    puzzle = as_puzzle(puzzle)
    if (picture := picture_of(puzzle, answer)) is None:
        others = listing(map(plural, kinds_that(lambda kind: kind.picture)))
        raise PuzzleError(f"{puzzle.name} is a plain program, which has no picture. Only {others} do.")
    return picture
