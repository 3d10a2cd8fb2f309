"""A grid from text, as people type it or a spreadsheet saves it.

A line that could be a row is a row. Where the text has another reading as well, the kind's rules may rule
one of them out. If both remain, the person is asked.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from math import isqrt
from typing import NamedTuple

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import printable, shortened
from pyrunner.language.messages import gettext, ngettext
from pyrunner.limits import checked
from pyrunner.puzzles.standard.model import Grid
from pyrunner.puzzles.standard.referee import GridSource
from pyrunner.puzzles.standard.spellings import (
    CHARACTERS,
    WORDS,
    Line,
    Spelling,
    parted,
    plain,
    spelling_of,
    value_of,
)
from pyrunner.puzzles.standard.titles import title_lines
from pyrunner.rules.boards import Fit

_LONGEST_LIKELY_ROW = 9
_LONGEST_LONE_ROW = 30


class _Row(NamedTuple):
    line: Line
    cells: list[str]


class _Claim(Enum):
    """What the grid as it is written must be, for a rival reading to be dropped."""

    WEAK = auto()
    """No worse a puzzle than the rival, or one that has an answer."""
    FAIR = auto()
    """A better puzzle than the rival."""
    STRONG = auto()
    """Likewise. And if only the rival has an answer, the rival is taken."""


class _Rival(NamedTuple):
    rows: list[_Row]
    claim: _Claim
    at: Line
    question: str
    """Names both readings, and how to write each."""


def read_grid(text: str, source: GridSource) -> Grid:
    numbered = (Line(*each) for each in enumerate(plain(text).split("\n")))
    lines = [line for line in numbered if line.text.strip(" ") and not line.text.strip().startswith("```")]
    title = title_lines(lines, source)
    lines = [line for line in lines if not title or line.number > title[-1].number]
    is_one_line = len(lines) == 1 and "/" not in lines[0].text
    lines = list(parted(lines))
    spelling = spelling_of([line for line in lines if not line.may_be_a_ruling] or lines, source.blank)
    rows = _rows(lines, spelling)
    rivals = list(_rivals(rows, spelling, bool(title), is_one_line, source))
    if spelling.has_fields and _is_even(rows) and (gaps := _gaps(rows, text)):
        question = gettext(
            "this empty line may be a row of empty cells, or only a gap. If it is a row, write ."
            " for each cell. If it is a gap, take it out."
        )
        rivals.append(_Rival(rows, _Claim.FAIR, gaps[0].line, question))
        rows = sorted([*rows, *gaps])
    if spelling is WORDS and _may_be_in_boxes(rows, source):
        characters = _rows(lines, CHARACTERS)
        question = gettext(
            "each group of characters here may be one cell, or each character may be. For the first, put"
            " commas between the cells. For the second, put a space after every character."
        )
        others = (each.rows for each in _rivals(characters, CHARACTERS, bool(title), is_one_line, source))
        rivals += [
            _Rival(each, _Claim.STRONG, rows[0].line, question)
            for each in (characters, *others)
            if _is_whole(each, source)
        ]
    if is_one_line and rows and not (rivals or source.referee.shape[1]):
        _refuse_a_lost_cell(rows[0], source)
    return _chosen(rows, rivals, source)


def grid_of_cells(rows: Sequence[Sequence[str]], source: GridSource) -> Grid:
    """Cells that are given one by one have just one reading."""
    cells = ([plain(cell).strip() for cell in row] for row in rows)
    return _grid([_Row(Line(index, " ".join(row)), row) for index, row in enumerate(cells)], source)


def _rows(lines: Sequence[Line], spelling: Spelling) -> list[_Row]:
    """Without the rulings that could not be rows."""
    rows = [_Row(line, cells) for line in checked(lines) if (cells := spelling.cells(line.text))]
    sure = [row for row in rows if not row.line.may_be_a_ruling]
    if not sure:
        return rows
    width = _usual_width(sure)
    written = {cell for row in sure for cell in row.cells}
    has_dashes = "-" in written
    lengths = {len(row.line.text.strip()) for row in sure}

    def could_be_a_row(row: _Row) -> bool:
        # Among rows with dashes, a slip in a row of them is reported.
        may_slip = has_dashes and set(row.cells) == {"-"} and len(row.line.text.strip()) not in lengths
        are_cells = max(map(len, row.cells)) == 1 or written.issuperset(row.cells)
        return are_cells and abs(len(row.cells) - width) <= may_slip

    return [row for row in rows if not row.line.may_be_a_ruling or could_be_a_row(row)]


def _gaps(rows: Sequence[_Row], text: str) -> list[_Row]:
    """The empty lines among the rows, as rows. Where one follows every row, the file is double-spaced."""
    lines = plain(text).split("\n")
    empty = [each for each in range(rows[0].line.number, rows[-1].line.number) if not lines[each].strip(" ")]
    if len(rows) > 2 and all(row.line.number + 1 in empty for row in rows[:-1]):
        return []
    return [_Row(Line(each, ""), [""] * len(rows[0].cells)) for each in empty]


def _usual_width(rows: Sequence[_Row]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def _is_even(rows: Sequence[_Row]) -> bool:
    return len({len(row.cells) for row in rows}) == 1


def _is_whole(rows: Sequence[_Row], source: GridSource) -> bool:
    """Whether it has the shape that is wanted, or else is square."""
    known = source.referee.shape
    wanted = known if all(known) else (len(rows), len(rows))
    return _is_even(rows) and (len(rows), len(rows[0].cells)) == wanted


def _may_be_in_boxes(rows: Sequence[_Row], source: GridSource) -> bool:
    """As in `530 070 000`."""
    sizes = {len(cell) for row in rows if not row.line.may_be_a_ruling for cell in row.cells}
    return len(sizes) == 1 and sizes != {1} and not _is_whole(rows, source)


def _rivals(
    rows: list[_Row], spelling: Spelling, has_title: bool, is_one_line: bool, source: GridSource
) -> Iterator[_Rival]:
    if not rows:
        return
    yield from _ruled(rows, spelling)
    if spelling.has_fields and _is_even(rows):
        yield from _trimmed(rows, has_title)
    if is_one_line:
        yield from _folded(rows[0], source)


def _ruled(rows: list[_Row], spelling: Spelling) -> Iterator[_Rival]:
    sure = [row for row in rows if not row.line.may_be_a_ruling]
    if 0 < len(sure) < len(rows) and _is_even(rows):
        has_dots = any({".", "_"}.intersection(row.cells) for row in sure)
        yield _Rival(
            sure,
            _Claim.FAIR if spelling is CHARACTERS and has_dots else _Claim.WEAK,
            next(row.line for row in rows if row.line.may_be_a_ruling),
            gettext(
                "this line may be a row, or a ruling. If it is a row, write . for each empty cell."
                " If it is a ruling, take it out."
            ),
        )


def _trimmed(rows: list[_Row], has_title: bool) -> Iterator[_Rival]:
    """A spreadsheet may save unused fields beside a square grid, and an unused row below a title."""
    height, width = len(rows), len(rows[0].cells)
    side = min(height, width)

    def rival(kept: list[_Row], where: str) -> Iterator[_Rival]:
        count = sum(bool(cell) for row in kept for cell in row.cells)
        if side > 1 and count == sum(bool(cell) for row in rows for cell in row.cells):
            question = gettext(
                "this grid may be {height} by {width}, or {count} by {other_count} with unused fields"
                " {where}. If those fields are empty cells, write . in them. If not, delete them.",
                height=height,
                width=width,
                count=len(kept),
                other_count=len(kept[0].cells),
                where=where,
            )
            yield _Rival(kept, _Claim.FAIR, rows[0].line, question)

    found = list(rival(rows[1:], gettext("above it"))) if has_title else []
    if height != width:
        square = [_Row(row.line, row.cells[:side]) for row in rows[:side]]
        found += rival(square, gettext("below it") if height > width else gettext("to its right"))
    if height != width and not found:
        square = [_Row(row.line, row.cells[-side:]) for row in rows[-side:]]
        found += rival(square, gettext("above it") if height > width else gettext("to its left"))
    yield from found


def _folded(row: _Row, source: GridSource) -> Iterator[_Rival]:
    count = len(row.cells)
    width = source.referee.shape[1] or isqrt(count)
    height = count // width
    if height > 1 and height * width == count and (source.referee.shape[1] or height == width):
        yield _Rival(
            [_Row(row.line, row.cells[start : start + width]) for start in range(0, count, width)],
            _Claim.STRONG if count > _LONGEST_LIKELY_ROW else _Claim.WEAK,
            row.line,
            gettext(
                "this line may be one row of {count} cells, or a {height} by {width} grid."
                " To say which, end each row with /.",
                count=count,
                height=height,
                width=width,
            ),
        )


def _refuse_a_lost_cell(row: _Row, source: GridSource) -> None:
    """A long line that is nearly a square may be a whole grid with a slip in it."""
    count = len(row.cells)
    side = round(count**0.5)
    if side > 3 and (abs(count - side**2) < 2 or count > _LONGEST_LONE_ROW):
        raise PuzzleError(
            gettext(
                "{place}: this line has {count} cells, which make no square. A {side} by {side} grid has"
                " {other_side}. Check the line. If it is one row, end it with /.",
                place=source.place_of(row.line.number),
                count=count,
                side=side,
                other_side=side**2,
            )
        )


def _chosen(rows: list[_Row], rivals: Sequence[_Rival], source: GridSource) -> Grid:
    if not rivals:
        return _grid(rows, source)

    def fit_of(reading: Sequence[_Row]) -> Fit:
        if not _is_even(reading):
            return Fit.RAGGED
        if all(source.referee.shape):
            return Fit.ONE_ANSWER if _is_whole(reading, source) else Fit.WRONG_SHAPE
        return source.referee.fit(_grid(reading, source))

    written = fit_of(rows)
    fits = [fit_of(each.rows) for each in rivals]
    best = max(fits)
    rival, *tied = (each for each, fit in zip(rivals, fits, strict=True) if fit == best)
    has_answer = written > Fit.NO_ANSWER
    if written > best or (rival.claim is _Claim.WEAK and has_answer):
        return _grid(rows, source)
    if written == best and not has_answer:
        return _grid(rival.rows if rival.claim is _Claim.STRONG else rows, source)
    if written <= Fit.STRAY_VALUE or (rival.claim is _Claim.STRONG and not has_answer):
        if not any(each.rows != rival.rows for each in tied):
            return _grid(rival.rows, source)
        raise PuzzleError(
            gettext(
                "{place}: {doubt} Also, {other}",
                place=source.place_of(rival.at.number),
                doubt=rival.question,
                other=tied[0].question,
            )
        )
    raise PuzzleError(f"{source.place_of(rival.at.number)}: {rival.question}")


def _grid(rows: Sequence[_Row], source: GridSource) -> Grid:
    if not rows:
        mend = gettext("Write a row on each line, with . for an empty cell.")
        raise PuzzleError(
            gettext("{place}: there is no grid here. {mend}", place=source.place_of(0), mend=mend)
        )
    usual = _usual_width(rows)
    for line, cells in rows:
        if len(cells) != usual:
            raise PuzzleError(
                ngettext(
                    "{place}: this row has {count} cell, but the other rows have {usual}. Write ."
                    " for each empty cell.",
                    "{place}: this row has {count} cells, but the other rows have {usual}. Write ."
                    " for each empty cell.",
                    len(cells),
                    place=source.place_of(line.number),
                    usual=usual,
                )
                + f"\n  {printable(shortened(line.text.strip(), 100))}"
            )
    return Grid(
        tuple(tuple(value_of(cell, source.blank) for cell in row.cells) for row in checked(rows)),
        tuple(source.place_of(row.line.number) for row in rows),
    )
