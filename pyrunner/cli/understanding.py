"""The verbs that check, hint and explain."""

from collections.abc import Sequence

import click

import pyrunner
from pyrunner.api.load import is_puzzle_file
from pyrunner.cli.output import show
from pyrunner.cli.request import Request, puzzle_argument, takes

_full_option = click.option("--full", is_flag=True, help="Show every step inside the cases too.")


def _split(words: Sequence[str]) -> tuple[Sequence[str], str | None]:
    """The words that name the puzzle, and the rest as one answer, so that it need not be quoted."""
    count = 1
    while count < len(words) and is_puzzle_file(words[count]):
        count += 1
    return words[:count], " ".join(words[count:]) if words[count:] else None


@click.command("check")
@click.argument("words", nargs=-1, required=True, metavar="PUZZLE ANSWER")
@takes()
def check_verb(request: Request, words: tuple[str, ...]) -> int:
    """Say whether an answer is right, and name each rule that it breaks.

    ANSWER is a route's junctions ("1 9 8 ..."), the people who lie ("B D", or "nobody"), or atoms.
    """
    targets, answer = _split(words)
    if answer is None:
        raise click.UsageError('the answer is missing. Give it after the puzzle: check liars "B D".')
    with request.working() as options:
        result = pyrunner.check(request.load(targets), answer, **options)
    show(result, request.as_json)
    return 0 if result.correct else 1


@click.command("hint")
@click.argument("words", nargs=-1, required=True, metavar="PUZZLE [SO_FAR]")
@_full_option
@takes()
def hint_verb(request: Request, words: tuple[str, ...], full: bool) -> None:
    """Give the easiest next deduction.

    SO_FAR is the start of a route ("1 9 8; not 3-4"), some people ("D, not A"), or some atoms.
    """
    targets, so_far = _split(words)
    with request.working() as options:
        result = pyrunner.hint(request.load(targets), so_far or "", **options)
    show(result, request.as_json, result.text(full))


@click.command("explain")
@puzzle_argument
@_full_option
@takes()
def explain_verb(request: Request, puzzle: tuple[str, ...], full: bool) -> int:
    """Give the deductions that lead to the answer."""
    with request.working() as options:
        result = pyrunner.explain(request.load(puzzle), **options)
    show(result, request.as_json, result.text(full))
    return 0 if result.complete or result.steps else 3
