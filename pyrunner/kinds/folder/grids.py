"""A grid from text, as people type it or a spreadsheet saves it."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import isqrt
from typing import NamedTuple

from pyrunner.base.errors import PuzzleError, warn
from pyrunner.base.text import counted, narrowed, printable, shortened
from pyrunner.kinds.folder.model import Grid

EMPTY = (".", "_", "-", "")

_BOX_DRAWING = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),
    **dict.fromkeys(map(ord, "│┃║"), "|"),
    **dict.fromkeys(map(ord, "─━═"), "-"),
    **dict.fromkeys(map(ord, "・·"), "."),
    ord("、"): ",",
}
_RULING = re.compile(r"[-+=|*.:'\s,;]*")
_PROSE = re.compile(r"[^\W\d_]{3}|[^\W\d_]{2}\W* \d|[^\W\d_a-zA-Z]{2}|^[A-Za-z]\w*\.? ?\d+[.:)]?$")


class _Line(NamedTuple):
    number: int
    text: str


Split = Callable[[str], list[str]]


def read_grid(text: str, place_of: Callable[[int], str], blank: Collection[str] = (), width: int = 0) -> Grid:
    """`place_of` names a line by its index. If the `width` is known, it tells how to read a single line."""
    plain = narrowed(text).translate(_BOX_DRAWING)
    lines = [_Line(index, line) for index, line in enumerate(plain.split("\n")) if line.strip(" ")]
    lines = _without_title([line for line in lines if not _is_frame(line.text)])
    if not lines:
        raise PuzzleError(
            f"{place_of(0)}: there is no grid here. Write a row on each line, with . for an empty cell."
        )
    if len(lines) == 1 and "/" in lines[0].text:
        lines = [_Line(lines[0].number, part) for part in lines[0].text.split("/") if part.strip()]
    split = _splitter(
        [line.text for line in lines if not _is_dashes(line.text)] or [lines[0].text], blank, width
    )
    rows = _without_dashed_rulings([(line, split(line.text)) for line in lines])
    if len(rows) == 1:
        rows = _folded(*rows[0], width, place_of)
    usual = width or Counter(len(cells) for _, cells in rows).most_common(1)[0][0]
    for line, cells in rows:
        if len(cells) != usual:
            others = "the puzzle's rows have" if width else "the other rows have"
            raise PuzzleError(
                f"{place_of(line.number)}: this row has {counted(len(cells), 'cell')}, but {others} {usual}."
                f" Write . for each empty cell.\n  {printable(shortened(line.text.strip(), 100))}"
            )
    if not width:
        rows = _without_margin(rows, place_of)
    return Grid(
        tuple(tuple(_value(cell, blank) for cell in cells) for _, cells in rows),
        tuple(place_of(line.number) for line, _ in rows),
    )


def _without_margin(
    rows: list[tuple[_Line, list[str]]], place_of: Callable[[int], str]
) -> list[tuple[_Line, list[str]]]:
    """A spreadsheet may save empty fields below a square grid, or to its right."""
    side = min(len(rows), len(rows[0][1]))
    beyond = [cell for at, (_, cells) in enumerate(rows) for cell in cells[side * (at < side) :]]
    if side < 2 or not beyond or any(beyond):
        return rows
    where = "below" if len(rows) > side else "to the right of"
    warn(
        f"{place_of(rows[0][0].number)}: the empty fields {where} this {side} by {side} grid are left out."
        " If they are a part of it, write . in the last one."
    )
    return [(line, cells[:side]) for line, cells in rows[:side]]


def _value(cell: str, blank: Collection[str]) -> str:
    value = re.sub(r"^([0-9]+)\.0+$", r"\1", cell)  # As a spreadsheet may write a whole number.
    return "" if value in EMPTY or value in blank else value


def _is_frame(text: str) -> bool:
    """A ruling line that no row of empty cells could be mistaken for."""
    return text.strip().startswith("```") or bool(
        _RULING.fullmatch(text) and re.search(r"--.*[+=*:']|[+=*:'].*--|-\+|\+-|- \+|==|\.---+\.", text)
    )


def _is_dashes(text: str) -> bool:
    return "-" in text and not text.strip("-|, ;\t")


def _without_title(lines: list[_Line]) -> list[_Line]:
    """A title has a word in it, and letters that the rows below do not."""
    start = 0
    for at, line in enumerate(lines[: min(5, len(lines) - 1)]):
        below = [each.text for each in lines[at + 1 :]]
        rows = [text for text in below[len(below) // 2 :] if text.strip(",;\t ")]
        letters = {each for each in line.text if each.isalpha()}
        alien = letters.difference("".join(below[max(0, 4 - at) :] + rows))
        has_words = any(_PROSE.search(text) for text in rows)
        is_unlike = not has_words or _outline(line.text) not in map(_outline, rows)
        is_title = alien and is_unlike and not _is_row_with_a_word(line.text, below)
        if _PROSE.search(line.text.strip(" ,;\t")) and is_title and at - start < 3:
            start = at + 1
        elif line.text.strip(",;\t "):
            break
    rest = lines[start:]
    if start and not rest[0].text.strip(",;\t ") and len(rest) == max(map(rest[0].text.count, ",;\t")) + 2:
        return rest[1:]  # A spreadsheet's empty row between the title and a square grid.
    return rest


def _is_row_with_a_word(text: str, below: Sequence[str]) -> bool:
    """A row with one mistyped cell must be reported, and not skipped as a title."""
    mark = next((each for each in "\t;," if each in below[-1].strip(" ")), None)
    cells, width = text.split(mark), len(below[-1].split(mark))
    worded = [at for at, cell in enumerate(cells) if any(map(str.isalpha, cell))]
    if not (len(cells) == width > 2 and len(worded) == 1):
        return False
    return sum(bool(cell.strip()) for cell in cells) > 1 or (worded != [0] and len(below) + 1 == width)


def _outline(text: str) -> tuple[int, ...]:
    """Enough of a line's shape to tell a title from a row of names or letters."""
    pieces = re.split(r"[\s,;]+", text.strip(" ,;\t"))
    return (len(pieces),) if len(pieces) > 1 else (1, len(pieces[0]))


