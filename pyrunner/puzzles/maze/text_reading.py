"""A maze from text that draws it, in block style or line style."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from boltons.dictutils import FrozenDict

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import MAX_BYTES
from pyrunner.language.characters import width
from pyrunner.language.grammar import joined, listing, quoted
from pyrunner.language.messages import gettext
from pyrunner.language.patterns import regex
from pyrunner.limits import checked
from pyrunner.puzzles.maze.model import NO_ITEMS, Drawing, Junction, Layout, Passage
from pyrunner.rules.source import Source

Cell = tuple[int, int]

_ARROWS = {">": (0, 1), "<": (0, -1), "v": (1, 0), "^": (-1, 0)}
_SYNONYMS = {
    "s": "S",
    "g": "G",
    "e": "E",
    "V": "v",
    "→": ">",
    "←": "<",
    "↓": "v",
    "↑": "^",
    "█": "#",
    "■": "#",
}
_WALL_LINE = regex(r" *[+oO][-+oO ]*")


@dataclass
class _Grid:
    marks: dict[Cell, str]
    """The floor cells in reading order, with what is drawn in each."""
    drawn_at: dict[Cell, tuple[int, int]]
    is_open: Callable[[Cell, Cell], bool]
    """Whether no wall stands between a cell and the one to its right or below it."""
    gaps: list[Cell]


class _Picture:
    """The drawing's lines, less any title, margin and full-width forms."""

    def __init__(self, text: str, name: str, legend: Mapping[str, str]) -> None:
        self.name = name
        self.legend = legend
        self.known = {*" .SGE", *_ARROWS, *legend}
        self._source = Source(name, text)
        table = {ord(each): self._plain(each) for each in set(text)}
        lines = [line.rstrip(" \t") for line in text.translate(table).split("\n")]
        self._top = next((index for index, line in enumerate(lines) if self._starts_maze(line)), len(lines))
        lines = lines[self._top :]
        while lines and not lines[-1]:
            lines.pop()
        if not lines:
            raise PuzzleError(
                gettext(
                    "{name} has no maze in it. Draw walls with #, or with +--+ and |."
                    " For another kind of puzzle, name the kind first: pyrunner sudoku {name}",
                    name=name,
                )
            )
        self._margin = min(len(line) - len(line.lstrip(" ")) for line in lines if line)
        self.lines = [line[self._margin :] for line in lines]
        if len(lines) * max(map(len, self.lines)) > MAX_BYTES:
            raise PuzzleError(
                gettext("{name} has a line that is far longer than the others. Shorten it.", name=name)
            )

    def _plain(self, character: str) -> str:
        if character in self.legend:
            return character
        narrow = unicodedata.normalize("NFKC", character)
        plain = narrow if len(narrow) == 1 else character
        return plain if plain in self.legend else _SYNONYMS.get(plain, plain)

    def _starts_maze(self, line: str) -> bool:
        marks = set(line) - {" "}
        return bool(marks) and (
            marks <= self.known | {"#"} or "##" in line or bool(re.search("[+oO]-", line))
        )

    def error(self, row: int, column: int, cause: str, mend: str) -> PuzzleError:
        lines = self._source.text.split("\n")
        before = sum(len(line) + 1 for line in lines[: self._top + row])
        offset = before + min(self._margin + column, len(lines[self._top + row]))
        return PuzzleError(self._source.describe(offset, offset + 1, cause, mend))

    def check_mark(self, mark: str, row: int, column: int) -> None:
        if mark == "\t":
            raise self.error(row, column, gettext("a tab has no fixed width."), gettext("Draw with spaces."))
        if mark not in self.known:
            mend = gettext(
                "Floor is . or a space, S the start, G the goal."
                " For an item, use a TOML file's map and legend."
            )
            if self.legend:
                mend = gettext(
                    "The legend has {legend}. Add it there, or draw floor (.).",
                    legend=listing(map(quoted, self.legend)),
                )
            raise self.error(
                row, column, gettext("{mark} means nothing in this drawing.", mark=quoted(mark)), mend
            )


