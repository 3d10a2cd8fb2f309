"""The verbs for a teacher."""

import math
from pathlib import Path
from typing import Any

import click

import pyrunner
from pyrunner.api.generate import CLUE_STYLES, LEVELS
from pyrunner.api.grade.marks import feedback_page, marks_csv
from pyrunner.api.worksheet.sheets import puzzles_in
from pyrunner.base.output_files import (
    refuse_to_replace,
    write_files,
)
from pyrunner.cli.output import progress_line, show
from pyrunner.cli.request import Request, puzzle_argument, takes

_PATH = click.Path(path_type=Path)


@click.command("learn")
@click.argument("folder", metavar="[DIR]", type=_PATH, default="lessons")
@click.option("--hint", is_flag=True, help="Give a hint for the next exercise.")
@takes("json", "limits")
def learn_verb(request: Request, folder: Path, hint: bool) -> None:
    """Take a course in ASP: copy out the exercises, check them, and show the next."""
    show(pyrunner.learn(folder, hint=hint, **request.options), request.as_json)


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
@takes("json", "files", "limits", "encoding")
def worksheet_verb(request: Request, puzzle: tuple[str, ...], output: Path) -> None:
    """Write a printable page for each puzzle, and a separate key.

    A folder stands for all the puzzle files in it.
    """
    request.perform(
        lambda options: pyrunner.worksheet(puzzles_in(puzzle, request.loader), output, **options),
        seconds=math.inf,
    )


@click.command("grade")
@click.argument("reference")
@click.argument("submissions", nargs=-1, required=True, metavar="SUBMISSION...")
@click.option(
    "--on", multiple=True, metavar="PUZZLE", help="Compare on this puzzle, or these facts. Repeatable."
)
@click.option(
    "-o",
    "--output",
    multiple=True,
    metavar="FILE",
    type=_PATH,
    help="Also write marks (.csv) or feedback with pictures (.html).",
)
@takes("json", "constants", "limits")
def grade_verb(
    request: Request,
    reference: str,
    submissions: tuple[str, ...],
    on: tuple[str, ...],
    output: tuple[Path, ...],
) -> None:
    """Compare students' rules with the reference's, by their answers.

    REFERENCE is a rule file or a kind. A SUBMISSION is a file or a folder.
    Here --time-limit is for each file, and is 5 by default.
    """
    if odd := [path for path in output if path.suffix.lower() not in (".csv", ".html")]:
        raise click.UsageError(f"end the name {odd[0]} with .csv or .html.")
    sheets = [path for path in output if path.suffix.lower() == ".csv"]
    pages = [path for path in output if path not in sheets]
    refuse_to_replace(sheets, pages)
    with progress_line() as progress:
        grades = pyrunner.grade(reference, submissions, on=on, **(request.options | {"progress": progress}))
    show(grades, request.as_json)
    write_files(
        {path: marks_csv(grades.submissions) for path in sheets},
        {path: feedback_page(grades.submissions) for path in pages},
    )
