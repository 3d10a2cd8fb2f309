"""Puzzles and answers as SVG pictures."""

from typing import Unpack

from pyrunner.errors import LimitError, PuzzleError, RulesError, warn
from pyrunner.files.reading import File
from pyrunner.language.grammar import listing
from pyrunner.language.messages import gettext
from pyrunner.puzzles.folder_lint import warn_of_findings
from pyrunner.puzzles.in_force import puzzle_in_force, released_program
from pyrunner.puzzles.kind import Answer, Puzzle, with_setting
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.options import Options, limited, limits_of, program_of
from pyrunner.puzzles.pictures import picture_of, undrawn_additions
from pyrunner.results import Picture


@limited
def draw(puzzle: Puzzle | File, answer: Answer | None = None, **options: Unpack[Options]) -> str:
    """The puzzle as SVG, with one of its solution's answers if that is given."""
    puzzle = as_puzzle(puzzle)
    kind, limits = puzzle._kind, limits_of(options)
    if not kind.folder:
        raise PuzzleError(
            gettext(
                "{name} is a plain program, which has no picture."
                " To give it one, make it a kind: `pyrunner init kind DIR` shows how.",
                name=puzzle.name,
            )
        )
    try:
        program = program_of(puzzle, options)
        warn_of_findings(puzzle, program, limits, "picture.lp")
        posed = puzzle_in_force(puzzle, program, limits)
        missed = undrawn_additions(posed)
    except (PuzzleError, RulesError, LimitError) as error:
        if not kind.usual_rules:
            raise
        # Such a kind's picture needs only the facts.
        warn(gettext("{error}\nSo the picture shows only what the puzzle file says.", error=error))
        posed, missed = with_setting(puzzle, released_program(puzzle), limits), ()
    if missed:
        warn(
            gettext(
                "the rules add {missed}, which the picture may not show.",
                missed=listing(map(str, missed), most=4),
            )
        )
    return Picture(picture_of(posed, answer._drawn if answer else None))
