"""Puzzles and answers as SVG pictures."""

from pyrunner.api.common.options import as_puzzle
from pyrunner.base.errors import PuzzleError
from pyrunner.base.files import File
from pyrunner.kinds.kind import Answer, Puzzle
from pyrunner.kinds.registry import kind_of


def draw(puzzle: Puzzle | File, answer: Answer | None = None) -> str:
    """The puzzle as SVG, with one of its solution's answers if that is given."""
    puzzle = as_puzzle(puzzle)
    if (picture := kind_of(puzzle).picture(puzzle, answer)) is None:
        raise PuzzleError(f"{puzzle.name} is a plain program, which has no picture. Only mazes and liars do.")
    return picture
