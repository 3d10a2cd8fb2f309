"""A maze's passages from a spreadsheet saved as CSV."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from boltons.dictutils import FrozenDict

from pyrunner.errors import PuzzleError, warn
from pyrunner.language.characters import folded
from pyrunner.language.grammar import joined, quoted
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import nearest
from pyrunner.limits import checked
from pyrunner.puzzles.formats.tables import as_flag, as_name, key_word, refuse_repeats
from pyrunner.puzzles.maze.amounts import as_amount, marks_in, places_for
from pyrunner.puzzles.maze.model import QUESTION, STEPS, Amount, Layout, Need, Passage

_END_COLUMNS = (("from", "to"), ("source", "target"), ("node1", "node2"))
_BOTH_WAYS = ("undirected", "bidirectional", "twoway")
_DIRECTION_COLUMNS = ("directed", "isdirected", "direction", "directional", *_BOTH_WAYS)
_DELIMITERS = ",;\t，"
_HEADER_WITHIN = 200


@dataclass(frozen=True)
class _Row:
    line: int
    cells: list[str]
    delimiter: str

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def words(self) -> list[str]:
        return [key_word(cell).replace("_", "") for cell in self.cells]


def _rows(text: str, delimiter: str, name: str) -> Iterator[_Row]:
    """The rows that are not empty."""
    ran_out = False

    def lines() -> Iterator[str]:
        nonlocal ran_out
        yield from io.StringIO(text)
        ran_out = True

    reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in checked(reader):
            if ran_out:
                raise csv.Error
            if any(stripped := [cell.strip() for cell in cells]):
                yield _Row(line, stripped, delimiter)
            line = reader.line_num + 1
    except csv.Error:
        raise PuzzleError(
            gettext(
                '{name}:{line}: a cell opens with " and never closes, or is very long.'
                " Close or remove the quote.",
                name=name,
                line=line,
            )
        ) from None


def _find_header(text: str, name: str) -> tuple[_Row, tuple[int, int], Iterator[_Row]] | None:
    for delimiter in _DELIMITERS:
        rows = _rows(text, delimiter, name)
        try:
            for row in islice(rows, _HEADER_WITHIN):
                words = row.words
                for source, target in _END_COLUMNS:
                    if source in words and target in words:
                        return row, (words.index(source), words.index(target)), rows
        except PuzzleError:
            continue  # Quotes pair up differently under the wrong delimiter.
    return None


def has_header(text: str) -> bool:
    return _find_header(text, "") is not None


def read_sheet(text: str, name: str, needs: Mapping[str, Need]) -> Layout:
    """`needs` names the columns that must be usable; any other that is not is left out with a warning."""
    if not (found := _find_header(text, name)):
        raise _no_header(text, name)
    header, ends, rest = found
    rows = [row for row in checked(rest) if row.words != header.words]
    if not rows:
        raise PuzzleError(
            gettext(
                "{name} has a header on line {line} and no passages. Add a row for each.",
                name=name,
                line=header.line,
            )
        )
    refuse_repeats(
        (cell for cell in header.cells if cell),
        gettext("{name}:{line}: the header", name=name, line=header.line),
    )
    refuse_repeats(
        (word for word in header.words if word in (*sum(_END_COLUMNS, ()), "oneway")),
        gettext("{name}: the header", name=name),
    )
    one_way = header.words.index("oneway") if "oneway" in header.words else None
    _refuse_stray_cells(header, rows, name)
    amounts = {}
    for column, title in enumerate(header.cells):
        if column not in (*ends, one_way):
            item = as_name(title, name) if title else ""
            if one_way is None and header.words[column] in _DIRECTION_COLUMNS and item not in needs:
                _refuse_a_direction(item, header.words[column], [row[column] for row in rows], name)
            if (numbers := _read_column(item, column, rows, name, item in needs)) is not None:
                amounts[item] = numbers
    layout = Layout(needs=dict.fromkeys(amounts, QUESTION))
    for item, need in needs.items():
        if (
            item not in amounts
            and item != STEPS
            and need != QUESTION
            and (match := nearest(item, amounts, 0.8))
        ):
            warn(
                gettext(
                    "{name} has no column {item}. Did you mean {match}?",
                    name=name,
                    item=quoted(item),
                    match=quoted(match),
                )
            )
    for index, row in checked(enumerate(rows)):
        place = f"{name}:{row.line}"
        if missing := [header[column] for column in ends if not row[column]]:
            raise PuzzleError(
                gettext(
                    "{place}: the {missing} cell is empty. Fill it in, or delete the row if it is a note or"
                    " a total.",
                    place=place,
                    missing=quoted(missing[0]),
                )
            )
        source, target = (as_name(row[column], place) for column in ends)
        if source == target:
            raise PuzzleError(
                gettext(
                    "{place}: this joins {source} to itself. Remove it, or put a junction along it.",
                    place=place,
                    source=quoted(source),
                )
            )
        items = FrozenDict((item, numbers[index]) for item, numbers in amounts.items() if numbers[index])
        layout.add(
            Passage(source, target, items, one_way is not None and as_flag(row[one_way], f"{place}: one_way"))
        )
    return layout


def _refuse_a_direction(item: str, word: str, cells: list[str], name: str) -> None:
    """Unless it only says that every passage goes both ways."""
    with suppress(PuzzleError):
        if all(as_flag(cell, name) == (word in _BOTH_WAYS) for cell in cells if cell):
            return
    raise PuzzleError(
        gettext(
            "{name}: the column {item} may make passages one-way, or may be only a note. For the first,"
            " call it one_way, with yes for each passage that is. For the second, give it another name.",
            name=name,
            item=quoted(item),
        )
    )


def _refuse_stray_cells(header: _Row, rows: list[_Row], name: str) -> None:
    for row in rows:
        if stray := [cell for cell in row.cells[len(header.cells) :] if cell]:
            raise PuzzleError(
                gettext(
                    "{name}:{line}: {stray} stands beyond the header's last column."
                    " Give its column a heading, or put quotes around a cell that holds the separator.",
                    name=name,
                    line=row.line,
                    stray=quoted(stray[0]),
                )
            )


def _read_column(item: str, column: int, rows: list[_Row], name: str, needed: bool) -> list[Amount] | None:
    if not item:
        if any(row[column] for row in rows):
            warn(
                gettext(
                    "{name}: column {column} has no heading, so it is left out.", name=name, column=column + 1
                )
            )
        return None
    try:
        if folded(item) == STEPS:
            raise PuzzleError(
                gettext(
                    "{name}: a column is headed {item}, but steps is built in. Rename it.",
                    name=name,
                    item=quoted(item),
                )
            )
        # Where semicolons part the cells, a full stop often marks thousands.
        marks = marks_in(row[column] for row in rows) or ("" if rows[0].delimiter == ";" else ".")
        amounts = [
            as_amount(row[column] or 0, f"{name}:{row.line}: {quoted(item)}", marks) for row in checked(rows)
        ]
        if not all(isinstance(each, int) for each in amounts):
            places_for(amounts, item, name)
        return amounts
    except PuzzleError as error:
        if needed:
            raise
        has_numbers = any(re.match(r"[-+.]?\d", row[column]) for row in rows)
        warn(
            joined(str(error), gettext("The column is left out."))
            if has_numbers
            else gettext("{name}: {item} is text, so it is not an item.", name=name, item=quoted(item))
        )
        return None


def _no_header(text: str, name: str) -> PuzzleError:
    message = gettext(
        "{name} has no header row with the columns from and to (or source and target, or node1 and node2).",
        name=name,
    )
    known = [word for pair in _END_COLUMNS for word in pair]
    for cell in re.split(f'[{_DELIMITERS}\n"]', text[:2000])[:20]:
        if folded(cell) not in known and (match := nearest(cell, known, 0.74)):
            return PuzzleError(
                joined(
                    message,
                    gettext(
                        "For {word}, did you mean {match}?", word=quoted(cell.strip()), match=quoted(match)
                    ),
                )
            )
    return PuzzleError(joined(message, gettext("Add one above the passages.")))
