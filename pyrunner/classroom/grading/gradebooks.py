"""Canvas's exported gradebook and Moodle's grading worksheet: the roster, and the sheet to fill in."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import NamedTuple

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import File, Text, read_text
from pyrunner.language.characters import folded
from pyrunner.language.grammar import listing, quoted
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.language.patterns import regex

_NUMBER = regex(r"(?P<whole>[0-9][0-9.,]*?)(?:(?P<mark>[.,])(?P<part>[0-9]+))?")
_ASSIGNMENT = regex(r"(.*) \([0-9]+\)", re.S)
# Moodle writes the word for a participant in the teacher's language.
_PARTICIPANT = regex(r"[^0-9]+([0-9]+)")


class Person(NamedTuple):
    row: int
    id: str
    name: str
    aliases: tuple[str, ...]
    """What else the sheet calls them: a login, an address, or in Moodle their group."""


@dataclass(frozen=True)
class Gradebook:
    name: str
    rows: Sequence[Sequence[str]]
    people: Sequence[Person]
    column: int
    maximum: str
    """As the sheet writes it."""
    is_moodle: bool
    delimiter: str = ","

    def mark_of(self, person: Person) -> str:
        return self.rows[person.row][self.column].strip()

    def filled(self, scores: Mapping[Person, float]) -> str:
        """Every other cell stays as it is: the platform finds people and columns by them."""
        found = _NUMBER.fullmatch(self.maximum)
        assert found
        most = Decimal(f"{re.sub('[.,]', '', found['whole'])}.{found['part'] or 0}")
        rows = [list(row) for row in self.rows]
        for person, score in scores.items():
            points = min(most, (most * Decimal(f"{score:.12f}")).quantize(Decimal("0.01"), ROUND_HALF_UP))
            rows[person.row][self.column] = str(points).replace(".", found["mark"] or ".")
        file = io.StringIO()
        csv.writer(file, delimiter=self.delimiter).writerows(rows)
        # Moodle writes a byte order mark. To Canvas, one would be a part of the first heading.
        return ("\ufeff" if self.is_moodle else "") + file.getvalue()


def read_gradebook(file: File | None, column: str | None) -> Gradebook | None:
    if file is None:
        if column is not None:
            raise PuzzleError(
                gettext("--column names an assignment in a gradebook. Give that with --gradebook.")
            )
        return None
    name = file.name if isinstance(file, Text) else str(file)
    text = read_text(file if isinstance(file, Text) else Path(file))
    for delimiter in ",;\t":
        try:
            rows = [row for row in csv.reader(io.StringIO(text), delimiter=delimiter) if "".join(row).strip()]
        except csv.Error:
            continue
        if len(rows) < 2 or len(header := rows[0]) < 4:
            continue
        rows = [row + [""] * (len(header) - len(row)) for row in rows]
        if ("Student" in header[0] and "ID" in header[1]) or header[:3] == ["LastName", "FirstName", "ID"]:
            return _of_canvas(name, rows, column, ";" if delimiter == ";" else ",")
        if all(_PARTICIPANT.fullmatch(row[0]) for row in rows[1:]):
            return _of_moodle(name, rows, column)
    raise PuzzleError(
        gettext(
            "{name} is neither Canvas's gradebook nor Moodle's grading worksheet. In Canvas, use Export in"
            " Grades. In Moodle, use Download grading worksheet in the assignment.",
            name=name,
        )
    )


def _of_canvas(name: str, rows: list[list[str]], column: str | None, delimiter: str) -> Gradebook:
    header = rows[0]
    possible = next((row for row in rows if "Points Possible" in row[0]), None)
    section = next((index for index, each in enumerate(header) if "Section" in each), None)
    if not (possible and section):
        raise PuzzleError(
            gettext(
                "{name} lacks the row Points Possible, or the column Section. Export it again.", name=name
            )
        )
    assignments = [
        index
        for index, each in enumerate(header)
        if index > section and _ASSIGNMENT.fullmatch(each) and _NUMBER.fullmatch(possible[index].strip())
    ]
    chosen = _chosen(name, header, assignments, column)
    number = header.index("ID") if "ID" in header else 1
    people = [
        Person(index, row[number].strip(), ", ".join(row[:number]), tuple(row[number + 1 : section]))
        for index, row in enumerate(rows)
        if index and row is not possible and any(row[:section])
    ]
    return _checked(Gradebook(name, rows, people, chosen, possible[chosen].strip(), False, delimiter))


def _of_moodle(name: str, rows: list[list[str]], column: str | None) -> Gradebook:
    header, *body = rows
    if not (grades := list(_grade_columns(body, len(header)))):
        raise PuzzleError(
            gettext(
                "{name} has no column for the grade with a maximum beside it. In the assignment's settings,"
                " set the grade's type to Point, and download the worksheet again.",
                name=name,
            )
        )
    chosen = _chosen(name, header, grades if column else grades[-1:], column)
    people = [
        # With anonymous marking there is no name, and the second column holds the status.
        Person(index, found[1], row[1] if chosen > 3 else row[0], tuple(row[2:chosen]))
        for index, row in enumerate(rows)
        if index and (found := _PARTICIPANT.fullmatch(row[0]))
    ]
    return _checked(Gradebook(name, rows, people, chosen, body[0][chosen + 1].strip(), True))


def _grade_columns(body: Sequence[Sequence[str]], count: int) -> Iterator[int]:
    """The headings are in the teacher's language. The grade stands before the maximum of all rows."""
    for index in range(1, count - 1):
        maximum, *others = {row[index + 1].strip() for row in body}
        are_marks = all(_NUMBER.fullmatch(row[index].strip() or "0") for row in body)
        if are_marks and not others and _NUMBER.fullmatch(maximum):
            yield index


def _chosen(name: str, header: Sequence[str], columns: Sequence[int], wanted: str | None) -> int:
    titles = {index: _ASSIGNMENT.sub(r"\1", header[index]) for index in columns}
    fitting = [
        index
        for index in columns
        if not wanted or folded(wanted) in (folded(header[index]), folded(titles[index]))
    ]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        names = listing((quoted(header[index]) for index in fitting), most=8)
        raise PuzzleError(
            gettext(
                "{name} has several assignments: {names}. Choose one with --column.", name=name, names=names
            )
        )
    if not columns:
        raise PuzzleError(
            gettext(
                "{name} has no assignment with points. Publish it, and export the gradebook again.", name=name
            )
        )
    raise PuzzleError(
        gettext(
            "--column: {name} has no assignment {wanted}. {mend}",
            name=name,
            wanted=quoted(wanted),
            mend=did_you_mean(wanted or "", titles.values()),
        )
    )


def _checked(book: Gradebook) -> Gradebook:
    if not re.search("[1-9]", book.maximum):
        raise PuzzleError(
            gettext(
                "{name}: {row} is worth no points, so every mark would be 0."
                " Give it some, and download the sheet again.",
                name=book.name,
                row=quoted(book.rows[0][book.column]),
            )
        )
    return book
