"""The verbs for editing rules."""

from pathlib import Path

import click

import pyrunner
from pyrunner.cli.output import or_cell, show
from pyrunner.cli.request import Request, puzzle_argument, takes
from pyrunner.editing.init import init


@click.command("init")
@click.argument("kind")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@takes("json")
def init_verb(request: Request, kind: str, folder: Path) -> None:
    """Write a folder with rules and a puzzle of your own to edit.

    KIND is maze, liars, plain, a kind such as sudoku, or the word kind for a small starter.
    No file is ever overwritten.
    """
    show(init(kind, folder), request.as_json)


@click.command("lint")
@puzzle_argument
@takes()
def lint_verb(request: Request, puzzle: tuple[str, ...]) -> int:
    """Find the mistakes that clingo accepts in silence."""
    result = request.perform(lambda options: pyrunner.lint(request.load(puzzle), **options))
    return 1 if result.findings else 3 if result.limit else 0


@click.command("diff")
@puzzle_argument
@click.option("--against", metavar="FILE.lp", help="Compare with these rules, not the released ones.")
@takes()
def diff_verb(request: Request, puzzle: tuple[str, ...], against: str | None) -> int:
    """Say which answers an edit to the rules gained and lost."""
    result = request.perform(
        lambda options: pyrunner.diff(request.load(puzzle), against=or_cell(against), **options)
    )
    return {True: 0, False: 1, None: 3}[result.same]
