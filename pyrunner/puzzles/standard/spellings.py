"""The ways in which a grid's cells are written on a line: as characters, as words, or as fields."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from pyrunner.language.characters import narrowed
from pyrunner.language.patterns import regex

EMPTY = (".", "_", "-", "")
# Beside numbers of two digits, an empty cell may be as wide as they are.
_WIDE_EMPTY = regex(r"([._-])\1+")

_BOX_DRAWING = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),
    **dict.fromkeys(map(ord, "│┃║"), "|"),
    **dict.fromkeys(map(ord, "─━═"), "-"),
    **dict.fromkeys(map(ord, "・·"), "."),
    ord("、"): ",",
}
_SIGNS = regex(r"[-+=|*.:'\s,;]*")
_RULED = regex(r"--.*[+=*:']|[+=*:'].*--|-\+|\+-|- \+|==|\.---+\.")


class Line(NamedTuple):
    number: int
    text: str

    @property
    def may_be_a_ruling(self) -> bool:
        is_dashes = "-" in self.text and not self.text.strip("-|, ;\t")
        return is_dashes or bool(_SIGNS.fullmatch(self.text) and _RULED.search(self.text))


class Spelling(NamedTuple):
    cells: Callable[[str], list[str]]
    has_fields: bool = False
    """Whether a cell can be left unwritten."""

    def width(self, lines: Sequence[Line]) -> int:
        """The number of cells that most of these have."""
        return Counter(len(self.cells(line.text)) for line in lines).most_common(1)[0][0]


WORDS = Spelling(lambda text: text.replace("|", " ").split())
CHARACTERS = Spelling(lambda text: list("".join(WORDS.cells(text))))
_BOXES = Spelling(
    lambda text: [box.strip() for box in text.strip().removeprefix("|").removesuffix("|").split("|")], True
)


def plain(text: str) -> str:
    return narrowed(text).translate(_BOX_DRAWING)


def value_of(cell: str, blank: Collection[str]) -> str:
    """An empty string for an empty cell."""
    value = re.sub(r"^([0-9]+)\.0+$", r"\1", cell)  # As a spreadsheet may write a whole number.
    return "" if value in EMPTY or value in blank or _WIDE_EMPTY.fullmatch(value) else value


def parted(lines: Sequence[Line]) -> Sequence[Line]:
    """In a grid that is all on one line, a slash ends a row."""
    if len(lines) != 1:
        return lines
    return [Line(lines[0].number, part) for part in lines[0].text.split("/") if part.strip()] or lines


def spelling_of(lines: Sequence[Line], blank: Collection[str]) -> Spelling:
    """The one that most of the lines have."""
    texts = [line.text for line in lines]

    def most(found: Sequence[object]) -> bool:
        return 2 * sum(map(bool, found)) > len(found)

    # Tabs that only stand before the text indent it.
    are_fields = ["\t" in text.lstrip("\t") or not text.strip() for text in texts]
    tabs = {text.count("\t") for text in texts}
    has_inner_tabs = any("\t" in text.lstrip("\t") for text in texts)
    if most(are_fields) or (len(tabs) == 1 and (has_inner_tabs or _is_a_last_column(texts))):
        return _fields("\t")
    for mark in ";,":
        if most([mark in text for text in texts]):
            return _fields(mark)
    boxes = [box.split() for text in texts for box in _BOXES.cells(text)]
    if most(["|" in text for text in texts]) and {len(box) for box in boxes} in ({0}, {0, 1}):
        return _BOXES
    rows = [words for text in texts if (words := WORDS.cells(text))]
    is_long = {word: len(word) > 1 and word not in blank for row in rows for word in row}
    if not most([is_long[word] for row in rows for word in row]):
        return WORDS
    has_dots = any(
        re.search(r"[._]", word) and not re.fullmatch(r"[0-9]+\.0+|\w+_\w+|\.+|_+", word)
        for word in filter(is_long.get, is_long)
    )
    return CHARACTERS if has_dots or most([len(row) == 1 for row in rows]) else WORDS


def _is_a_last_column(texts: Sequence[str]) -> bool:
    """Whether tabs lead up to one clue at most on each line. In an indented grid, empty cells are written."""
    has_empty_row = any(not text.strip() for text in texts)
    clue = r"[^._-]|\d\d" if has_empty_row else r"[^._-]"
    return all(re.fullmatch(rf"\t+({clue})?", text) for text in texts)


def _fields(mark: str) -> Spelling:
    def cells(text: str) -> list[str]:
        try:
            (fields,) = csv.reader([text.strip(" ")], delimiter=mark, skipinitialspace=True)
        except csv.Error:
            fields = text.split(mark)
        return [field.strip(" |\t") for field in fields if field.strip() != "|"]

    return Spelling(cells, has_fields=True)
