"""Reads a typed answer: atoms, their sentences, or the puzzle's grid filled in."""

import re

from pyrunner.base.errors import PuzzleError
from pyrunner.base.text import counted, folded, listing, narrowed, natural_order, printable
from pyrunner.kinds.claims import known_sentences, read_statements
from pyrunner.kinds.examples import lacking
from pyrunner.kinds.folder.grids import read_grid
from pyrunner.kinds.folder.model import FolderPuzzle
from pyrunner.kinds.folder.sketches import Location, Spot, sketch_of
from pyrunner.kinds.kind import kind_of, sentences_for
from pyrunner.program.reasons import Reason
from pyrunner.program.terms import Literal, Term, in_order
from pyrunner.program.typed import Typed


def read_typed(puzzle: FolderPuzzle, text: str, is_whole: bool) -> Typed:
    if not (all(puzzle.shape) and _looks_like_a_grid(puzzle, text)):
        return read_statements(puzzle, text, is_whole, puzzle.listed)._replace(omits_givens=True)
    if not kind_of(puzzle).picture:
        raise lacking(
            puzzle.folder.path, "picture.lp", "type atoms or sentences. Or, to read a grid as an answer"
        )
    sketch = sketch_of(puzzle)
    keys: dict[Location, dict[str, Term]] = {}
    for play in sketch.plays:
        keys.setdefault(play.place, {})[narrowed(play.key)] = play.atom
    if not any(isinstance(place, Spot) and place.is_cell for place in keys) and keys:
        example = sentences_for(puzzle).name(in_order(play.atom for play in sketch.plays)[0])
        raise PuzzleError(
            "an answer to this puzzle is not written in its cells. Give atoms or sentences,"
            f" such as {example}."
        )
    all_keys = {key for each in keys.values() for key in each}
    blank = [each for each in puzzle.folder.blank if each not in all_keys]
    grid = read_grid(text, lambda index: f"the answer, line {index + 1}", blank, puzzle.shape[1])
    if len(grid.rows) != puzzle.shape[0]:
        raise PuzzleError(
            f"the answer has {counted(len(grid.rows), 'row')}, but the puzzle has {puzzle.shape[0]}."
            " Write every row,"
            " with . for an empty cell."
        )
    given = {(row, column): value for row, column, value in puzzle.grid.cells()} if puzzle.grid else {}
    choices, objections = [], []
    for row, column, value in grid.cells():
        here = keys.get(Spot(2 * row, 2 * column), {})
        if atom := here.get(value) or next(
            (each for key, each in here.items() if folded(key) == folded(value)), None
        ):
            choices.append(Literal((atom,), True))
        elif (row, column) in given:
            if folded(given[row, column]) != folded(value):
                objections.append(
                    Reason(
                        "given",
                        printable(
                            f"Row {row}, column {column} is given as {given[row, column]}, not {value}."
                        ),
                    )
                )
        elif not keys:
            raise PuzzleError(
                f"{puzzle.folder.path / 'picture.lp'} does not say what can be typed in a cell."
                " Add a rule such as:"
                " play(put(R, C, N), cell(R, C), N) :- row(R), column(C), row(N)."
            )
        else:
            takes = (
                f"takes {listing(sorted(here, key=natural_order), 'or', most=16)}" if here else "stays empty"
            )
            objections.append(
                Reason("choices", printable(f"Row {row}, column {column} {takes}, not {value}."))
            )
    return Typed(tuple(choices), omits_givens=True, objections=tuple(objections))


def _looks_like_a_grid(puzzle: FolderPuzzle, text: str) -> bool:
    """A grid has no atom with arguments, and its last line is no sentence."""
    lines = [line for line in narrowed(text).splitlines() if line.strip()]
    if not lines or re.search(r"[a-z]\w*\(", "\n".join(lines[len(lines) > 1 :])):
        return False
    if len(lines) < puzzle.shape[0] and re.search(r"[^\W\d_]{2} +\S+ +\S|[ぁ-ん]", lines[-1]):
        return False
    return known_sentences(puzzle, lines[-1]) is None
