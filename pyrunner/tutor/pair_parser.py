"""Reads a typed answer of pairs: a place and its value, as in A=1 or r2c3=1, or a row and a column."""

import unicodedata
from collections.abc import Collection

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import folded
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext
from pyrunner.language.patterns import regex
from pyrunner.picture.marks import Spot, is_cell
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.pictures import sketch_of
from pyrunner.puzzles.standard.equations import BOX
from pyrunner.rules.reports import Typed
from pyrunner.rules.terms import Literal, function, spoken, term

_PAIR = regex(r"([^\s,;、=:]+)\s*=\s*([^\s,;、=.]+)[\s,;、.]*")
_CELL_VALUE = regex(r"[(rR] *([0-9]{1,4}) *[,cC] *([0-9]{1,4}) *\)? *= *([^\s,;、=.]+)[\s,;、.]*")
_CELL = regex(r"[(rR] *([0-9]{1,4}) *[,cC] *([0-9]{1,4}) *\)?(?:[\s,;、.]|and)*")


def read_pairs(puzzle: Puzzle, text: str) -> Typed | None:
    text = unicodedata.normalize("NFKC", text).strip()
    if not (text and puzzle._kind.file("picture.lp")):
        return None
    return _named_values(puzzle, text) or _cell_values(puzzle, text) or _marked_cells(puzzle, text)


def _named_values(puzzle: Puzzle, text: str) -> Typed | None:
    """None unless all of the text is pairs, and the picture plays just one predicate, of two arguments."""
    if not (written := _PAIR.findall(text)) or _PAIR.sub("", text):
        return None
    played = [each.atom for each in sketch_of(puzzle).plays]
    if len({each.signature for each in played}) != 1 or len(played[0].arguments) != 2:
        return None
    names = {spoken(each.arguments[0]) for each in played}
    pairs = [(term(_as_named(name, names)), term(value)) for name, value in written]
    if names.isdisjoint(spoken(name) for name, _ in pairs):
        return None
    return Typed(
        tuple(Literal((function(played[0].name, *each),), True) for each in pairs), omits_givens=True
    )


def _as_named(word: str, names: Collection[str]) -> str:
    alike = [each for each in names if folded(word) in (folded(each), folded(each.lstrip(BOX)))]
    return alike[0] if len(alike) == 1 else word


def _cell_values(puzzle: Puzzle, text: str) -> Typed | None:
    """None unless all of the text is like r4c2=3 or (4, 2)=3."""
    if _CELL_VALUE.sub("", text):
        return None
    atoms = {(each.place, folded(each.key)): each.atom for each in sketch_of(puzzle).plays}
    choices = []
    for row, column, value in _CELL_VALUE.findall(text):
        if not (atom := atoms.get((Spot(2 * int(row), 2 * int(column)), folded(value)))):
            raise PuzzleError(
                gettext(
                    "the answer has {value} at ({row}, {column}), where it cannot be written."
                    " Give the row first, count from 1, and leave out the puzzle's own clues.",
                    value=quoted(value),
                    row=row,
                    column=column,
                )
            )
        choices.append(Literal((atom,), True))
    return Typed(tuple(choices), omits_givens=True)


def _marked_cells(puzzle: Puzzle, text: str) -> Typed | None:
    """None unless all of the text is cells, and the picture has just one mark for a cell."""
    if _CELL.sub("", text):
        return None
    plays = [each for each in sketch_of(puzzle).plays if is_cell(each.place)]
    marks = {each.place: each.atom for each in plays}
    if not plays or len(marks) < len(plays):
        return None
    choices = []
    for row, column in _CELL.findall(text):
        if not (atom := marks.get(Spot(2 * int(row), 2 * int(column)))):
            raise PuzzleError(
                gettext(
                    "the answer has ({row}, {column}), which cannot be marked."
                    " Give the row first, and count from 1.",
                    row=row,
                    column=column,
                )
            )
        choices.append(Literal((atom,), True))
    return Typed(tuple(choices), omits_givens=True)
