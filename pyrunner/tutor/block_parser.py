"""Reads a typed answer that cuts a grid into blocks: with a name in each cell, or with walls drawn in."""

import re
from itertools import pairwise

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import narrowed
from pyrunner.language.messages import gettext
from pyrunner.picture.marks import Play, Sketch, Spot
from pyrunner.puzzles.standard.model import Grid, StandardPuzzle
from pyrunner.rules.reports import Typed
from pyrunner.rules.terms import Literal

Cell = tuple[int, int]


def _sides(play: Play) -> tuple[Cell, Cell] | None:
    """The two cells that it lies between, if it runs from corner to corner."""
    if not (isinstance(place := play.place, Spot) and play.ends):
        return None
    if not all(isinstance(end, Spot) and end.row % 2 == end.column % 2 == 1 for end in play.ends):
        return None
    row, column = int(place.row), int(place.column)
    return (row // 2, column // 2), ((row + 1) // 2, (column + 1) // 2)


def parts_cells(sketch: Sketch, shape: tuple[int, int]) -> bool:
    """Whether all that is played is walls inside the grid."""
    height, width = shape
    return all(
        sides and all(1 <= row <= height and 1 <= column <= width for row, column in sides)
        for sides in map(_sides, sketch.plays)
    )


def read_blocks(puzzle: StandardPuzzle, grid: Grid, sketch: Sketch) -> Typed:
    names = {(row, column): name for row, column, name in grid.cells()}
    clues = list(puzzle.grid.cells()) if puzzle.grid else []
    is_copied = all(names.get((row, column)) == clue for row, column, clue in clues)
    if is_copied and len({clue for *_, clue in clues}) < len(clues):
        raise PuzzleError(
            gettext(
                "the answer repeats the clues, so two cells with one number may be in one block or in two."
                " Give each block a letter of its own."
            )
        )
    pairs = ((play.atom, *sides) for play in sketch.plays if (sides := _sides(play)))
    choices = (
        Literal((atom,), names[one] != names[other])
        for atom, one, other in pairs
        if one in names and other in names
    )
    return Typed(tuple(choices), omits_givens=True)


def is_drawn(text: str) -> bool:
    return bool(re.search(r"\+-|-\+", narrowed(text)))


def read_walls(text: str, sketch: Sketch, shape: tuple[int, int]) -> Typed:
    """As `solve` prints them: a | between two cells, and dashes below a cell."""
    walls: set[tuple[Cell, Cell]] = set()
    row, ends = 0, list[int]()
    for number, line in enumerate(narrowed(text).split("\n"), 1):
        if cells := list(re.finditer(r"[^\s|+-]+", line)):
            if len(cells) != shape[1] or row == shape[0]:
                raise _misshapen(number, shape)
            row, ends = row + 1, [each.end() - 1 for each in cells]
            gaps = enumerate(pairwise(cells), 1)
            walls |= {((row, at), (row, at + 1)) for at, (a, b) in gaps if "|" in line[a.end() : b.start()]}
        else:
            walls |= {
                ((row, at), (row + 1, at)) for at, end in enumerate(ends, 1) if line[end : end + 1] == "-"
            }
    if row != shape[0]:
        raise _misshapen(text.count("\n") + 1, shape)
    return Typed(
        tuple(Literal((each.atom,), True) for each in sketch.plays if _sides(each) in walls),
        omits_givens=True,
    )


def _misshapen(line: int, shape: tuple[int, int]) -> PuzzleError:
    return PuzzleError(
        gettext(
            "the answer, line {line}: the drawing must have {rows} rows of {columns} cells."
            " Write . for an empty cell.",
            line=line,
            rows=shape[0],
            columns=shape[1],
        )
    )