def cell_name(cell: Cell) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def read_drawing(text: str, name: str, legend: Mapping[str, str], ends_given: Collection[str]) -> Layout:
    for mark in legend:
        if len(mark) != 1 or mark in "#.<>^v|":
            raise PuzzleError(
                gettext(
                    "{name}: the legend cannot use {mark}. Use one character, and none of #.<>^v|.",
                    name=name,
                    mark=quoted(mark),
                )
            )
    picture = _Picture(text.replace("\r\n", "\n"), name, legend)
    is_blocks = not re.match(r" *[+oO][ +oO]*-|\+", picture.lines[0]) or "#" in picture.lines[0]
    grid = _read_blocks(picture) if is_blocks else _read_lines(picture)
    layout, names = Layout(), {cell: cell_name(cell) for cell in checked(grid.marks)}
    items = {
        mark: FrozenDict(Counter(legend[each] for each in mark if each in legend))
        for mark in set(grid.marks.values())
    }
    for cell, mark in checked(grid.marks.items()):
        layout.junctions[names[cell]] = Junction(items[mark], (cell[1], cell[0]))
        for way in ((0, 1), (1, 0)):
            beyond = cell[0] + way[0], cell[1] + way[1]
            if beyond in names and grid.is_open(cell, beyond):
                layout.passages += _joined(names[cell], names[beyond], _ways(mark + grid.marks[beyond]), way)
    layout.start, layout.goals = _find_ends(grid, picture, ends_given)
    cells = FrozenDict((names[cell], at) for cell, at in grid.drawn_at.items())
    layout.drawing = Drawing(tuple(picture.lines), cells, is_blocks)
    return layout


@cache
def _ways(marks: str) -> frozenset[Cell]:
    return frozenset(_ARROWS[mark] for mark in marks if mark in _ARROWS)


def _joined(here: str, beyond: str, arrows: frozenset[Cell], way: Cell) -> list[Passage]:
    if not arrows or arrows == {way}:
        return [Passage(here, beyond, NO_ITEMS, bool(arrows))]
    return [Passage(beyond, here, NO_ITEMS, True)] if arrows == {(-way[0], -way[1])} else []


def _read_blocks(picture: _Picture) -> _Grid:
    rows, columns = len(picture.lines), max(map(len, picture.lines))
    marks = {}
    for row, line in checked(enumerate(picture.lines)):
        if not line:
            raise picture.error(
                row,
                0,
                gettext("an empty line splits the drawing."),
                gettext("Remove it, or draw its floor with dots."),
            )
        for column, mark in enumerate(line.ljust(columns)):
            if mark != "#":
                picture.check_mark(mark, row, column)
                marks[row, column] = mark
    gaps = [cell for cell in marks if cell[0] in (0, rows - 1) or cell[1] in (0, columns - 1)]
    return _Grid(marks, {cell: cell for cell in marks}, lambda *_: True, gaps)


