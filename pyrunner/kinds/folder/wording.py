"""A folder kind's answers and givens in words."""

from dataclasses import replace

from pyrunner.base.errors import LimitError, RulesError, warn
from pyrunner.base.text import capitalised, listing, with_full_stop, wrapped
from pyrunner.kinds.folder import rules
from pyrunner.kinds.folder.model import FolderPuzzle
from pyrunner.kinds.folder.sketches import sketch_of
from pyrunner.kinds.folder.terminal import as_lines
from pyrunner.kinds.kind import Givens, kind_of, shown_words
from pyrunner.kinds.plain.answers import PlainAnswer
from pyrunner.program.survey import RuleSheet
from pyrunner.program.terms import Term


def _lines(puzzle: FolderPuzzle, answer: PlainAnswer) -> tuple[list[str], list[str]]:
    """The answer as a grid, if it can be one; and in words, whatever the grid does not show."""
    grid, reads = None, frozenset[str]()
    if kind_of(puzzle).picture:
        try:
            sketch = sketch_of(puzzle, answer.terms)
            grid, reads = as_lines(sketch.marks), sketch.reads
        except (RulesError, LimitError) as error:
            warn(f"{error}\nSo the answer is given in words.")
    return grid or [], shown_words(
        puzzle, (atom for atom in answer.atoms if not (grid and Term(atom).name in reads))
    )


def full(puzzle: FolderPuzzle, answer: PlainAnswer) -> list[str]:
    grid, words = _lines(puzzle, answer)
    return [
        "An answer:",
        *grid,
        *[""] * bool(grid and words),
        *words,
        *["Nothing is chosen."] * (not grid and not words),
    ]


def brief(puzzle: FolderPuzzle, answer: PlainAnswer) -> list[str]:
    """It starts with an empty line, since the first line follows a heading and a grid must stay in line."""
    return ["", *full(puzzle, answer)[1:]]


def caption(puzzle: FolderPuzzle, answer: PlainAnswer) -> list[str]:
    return wrapped(_lines(puzzle, answer)[1])


def givens(puzzle: FolderPuzzle, sheet: RuleSheet) -> Givens:
    has_grid = puzzle.grid or puzzle.regions or puzzle.row_clues or puzzle.column_clues
    drawn = sketch_of(puzzle).reads if has_grid or kind_of(puzzle).picture else frozenset()
    lines = [
        f"{capitalised(name)}: {listing(names, most=len(names))}." for name, names in puzzle.lists.items()
    ]
    clues = [clue for clue in puzzle.clues if clue.atom.name not in drawn]
    lines += [with_full_stop(clue.words) for clue in clues]
    undrawn = (
        atom
        for atom in rules.atoms(replace(puzzle, lists={}, clues=()))
        if atom.name not in (*drawn, "row", "column")
    )
    facts = (*undrawn, *(atom for atom in sheet.given if atom.name not in drawn))
    return Givens(lines, facts, tuple(clue.atom for clue in puzzle.clues))
