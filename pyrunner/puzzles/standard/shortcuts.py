"""Adds what the released rules imply, where that makes a large search quicker."""

from contextlib import suppress

from pyrunner.errors import LimitError
from pyrunner.puzzles.in_force import edits_of, standard_of
from pyrunner.puzzles.standard.model import StandardPuzzle
from pyrunner.rules.asp_folder import addon
from pyrunner.rules.program import Program
from pyrunner.rules.released import released_sources, releases
from pyrunner.rules.scan import words_in
from pyrunner.rules.source_reader import SourceReader

_SEARCHED_PLAINLY_UP_TO = 400


def with_inside(puzzle: StandardPuzzle, program: Program) -> Program:
    """A clue in words may state a link that is no side of the grid. Such a loop need have no inside."""
    rows, columns = puzzle.shape
    if rows * columns <= _SEARCHED_PLAINLY_UP_TO or puzzle.clues or "inside" in words_in(program.sources):
        return program
    if any(
        each.name == "asp/library/one_loop.lp"
        for each in released_sources(next(releases()), standard_of(puzzle))
    ):
        with suppress(LimitError):  # The search itself will say so.
            if edits_of(puzzle).only_restricts:
                added = SourceReader().read([addon("inside.lp")], is_of_the_kind=True)
                return program._replace(sources=program.sources + added)
    return program