def _read_lines(picture: _Picture) -> _Grid:
    lines = picture.lines
    corner = re.escape(lines[0].lstrip()[0])
    wall_rows = [
        row for row, line in enumerate(lines) if _WALL_LINE.fullmatch(line) and re.match(corner, line)
    ]
    posts = sorted({found.start() for row in wall_rows for found in re.finditer("[+oO]", lines[row])})
    if len(wall_rows) < 2 or len(posts) < 2 or wall_rows[0] != 0 or wall_rows[-1] != len(lines) - 1:
        row = 0 if wall_rows[:1] != [0] else len(lines) - 1
        raise picture.error(
            row,
            0,
            gettext("this line is not an outer wall."),
            gettext("Begin and end with a wall such as +--+--+."),
        )
    marks: dict[Cell, str] = {}
    drawn_at: dict[Cell, tuple[int, int]] = {}
    walled_left: set[Cell] = set()
    for row, (above, below) in checked(enumerate(pairwise(wall_rows))):
        if below == above + 1:
            raise picture.error(
                below,
                0,
                gettext("two lines of wall touch."),
                gettext("Put a line for the cells between them."),
            )
        for index in range(above + 1, below):
            slots = _slots(picture, index, posts)
            for column, post in enumerate(posts):
                mark, at = slots[post]
                if mark == "|":
                    walled_left.add((row, column))
                elif mark != " ":
                    raise picture.error(
                        index,
                        at,
                        gettext("{mark} is in a wall's position.", mark=quoted(mark)),
                        gettext("Move it into a cell."),
                    )
            for column, (left, right) in enumerate(pairwise(posts)):
                for mark, at in slots[left + 1 : right]:
                    picture.check_mark(mark, index, at)
                marks[row, column] = marks.get((row, column), "") + "".join(
                    mark for mark, _ in slots[left + 1 : right]
                )
                if index == (above + below) // 2:
                    drawn_at[row, column] = index, slots[(left + right) // 2][1]

    def open_above(row: int, column: int) -> bool:
        return "-" not in lines[wall_rows[row]][posts[column] + 1 : posts[column + 1]]

    rows, columns = len(wall_rows) - 1, len(posts) - 1
    gaps = [(0, column) for column in range(columns) if open_above(0, column)]
    gaps += [
        (row, min(side, columns - 1))
        for row in range(rows)
        for side in (0, columns)
        if (row, side) not in walled_left
    ]
    gaps += [(rows - 1, column) for column in range(columns) if open_above(rows, column)]
    return _Grid(marks, drawn_at, lambda a, b: b not in walled_left if a[0] == b[0] else open_above(*b), gaps)


def _slots(picture: _Picture, row: int, posts: list[int]) -> list[tuple[str, int]]:
    """What stands in each column of a line, with its index. An editor may give 米 one column or two."""
    line = picture.lines[row]
    narrow = [(mark, index) for index, mark in enumerate(line)]
    wide = [
        (mark if not extra else " ", index) for mark, index in narrow for extra in range(max(1, width(mark)))
    ]
    standing = set(posts)

    def misplaced(slots: list[tuple[str, int]]) -> list[int]:
        return [
            index
            for column, (mark, index) in enumerate(slots)
            if (mark == "|" and column not in standing) or (mark != " " and column > posts[-1])
        ]

    slots = min(wide, narrow, key=lambda slots: len(misplaced(slots)))
    if stray := misplaced(slots):
        raise picture.error(
            row,
            stray[0],
            gettext("this is not aligned with the corners."),
            gettext("Put each | straight below a corner."),
        )
    return slots + [(" ", len(line) + extra) for extra in range(posts[-1] + 1 - len(slots))]


def _find_ends(grid: _Grid, picture: _Picture, given: Collection[str]) -> tuple[str | None, tuple[str, ...]]:
    found: dict[str, list[str]] = {}
    for end, letters in (("start", "S"), ("goal", "GE")):
        usable = set(letters).difference(picture.legend)
        found[end] = [cell_name(cell) for cell, mark in grid.marks.items() if not usable.isdisjoint(mark)]
    if len(starts := found["start"]) > 1 and "start" not in given:
        raise PuzzleError(
            gettext(
                "{name}: {count} cells are marked S ({starts}), and a maze has one start."
                " Keep one mark, or choose with --start {start}.",
                name=picture.name,
                count=len(starts),
                starts=listing(starts, most=6),
                start=starts[0],
            )
        )
    missing = [end for end, cells in found.items() if not cells and end not in given]
    if not missing:
        return next(iter(starts), None), tuple(found["goal"])
    gaps = [cell_name(cell) for cell in grid.gaps]
    if not any(found.values()) and len(gaps) == len(set(gaps)) == 2:
        return gaps[0], (gaps[1],)
    marks = [{"start": "S", "goal": "G"}[end] for end in missing]
    either, openings = listing(marks, "or"), listing(gaps, most=6) or gettext("no cell")
    cause = (
        gettext("{name}: no cell is marked {either}.", name=picture.name, either=either)
        if any(found.values())
        else gettext(
            "{name}: no cell is marked {either}, and the outer wall is open at {openings}, not at two"
            " different cells.",
            name=picture.name,
            either=either,
            openings=openings,
        )
    )
    options = listing(f"--{end}" for end in missing)
    raise PuzzleError(
        joined(cause, gettext("Mark {marks}, or use {options}.", marks=listing(marks), options=options))
    )
