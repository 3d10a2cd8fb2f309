"""Graded homework as files: marks for a spreadsheet, and feedback to print."""

import csv
import io
from collections.abc import Sequence

from pyrunner.api.common.pages import render
from pyrunner.api.grade.verdicts import Submission
from pyrunner.base.text import folded, printable


def feedback_page(submissions: Sequence[Submission]) -> str:
    return render("feedback.html", submissions=submissions)


def marks_csv(submissions: Sequence[Submission]) -> str:
    def cell(text: str) -> str:
        # A spreadsheet takes these as the start of a formula, and the apostrophe as "this is text".
        shown = printable(text, keep="\n")
        return f"'{shown}" if folded(shown).startswith(("=", "+", "-", "@")) else shown

    file = io.StringIO()
    rows = [[cell(each.file), each.verdict, cell(each.text)] for each in submissions]
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows([["file", "verdict", "text"], *rows])
    return "\ufeff" + file.getvalue()  # Without the mark, Excel misreads Japanese.
