"""Puzzles and answers as SVG pictures."""

from typing import Unpack

from pyrunner.editing.lint import warn_of_findings
from pyrunner.errors import LimitError, PuzzleError, RulesError, warn
from pyrunner.files.reading import File
from pyrunner.language.english import listing
from pyrunner.puzzles.examples import lacking
from pyrunner.puzzles.in_force import puzzle_in_force
from pyrunner.puzzles.kind import Answer, Puzzle, kind_of, picture_of
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.options import Options, limited, limits_of, program_of
from pyrunner.results import Picture


@limited
def draw(puzzle: Puzzle | File, answer: Answer | None = None, **options: Unpack[Options]) -> str:
    """The puzzle as SVG, with one of its solution's answers if that is given."""
    puzzle = as_puzzle(puzzle)
    if (kind := kind_of(puzzle)).folder:
        if not kind.picture:
            raise lacking(kind.folder, "picture.lp", f"to draw {kind.name} puzzles")
        program, limits = program_of(puzzle, options), limits_of(options)
        warn_of_findings(puzzle, program, limits, "picture.lp")
        puzzle = puzzle_in_force(puzzle, program, limits)
    else:
        try:
            puzzle = puzzle_in_force(puzzle, program_of(puzzle, options), limits_of(options))
        except (PuzzleError, RulesError, LimitError) as error:
            warn(f"{error}\nSo the picture shows only what the puzzle file says.")
    if puzzle._stray_facts:
        warn(
            f"the rules add {listing(map(str, puzzle._stray_facts), most=4)}, which the picture may not show."
        )
    if (picture := picture_of(puzzle, answer)) is None:
        raise PuzzleError(
            f"{puzzle.name} is a plain program, which has no picture. To give it one, make it a kind:"
            " `pyrunner init kind DIR` shows how."
        )
    return Picture(picture)
