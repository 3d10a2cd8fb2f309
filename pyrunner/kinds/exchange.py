"""Formats in which people pass puzzles around. Each is read as what a puzzle file would hold."""

import re
from collections.abc import Callable

from pyrunner.base.errors import PuzzleError
from pyrunner.base.text import counted, narrowed, quoted
from pyrunner.kinds.kind import Data

ADDRESS = re.compile(r"\s*(?:https?://\S*?|(?:puzz\.link|pzv\.jp)/\S*?)\?", re.IGNORECASE)
# What follows the 81 cells may be a rating, a name or the solution.
_SUDOKU_LINE = re.compile(r"""\s*"?([0-9._*xX-]{81})"?(?:[\s,;#|].*)?""")


def is_sudoku(word: str) -> bool:
    """A few cells too many or too few are a slip, which the grid's reader will point out."""
    return bool(re.fullmatch(r"[0-9.]{70,90}", word))


def sudoku(cells: str) -> Data:
    return {"kind": "sudoku", "grid": re.sub("[*xX]", ".", cells)}


def sudoku_lines(text: str, name: str) -> dict[int, Data]:
    """By line number, if the text has a sudoku on each line. Comments and a heading are passed over."""
    numbered = enumerate(narrowed(text).split("\n"), 1)
    lines = {
        number: line for number, line in numbered if line.strip(" \t,;") and line.lstrip()[0] not in "#%"
    }
    found = {
        number: cells[1]
        for number, line in lines.items()
        if (cells := _SUDOKU_LINE.fullmatch(line)) and re.search("[1-9]", cells[1])
    }
    if 2 * len(found) < len(lines):
        return {}
    for index, (number, line) in enumerate(lines.items()):
        if number not in found and (index or not re.search(r"[^\W\d_]{3}", line)):
            raise PuzzleError(
                f"{name}:{number}: the other lines each hold a sudoku of 81 cells, but this one does not."
                " Check it. A cell is a digit, or . if it is empty."
            )
    return {number: sudoku(cells) for number, cells in found.items()}


def _sudoku_file(text: str, _: str) -> Data:
    """An .sdk file has comments and sections, and an .ss file has rulings."""
    lines, is_puzzle = [], True
    for line in text.split("\n"):
        if section := re.fullmatch(r"\s*\[(.*)\]\s*", line):
            is_puzzle = section[1].lower() == "puzzle"
        is_row = is_puzzle and not section and not line.lstrip().startswith("#")
        lines.append(line.replace("!", "|") if is_row else "")
    rows = [
        index
        for index, line in enumerate(lines)
        if re.search("[0-9]|[.xX].*[.xX].*[.xX].*[.xX].*[.xX]", line)
    ]
    # A saved game repeats the grid below, with the player's progress.
    is_repeated = len(rows) > 9 and len(re.findall("[0-9.xX]", lines[rows[0]])) == 9
    return sudoku(
        "\n".join(lines[: rows[8] + 1] if is_repeated and len(rows) % 9 == 0 else lines).replace("*", "+")
    )


def _nonogram_file(text: str, name: str) -> Data:
    """Its keys are width, height, rows and columns. Others, such as title and goal, are notes."""
    sizes: dict[str, int] = {}
    clues: dict[str, list[list[int]]] = {}
    data: Data = {"kind": "nonogram"}
    section: list[list[int]] | None = None
    for number, line in enumerate(map(str.strip, narrowed(text).split("\n")), 1):
        key, _, value = re.sub(r"\s+", " ", line).partition(" ")
        if (key := key.lower()) in ("rows", "columns"):
            section = clues[key] = []
        elif key == "color" or (
            section is not None and re.fullmatch(r"(\d+[a-z]\W*|\d+\W*)*\d+[a-z].*", line)
        ):
            raise PuzzleError(
                f"{name}:{number}: this nonogram has colours. pyrunner reads only black and white ones."
            )
        elif key[:1].isalpha():
            section = None
            sizes |= (
                {key: int(value)} if key in ("width", "height") and re.fullmatch(r"\d{1,4}", value) else {}
            )
            data |= {"title": value.strip('"')} if key == "title" else {}
        elif section is not None and re.fullmatch(r"[\s,;]*(\d{1,4}\b[\s,;]*)*", line):
            section.append([int(each) for each in re.findall(r"\d+", line) if int(each)] if line else _BLANK)
        elif line.strip(",; ") and not line.startswith("#"):
            raise PuzzleError(
                f"{name}:{number}: {quoted(line)} is not a clue. Under rows or columns, write one as 2,1"
            )
    for key, size in (("rows", "height"), ("columns", "width")):
        if key not in clues:
            raise PuzzleError(
                f"{name} has no line that says {key}. Add one, with a line for each clue below it."
            )
        data[f"{key[:-1]}_clues"] = _fitted(clues[key], sizes.get(size), f"{name}: {key}", size)
    return data


_BLANK: list[int] = []


def _fitted(lines: list[list[int]], count: int | None, place: str, size: str) -> list[list[int]]:
    """An empty line is a clue with no blocks, unless it only parts the sections."""
    written = [each for each in lines if each is not _BLANK]
    if count in (None, len(written)):
        return written
    if count and len(lines) >= count and all(each is _BLANK for each in lines[count:]):
        return lines[:count]
    raise PuzzleError(
        f"{place} has {counted(len(written), 'clue')}, but the {size} is {count}."
        " For a line with no blocks, write 0."
    )


READERS: dict[str, Callable[[str, str], Data]] = {
    ".sdk": _sudoku_file,
    ".ss": _sudoku_file,
    ".sdm": _sudoku_file,
    ".non": _nonogram_file,
}
