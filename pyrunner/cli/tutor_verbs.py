"""The verbs that check, hint, explain and say why."""

import re
from collections.abc import Callable
from itertools import pairwise

import click

import pyrunner
from pyrunner.cli.request import Request, puzzle_argument, takes
from pyrunner.language.messages import gettext
from pyrunner.puzzles.load import is_puzzle_file, split_answer

_full_option = click.option(
    "--full", is_flag=True, help="Show every step of the proof, also inside the cases."
)


class _TakesAtoms(click.Command):
    """A word such as `-flies(tux)` is an atom. A space before it keeps click from taking it as an option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        valued = {
            flag
            for each in self.params
            if isinstance(each, click.Option) and not each.is_flag
            for flag in each.opts
        }
        words = [
            f" {word}"
            if re.match(r"-(?![ch]\Z|c[\w']+[=＝])[\w(]", word)
            and before not in valued
            and not is_puzzle_file(word)
            else word
            for before, word in pairwise(["", *args])
        ]
        return super().parse_args(ctx, words)


@click.command("check", cls=_TakesAtoms)
@click.argument("words", nargs=-1, required=True, metavar="PUZZLE ANSWER")
@click.option("--so-far", is_flag=True, help="The answer is not finished: say only whether it has a mistake.")
@takes()
def check_verb(request: Request, words: tuple[str, ...], so_far: bool) -> int:
    """Say whether an answer is right, and name each rule that it breaks.

    ANSWER is a route's junctions ("1 9 8 ..."), the people who lie ("B D", or "nobody"), atoms, their
    sentences, or a filled-in grid. It can be in a .txt or .csv file.
    """
    targets, answer = split_answer(words, needs_answer=True)
    if answer is None:
        raise click.UsageError(gettext('the answer is missing. Give it after the puzzle: check liars "B D".'))
    check: Callable[..., pyrunner.Check | pyrunner.Progress] = pyrunner.check
    result = request.perform(lambda options: check(request.load(targets), answer, so_far=so_far, **options))
    return 0 if result.correct else 1


@click.command("hint", cls=_TakesAtoms)
@click.argument("words", nargs=-1, required=True, metavar="PUZZLE [SO_FAR]")
@click.option("--nudge", is_flag=True, help="Say only where to look, and by which rule.")
@_full_option
@takes()
def hint_verb(request: Request, words: tuple[str, ...], nudge: bool, full: bool) -> None:
    """Give the easiest next move.

    SO_FAR is the start of a route ("1 9 8; not 3-4"), some people ("D, not A"), some atoms or
    sentences, or a partly filled grid.
    """
    targets, so_far = split_answer(words, needs_answer=False)
    request.perform(
        lambda options: pyrunner.hint(request.load(targets), so_far or "", **options),
        lambda done: done.text(full, nudge),
    )


@click.command("explain")
@puzzle_argument
@_full_option
@takes()
def explain_verb(request: Request, puzzle: tuple[str, ...], full: bool) -> int:
    """Give the moves that lead to the answer."""
    result = request.perform(
        lambda options: pyrunner.explain(request.load(puzzle), **options), lambda done: done.text(full)
    )
    return 0 if result.complete or result.steps else 3


@click.command("why", cls=_TakesAtoms)
@click.argument("words", nargs=-1, required=True, metavar="PUZZLE ATOM")
@click.option("--in", "within", metavar="ANSWER", help="The answer to look in, or a part of it.")
@click.option("--full", is_flag=True, help="Open every reason.")
@takes()
def why_verb(request: Request, words: tuple[str, ...], within: str | None, full: bool) -> None:
    """Say why an atom is true, or why it is not.

    ATOM may be hidden, may have `not` before it, and may be given as its sentence.
    """
    targets, literal = split_answer(words, needs_answer=True)
    if literal is None:
        raise click.UsageError(
            gettext('the atom is missing. Give it after the puzzle: why maze "visited(9)".')
        )
    answer = within if within is None else split_answer(["", within], needs_answer=True)[1] or within
    request.perform(
        lambda options: pyrunner.why(request.load(targets), literal, answer, **options),
        lambda done: done.text(full),
    )


@click.command("ground")
@puzzle_argument
@click.option("--at", metavar="NAME|FILE:LINE", help="Only this rule.")
@click.option("--full", is_flag=True, help="Show every instance.")
@takes()
def ground_verb(request: Request, puzzle: tuple[str, ...], at: str | None, full: bool) -> int:
    """Show what the rules become, with values for their variables."""
    result = request.perform(
        lambda options: pyrunner.ground(request.load(puzzle), at, **options), lambda done: done.text(full)
    )
    return 3 if result.limit else 0
