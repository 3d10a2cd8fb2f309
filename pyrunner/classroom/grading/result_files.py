"""Graded homework as files: a table of marks, feedback to print, and results for Gradescope."""

import csv
import io
import json
from collections.abc import Sequence
from pathlib import Path

from pyrunner.classroom.grading.feedback import as_text
from pyrunner.classroom.grading.verdicts import MEANINGS, Student, TestVerdict
from pyrunner.classroom.pages import page, render
from pyrunner.errors import PuzzleError
from pyrunner.language.characters import folded, printable
from pyrunner.language.grammar import capitalised, with_full_stop
from pyrunner.language.messages import gettext


def feedback_page(students: Sequence[Student]) -> str:
    return page(gettext("Feedback"), [render("feedback.html", students=students, meanings=MEANINGS)])


def marks_csv(students: Sequence[Student]) -> str:
    def cell(text: str) -> str:
        # A spreadsheet takes these as the start of a formula, and the apostrophe as "this is text".
        shown = printable(text, keep="\n")
        return f"'{shown}" if folded(shown).startswith(("=", "+", "-", "@")) else shown

    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(["file", "verdict", "text", "student", "score", "percent", "id"])
    for each in students:
        marks = f"{round(each.score, 4):g}", f"{round(100 * each.score, 2):g}"
        writer.writerow(
            [cell(each.file or ""), each.verdict, cell(each.text), cell(each.student), *marks, each.id]
        )
    return "\ufeff" + file.getvalue()  # Without the mark, Excel misreads Japanese.


def gradescope_json(students: Sequence[Student]) -> str:
    """Each test is worth one point."""
    if len(students) != 1:
        raise PuzzleError(
            gettext(
                "a .json output is Gradescope's results for one student, and here are {count}. If the"
                " folder is one student's, call the output results.json. For a class, use .csv or --json.",
                count=len(students),
            )
        )
    (student,) = students

    def earns(test: TestVerdict) -> bool:
        """The point shown for a visible test must not depend on a hidden one. The total may."""
        counted = (each for each in student.tests if test._is_hidden or not each._is_hidden)
        return test.verdict == "correct" and any(
            each.verdict == "correct" and each._is_telling for each in counted
        )

    tests = [
        {
            "name": each.name,
            "score": int(earns(each)),
            "max_score": 1,
            "status": "passed" if earns(each) else "failed",
            "output": with_full_stop(capitalised(MEANINGS[each.verdict]())),
            "visibility": "hidden" if each._is_hidden else "visible",
        }
        for each in student.tests
    ]
    results = {
        "score": student._passed,
        "output": _without_hidden_tests(student),
        "output_format": "text",
        "stdout_visibility": "hidden",
        "tests": tests,
    }
    return json.dumps(results, indent=1) + "\n"


def _without_hidden_tests(student: Student) -> str:
    """Not even whether they passed, or a student could probe them by handing in again."""
    shown = [each for each in student.tests if not each._is_hidden]
    if len(shown) == len(student.tests):
        return student.text
    if all(each.verdict == "correct" for each in shown) and (
        shown or student.verdict not in ("error", "missing")
    ):
        return gettext("Your rules pass every test that is shown. Other tests are hidden.")
    return as_text([each for each in student._parts if not each.is_hidden])


def is_gradescope_json(file: Path) -> bool:
    """Whether it is the result of an earlier run, which the next may replace."""
    try:
        results = json.loads(file.read_bytes())
    except (OSError, ValueError):
        return False
    return file.name == "results.json" and isinstance(results, dict) and {"score", "tests"} <= results.keys()