def _splitter(texts: Sequence[str], blank: Collection[str], width: int) -> Split:
    def most(test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(text)) for text in texts) > len(texts)

    for mark in "\t;,":
        if most(lambda text: mark in text.lstrip("\t") or (mark == "\t" and not text.strip("\t "))):  # noqa: B023
            is_indented = all(text.startswith("\t") and "\t" not in text.strip() for text in texts)
            if not is_indented:
                return partial(_fields, mark)
    boxes = [[box.split() for box in _boxes(text)] for text in texts]
    if (
        most(lambda text: "|" in text)
        and all(len(box) < 2 for row in boxes for box in row)
        and not all(map(all, boxes))
    ):
        return lambda text: [box.strip() for box in _boxes(text)]
    return _characters if _is_in_characters([_words(text) for text in texts], blank, width) else _words


def _is_in_characters(rows: Sequence[list[str]], blank: Collection[str], width: int) -> bool:
    """Whether each character is a cell, as in `53..7....` and in `53. .7. ...`."""
    words = [word for row in rows for word in row]
    long = [word for word in words if len(word) > 1 and word not in blank]
    if 2 * len(long) <= len(words):
        return False
    if 2 * sum(len(row) == 1 for row in rows) > len(rows):
        return True
    if any(re.search(r"[._]", word) and not re.fullmatch(r"[0-9]+\.0+|\w+_\w+", word) for word in long):
        return True
    size = len("".join(rows[0]))
    side = width or (len(rows) if len(rows) > 1 else isqrt(size))
    is_square = size == side or (len(rows) == 1 and size == side**2)
    return len(set(map(len, words))) == 1 and is_square


def _fields(mark: str, text: str) -> list[str]:
    try:
        (cells,) = csv.reader([text.strip(" ")], delimiter=mark, skipinitialspace=True)
    except csv.Error:
        cells = text.split(mark)
    return [cell.strip(" |\t") for cell in cells if cell.strip() != "|"]


def _boxes(text: str) -> list[str]:
    return text.strip().removeprefix("|").removesuffix("|").split("|")


def _words(text: str) -> list[str]:
    return text.replace("|", " ").split()


def _characters(text: str) -> list[str]:
    return list("".join(_words(text)))


def _without_dashed_rulings(rows: list[tuple[_Line, list[str]]]) -> list[tuple[_Line, list[str]]]:
    """A line of dashes is a row only in a grid whose other empty cells could be dashes too."""
    others = [(line, cells) for line, cells in rows if not _is_dashes(line.text)]
    if not others:
        return rows
    width = Counter(len(cells) for _, cells in others).most_common(1)[0][0]
    kept = [(line, cells) for line, cells in rows if not _is_dashes(line.text) or cells == ["-"] * width]
    if width in (len(kept), len(others)):
        return kept if len(kept) == width else others
    return others if any({".", "_"} & set(cells) for _, cells in others) else kept


def _folded(
    line: _Line, cells: list[str], width: int, place_of: Callable[[int], str]
) -> list[tuple[_Line, list[str]]]:
    """A whole grid on one line. A few cells that make no square are a grid of one row."""
    side = width or isqrt(len(cells))
    if side > 1 and (len(cells) % side == 0 if width else side * side == len(cells)):
        return [(line, cells[start : start + side]) for start in range(0, len(cells), side)]
    if not width and len(cells) > 12:
        nearest_side = round(len(cells) ** 0.5)
        raise PuzzleError(
            f"{place_of(line.number)}: this line has {len(cells)} cells, which make no square."
            f" A {nearest_side} by"
            f" {nearest_side} grid has {nearest_side**2}. Check the line,"
            " or write each row on a line of its own."
        )
    return [(line, cells)]
