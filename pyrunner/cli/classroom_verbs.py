"""The verbs for a teacher."""

import math
from pathlib import Path
from typing import Any

import click

import pyrunner
from pyrunner.classroom.grading.gradebooks import read_gradebook
from pyrunner.classroom.grading.result_files import (
    feedback_page,
    gradescope_json,
    is_gradescope_json,
    marks_csv,
)
from pyrunner.classroom.grading.verdicts import SECONDS_EACH, Homework, grade_hand_ins
from pyrunner.classroom.worksheets.sheets import puzzles_in
from pyrunner.cli.output import or_cell, progress_line, show
from pyrunner.cli.request import Request, limit_options, puzzle_argument, takes
from pyrunner.files.writing import (
    refuse_to_replace,
    write_files,
)
from pyrunner.generating.generate import CLUE_STYLES
from pyrunner.language.messages import gettext
from pyrunner.limits import DEFAULT_MEGABYTES
from pyrunner.rules.deductions import LEVELS

_PATH = click.Path(path_type=Path)


@click.command("learn")
@click.argument("folder", metavar="[DIR]", type=_PATH, default="lessons")
@click.option("--hint", is_flag=True, help="Give a hint for the next exercise.")
@click.option("--course", metavar="FOLDER", type=_PATH, help="Take a teacher's own lessons.")
@limit_options(SECONDS_EACH, DEFAULT_MEGABYTES)
@takes("json")
def learn_verb(request: Request, folder: Path, hint: bool, course: Path | None) -> None:
    """Take a course in ASP: copy out the exercises, check them, and show the next."""
    show(pyrunner.learn(folder, hint=hint, course=course, **request.options), request.as_json)


@click.command("generate")
@click.argument("kind")
@click.option("--size", type=int, help="How large, such as the number of junctions or people.")
@click.option("--seed", type=int, default=1, show_default=True, help="The same seed gives the same puzzles.")
@click.option(
    "-o", "--output", required=True, metavar="PATH", type=_PATH, help="A .toml or .json file, or a folder."
)
@click.option(
    "--count", type=click.IntRange(1, 1000), default=1, metavar="N", help="Make this many, all different."
)
@click.option("--difficulty", type=click.Choice(LEVELS, case_sensitive=False))
@click.option(
    "--clues",
    type=click.Choice(CLUE_STYLES, case_sensitive=False),
    help="The style of clue, if the kind has several.",
)
@takes("json", "files", "limits")
def generate_verb(
    request: Request,
    kind: str,
    size: int | None,
    seed: int,
    output: Path,
    count: int,
    difficulty: str | None,
    clues: str | None,
) -> None:
    """Write new puzzles, each with exactly one answer."""
    order: Any = {"size": size, "seed": seed, "count": count, "difficulty": difficulty, "clues": clues}
    request.perform(lambda options: pyrunner.generate(kind, output, **order, **options), seconds=math.inf)


@click.command("worksheet")
@puzzle_argument
@click.option("-o", "--output", required=True, metavar="DIR", type=_PATH)
@click.option(
    "--per-page", type=int, default=1, metavar="N", help="Put up to 2, 4 or 6 small puzzles on a page."
)
@click.option("--link", metavar="URL", help="Print a QR code for each puzzle on this published site.")
@takes("json", "files", "overrides", "limits", "encoding")
def worksheet_verb(
    request: Request, puzzle: tuple[str, ...], output: Path, per_page: int, link: str | None
) -> None:
    """Write a printable page for each puzzle, and a separate key.

    A folder stands for all the puzzle files in it.
    """
    request.perform(
        lambda options: pyrunner.worksheet(
            puzzles_in(or_cell(puzzle), request.loader), output, per_page=per_page, link=link, **options
        ),
        seconds=math.inf,
    )


_ON = click.option(
    "--on",
    multiple=True,
    metavar="PUZZLE",
    help="Test on this puzzle, these facts, or this folder. Repeatable.",
)


@click.command("grade")
@click.argument("reference")
@click.argument("submissions", nargs=-1, required=True, metavar="SUBMISSION...")
@_ON
@click.option("--hidden", multiple=True, metavar="PUZZLE", help="As --on, but feedback gives only its name.")
@click.option(
    "-o",
    "--output",
    multiple=True,
    metavar="FILE",
    type=_PATH,
    help="Also write marks (.csv), feedback with pictures (.html), or Gradescope's results.json.",
)
@click.option("--gradebook", metavar="FILE.csv", help="Canvas's or Moodle's sheet. -o OUT.csv fills it in.")
@click.option("--column", metavar="NAME", help="The assignment, if the gradebook has several.")
@click.option("--some", is_flag=True, help="Rules may leave right answers out, if they keep one.")
@click.option("--strict", is_flag=True, help="Exit with 1 unless all is correct.")
@limit_options(SECONDS_EACH, DEFAULT_MEGABYTES)
@takes("json", "constants")
def grade_verb(
    request: Request,
    reference: str,
    submissions: tuple[str, ...],
    on: tuple[str, ...],
    hidden: tuple[str, ...],
    output: tuple[Path, ...],
    gradebook: str | None,
    column: str | None,
    some: bool,
    strict: bool,
) -> int:
    """Mark students' rules, by comparing their answers with the reference's.

    REFERENCE is a rule file, a kind, a pack, or a folder of clingo's JSON. A SUBMISSION is a file, a
    class's folder, or its zip. Here --time-limit is processor time, for each file on each test.
    """
    writers = {".csv": marks_csv, ".json": gradescope_json, ".html": feedback_page}
    if odd := [path for path in output if path.suffix.lower() not in writers]:
        raise click.UsageError(gettext("end the name {odd} with .csv, .html or .json.", odd=odd[0]))
    pages = [path for path in output if path.suffix.lower() == ".html"]
    files = [path for path in output if path not in pages]
    outdated = list(filter(is_gradescope_json, files))
    refuse_to_replace(files, pages, outdated)
    homework, book = Homework(reference, on, hidden, some), read_gradebook(gradebook, column)
    is_autograder = any(path.name == "results.json" for path in output)
    with progress_line() as progress:
        options = request.options | {"progress": progress}
        grades = grade_hand_ins(homework, or_cell(submissions), book, options, is_autograder)
    show(grades, request.as_json)

    def text_for(path: Path) -> str:
        suffix = path.suffix.lower()
        return grades.gradebook if grades.gradebook and suffix == ".csv" else writers[suffix](grades.students)

    write_files({path: text_for(path) for path in files}, {path: text_for(path) for path in pages}, outdated)
    return int(strict and any(each.verdict != "correct" for each in grades.students))


@click.command("pack")
@click.argument("reference")
@_ON
@click.option("-o", "--output", required=True, metavar="FILE.json", type=_PATH)
@takes("json", "constants", "limits")
def pack_verb(request: Request, reference: str, on: tuple[str, ...], output: Path) -> None:
    """Write tests with their answers and no rules, for students to `grade` with."""
    request.perform(lambda options: pyrunner.pack(reference, output, on=on, **options), seconds=math.inf)
