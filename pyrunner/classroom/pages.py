"""Worksheets, their key, and graded homework, as self-contained HTML or CSV."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2

from pyrunner.kinds import kind_of
from pyrunner.text import folded, printable
from pyrunner.tutor.explaining import Explanation
from pyrunner.tutor.grading import Grades

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    trim_blocks=True,
    undefined=jinja2.StrictUndefined,
)


def _render(template: str, **values: Any) -> str:
    return printable(_TEMPLATES.get_template(template).render(values), keep="\n")


def worksheet_and_key(explanations: Sequence[Explanation]) -> tuple[str, str]:
    sheets = []
    for explanation in explanations:
        puzzle, kind = explanation.puzzle, kind_of(explanation.puzzle)
        answer = explanation.answers[0] if explanation.answers else None
        sheets.append(
            {
                "title": puzzle.title or "Puzzle",
                "code": Path(puzzle.name).stem,
                "story": puzzle.story or kind.describe(puzzle),
                "picture": kind.picture(puzzle, None) or "",
                "solved": kind.picture(puzzle, answer) or "",
                "answer": kind.brief(puzzle, answer) if answer else [],
                "explanation": explanation,
            }
        )
    return _render("worksheet.html", sheets=sheets), _render("key.html", sheets=sheets)


def feedback_page(grades: Grades) -> str:
    return _render("feedback.html", submissions=grades.submissions)


def marks_csv(grades: Grades) -> str:
    def cell(text: str) -> str:
        # A spreadsheet takes these as the start of a formula, and the apostrophe as "this is text".
        shown = printable(text, keep="\n")
        return f"'{shown}" if folded(shown).startswith(("=", "+", "-", "@")) else shown

    file = io.StringIO()
    rows = [[cell(each.file), each.verdict, cell(each.text)] for each in grades.submissions]
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows([["file", "verdict", "text"], *rows])
    return "\ufeff" + file.getvalue()  # Without the mark, Excel misreads Japanese.
