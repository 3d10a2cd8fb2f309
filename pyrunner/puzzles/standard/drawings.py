"""A small shape that is drawn in text, such as a piece to tile with."""

import re
from collections.abc import Collection

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import narrowed
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext
from pyrunner.puzzles.formats.tables import as_list, as_text

Cell = tuple[int, int]

_EMPTY = "._-・□"


def cells_of(value: object, place: str) -> list[Cell]:
    """Counted from 1. Any one sign marks the cells. With two signs, it is not clear which does."""
    text = narrowed("\n".join(as_text(each, place) for each in as_list(value)))
    rows = [line.split() for line in re.split("[/\n]", text) if line.strip()]
    signs = sorted({sign for row in rows for word in row for sign in word}.difference(_EMPTY))
    lines = ["".join(row) for row in rows]
    # A space in place of a dot would move the cells that follow it.
    spacings = {tuple(map(len, row)) for row in rows}
    if len(signs) != 1 or len(spacings) != 1:
        raise PuzzleError(
            gettext(
                "{place}: {drawing} is not clear as a drawing. Write # for each cell and . for each gap,"
                ' in rows of one length, as in "#../###".',
                place=place,
                drawing=quoted("/".join(each.strip() for each in text.strip().split("\n"))),
            )
        )
    return [
        (row, column)
        for row, line in enumerate(lines, 1)
        for column, sign in enumerate(line, 1)
        if sign in signs
    ]


def drawing_of(cells: Collection[Cell]) -> str:
    rows, columns = (range(1, max(each) + 1) for each in zip(*cells, strict=True))
    return "/".join("".join(".#"[(row, column) in cells] for column in columns) for row in rows)
