"""Worksheets, their key, and graded homework, as self-contained HTML or CSV."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2

from pyrunner.api.common.steps import every_step
from pyrunner.api.explain import Explanation
from pyrunner.api.grade import Grades
from pyrunner.base.errors import warn
from pyrunner.base.files import File
from pyrunner.base.text import folded, printable
from pyrunner.kinds.kind import Puzzle
from pyrunner.kinds.registry import kind_of
from pyrunner.program.reader import SourceReader

_MOST_STEPS_IN_FULL = 100
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    trim_blocks=True,
    undefined=jinja2.StrictUndefined,
)


def _render(template: str, **values: Any) -> str:
    return printable(_TEMPLATES.get_template(template).render(values), keep="\n")


def _twists(puzzle: Puzzle, more_rules: Sequence[File]) -> list[str]:
    """What the puzzle's own rules ask, in their labels' words, since the student needs to know."""
    sentences = []
    for source in SourceReader(puzzle.encoding).read([*puzzle.rule_files, *more_rules]):
        if not (labels := re.findall(r"(?m)^\s*%@\s*[\w-]+\s*:\s*(.+)", source.text)):
            warn(
                f"{source.name} has no %@ sentence to print. See that the story of {puzzle.name} states its"
                " rules."
            )
        sentences += [re.sub(r"\{(\w+)\}", r"\1", label) for label in labels]
    return sentences


def worksheet_and_key(explanations: Sequence[Explanation], more_rules: Sequence[File]) -> tuple[str, str]:
    sheets = []
    for explanation in explanations:
        puzzle, kind = explanation.puzzle, kind_of(explanation.puzzle)
        answer = explanation.answers[0] if explanation.answers else None
        sheets.append(
            {
                "title": puzzle.title or Path(puzzle.name).stem,
                "code": Path(puzzle.name).stem,
                "story": puzzle.story or kind.usual_story,
                "twists": _twists(puzzle, more_rules) if kind.main_rules else [],
                "is_short": len(list(every_step(explanation.steps))) <= _MOST_STEPS_IN_FULL,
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
