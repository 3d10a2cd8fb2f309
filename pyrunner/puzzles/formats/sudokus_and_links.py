"""Formats in which people pass puzzles around. Each is read as what a puzzle file would hold."""

import re
from collections.abc import Callable

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import narrowed
from pyrunner.language.messages import gettext
from pyrunner.language.patterns import regex
from pyrunner.puzzles.formats.tables import Data

# With no scheme, the path after the question mark tells an address from a file name with a wildcard.
ADDRESS = regex(
    r"\s*(?:(?:https?://|puzz\.link/|pzv\.jp/)\S*?\?|[^\s?]*\?[\w&=-]+(?:/|%2F)(?:\S*?(?:/|%2F))?[0-9])", re.I
)
_CELL = r"[0-9._*xX-]"
# An id may stand before the 81 cells. A rating, a name or the solution may follow them.
_SUDOKU_LINE = regex(rf"""(?:^|[\s,;|:"])({_CELL}{{81}})(?:$|[\s,;#|:"])""")
_SUDOKU_ROW = regex(rf"(?>(?:[\s|!]*+{_CELL})+)[\s|!]*")


def is_sudoku(word: str) -> bool:
    """A few cells too many or too few are a slip, which the grid's reader will point out."""
    return bool(re.fullmatch(rf"{_CELL}{{70,90}}", word))


def sudoku(cells: str) -> Data:
    plain = re.sub("[*xX_-]", ".", cells)
    rows = [plain[start : start + 9] for start in range(0, 81, 9)]
    return {"kind": "sudoku", "grid": rows if len(plain) == 81 else plain}


def sudoku_lines(text: str, name: str) -> dict[int, Data]:
    """By line number, if the text has a sudoku on each line. Comments and a heading are passed over."""
    numbered = enumerate(narrowed(text).split("\n"), 1)
    lines = {
        number: line for number, line in numbered if line.strip(" \t,;") and line.lstrip()[0] not in "#%"
    }
    found = {
        number: cells[1]
        for number, line in lines.items()
        if (cells := _SUDOKU_LINE.search(line)) and re.search("[1-9]", cells[1])
    }
    if 2 * len(found) < len(lines):
        return {}
    for index, (number, line) in enumerate(lines.items()):
        is_heading = not index and re.search(r"[^\W\d_]{2}", line) and not re.search(f"{_CELL}{{40}}", line)
        if number not in found and not is_heading:
            raise PuzzleError(
                gettext(
                    "{name}:{number}: the other lines each hold a sudoku of 81 cells, but this one does"
                    " not. Check it. A cell is a digit, or . if it is empty.",
                    name=name,
                    number=number,
                )
            )
    return {number: sudoku(cells) for number, cells in found.items()}


def _sudoku_file(text: str, _: str) -> Data:
    """The first grid of an .sdk or .ss file. A saved game goes on with the player's progress."""
    lines: list[str] = []
    rows: list[str] = []
    is_puzzle = True
    for line in narrowed(text).split("\n"):
        if section := re.fullmatch(r"\s*\[(.*)\]\s*", line):
            is_puzzle = section[1].lower() == "puzzle"
        is_ruling = "--" in line and not re.search("[0-9]", line)
        is_skipped = not is_puzzle or section or is_ruling or line.lstrip().startswith("#")
        # Skipped lines stay, empty, so that a message counts the lines as the file does.
        lines.append("" if is_skipped else line)
        if not is_skipped and _SUDOKU_ROW.fullmatch(line):
            lines[-1] = re.sub("[*xX]", ".", line).replace("!", "|")
            rows.append(re.sub(r"[\s|]", "", lines[-1]))
            if len(rows) == 9 and {len(row) for row in rows} == {9}:
                break
    return {"kind": "sudoku", "grid": "\n".join(lines)}


def _nonogram_file(text: str, name: str) -> Data:
    from pyrunner.puzzles.formats.nonogram_files import read_nonogram

    return read_nonogram(text, name)


READERS: dict[str, Callable[[str, str], Data]] = {
    ".sdk": _sudoku_file,
    ".ss": _sudoku_file,
    ".sdm": _sudoku_file,
    ".non": _nonogram_file,
}
