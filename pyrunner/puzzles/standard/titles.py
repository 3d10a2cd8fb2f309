"""Tells the title above a grid from its first row."""

from collections import Counter
from collections.abc import Collection, Sequence

from pyrunner.errors import PuzzleError, warn
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext, ngettext
from pyrunner.puzzles.standard.model import Grid
from pyrunner.puzzles.standard.referee import GridSource
from pyrunner.puzzles.standard.spellings import CHARACTERS, WORDS, Line, parted, spelling_of, value_of
from pyrunner.rules.boards import Fit

_MOST_LINES = 4
# A line such as xxx or BWWB may be a row in other signs than the rules use.
_FEWEST_LETTERS = 3


def title_lines(lines: Sequence[Line], source: GridSource) -> list[Line]:
    """The lines above the first one that could be a row, or a row with a slip in it."""
    written = [line for line in lines if line.text.strip(",;\t ") and not line.may_be_a_ruling]
    title = []
    for line in written[:_MOST_LINES]:
        below = [each for each in lines if each.number > line.number and not each.may_be_a_ruling]
        if not (below and any(map(str.isalpha, line.text)) and _is_title(line, below, source)):
            break
        title.append(line)
    return title


def _is_title(line: Line, below: Sequence[Line], source: GridSource) -> bool:
    surely_rows = parted(below[len(below) // 2 :])
    spelling = spelling_of(surely_rows, source.blank)
    width = spelling.width(surely_rows)
    rows = [cells for each in parted(below) if len(cells := spelling.cells(each.text)) == width]
    cells = spelling.cells(line.text)
    if len(cells) == 1 and len(CHARACTERS.cells(line.text)) == width:
        cells = CHARACTERS.cells(line.text)
    strays = _strays(cells, rows, source)
    if not strays:
        return False
    is_set_apart = below[0].number > line.number + 1 and below[-1].number - below[0].number < len(below)
    is_spaced_otherwise = spelling is CHARACTERS and all(
        len(WORDS.cells(each.text)) < len(WORDS.cells(line.text)) for each in surely_rows
    )
    if is_set_apart or is_spaced_otherwise or _is_beyond_a_slip(cells, strays, width):
        return True
    if _spoils_the_shape(cells, rows, source):
        return True
    column, stray = next((at, cell) for at, cell in enumerate(cells, 1) if cell in strays)
    doubt = (
        gettext(
            "row 1, column {column} holds {stray}, which the rules cannot use there",
            column=column,
            stray=quoted(stray),
        )
        if len(cells) == width
        else ngettext(
            "this line has {count} cell, but the rows below it have {width}",
            "this line has {count} cells, but the rows below it have {width}",
            len(cells),
            width=width,
        )
    )
    for fault in source.referee.own_faults():
        warn(fault)
    raise PuzzleError(
        gettext(
            "{place}: {doubt}. So this line is either a row with a slip in it, or a title."
            " If it is a row, correct it. If it is a title, take it out.",
            place=source.place_of(line.number),
            doubt=doubt,
        )
    )


def _spoils_the_shape(cells: list[str], rows: list[list[str]], source: GridSource) -> bool:
    """Whether the rules have room for the rows alone. A line that is mostly empty is still no title."""
    if 2 * sum(not value_of(cell, source.blank) for cell in cells) >= len(cells):
        return False
    empty = ("",) * len(rows[0])
    without, with_it = (source.referee.fit(Grid((empty,) * (len(rows) + more), ())) for more in (0, 1))
    return with_it == Fit.WRONG_SHAPE < without


def _strays(cells: list[str], rows: list[list[str]], source: GridSource) -> set[str]:
    """The words that keep these cells from being a row above the others."""
    shape = len(rows), len(rows[0])
    words = {cell for cell in cells if any(map(str.isalpha, value_of(cell, source.blank)))}
    counts = Counter(cell for row in rows for cell in row)
    if not words or (len(cells) == shape[1] and words <= counts.keys()):
        return set()
    if (unusable := source.referee.unusable(words, shape)) or source.referee.knows_every_cell:
        return unusable
    # Rules that take any name may still want it more than once.
    lone = {word for word in words if counts[word] + cells.count(word) == 1}
    if lone and len(cells) == shape[1]:
        values = tuple(tuple(value_of(cell, source.blank) for cell in row) for row in (cells, *rows))
        if source.referee.fit(Grid(values, ())) > Fit.BREAKS_A_RULE:
            return set()
    return lone


def _is_beyond_a_slip(cells: Sequence[str], strays: Collection[str], width: int) -> bool:
    """Whether the line is too long or too short for a mistyped row, or is nearly all stray words."""
    if abs(len(cells) - width) > 1:
        return True
    if cells[0] not in strays or {".", "_"}.intersection(cells):
        return False
    if len({*"".join(strays).casefold()}) < _FEWEST_LETTERS:
        return False
    if len(cells) == width:
        return sum(cell in strays for cell in cells) / sum(map(bool, cells)) > 3 / 4
    return sum(len(cell) for cell in cells if cell in strays) / sum(map(len, cells)) > 1 / 2
