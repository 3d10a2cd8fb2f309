"""The verbs that solve."""

import io
import math
import sys
import time
from collections.abc import Sequence
from functools import partial

import click

import pyrunner
from pyrunner.cli.output import complain, error_line, is_unread, json_text, say, show
from pyrunner.cli.request import Request, puzzle_argument, takes
from pyrunner.errors import PyrunnerError, SeveralPuzzles
from pyrunner.language.messages import gettext
from pyrunner.solving.solve import solve

_EXIT = {"none": 1, "unknown": 3}

_stats_option = click.option(
    "--stats", is_flag=True, help="Also give sizes, times, and the rules that ground largest."
)


@click.command("solve")
@puzzle_argument
@click.option("--first", is_flag=True, help="Stop at one answer, without proving it the only one.")
@click.option("--all", "every", is_flag=True, help="List every answer.")
@click.option("--watch", is_flag=True, help="Solve again whenever a rule or puzzle file is saved.")
@_stats_option
@takes()
def solve_verb(
    request: Request, puzzle: tuple[str, ...], first: bool, every: bool, watch: bool, stats: bool
) -> int:
    """Find the answer, and say whether it is the only one."""
    if watch and stats:
        raise click.UsageError(gettext("--stats is for one run. Leave out --watch."))
    if watch:
        return _watch(request, puzzle, first, every)
    try:
        solution = request.perform(
            lambda options: solve(request.load(puzzle), first=first, all=every, stats=stats, **options)
        )
    except SeveralPuzzles as several:
        from pyrunner.solving.solve_each import solve_each

        # Each puzzle gets the usual time, unless a limit was given for all.
        work = partial(solve_each, several.puzzles, first, every)
        return max(_EXIT.get(each.status, 0) for each in request.perform(work, seconds=math.inf).solutions)
    return _EXIT.get(solution.status, 0)


@click.command("count")
@puzzle_argument
@_stats_option
@takes()
def count_verb(request: Request, puzzle: tuple[str, ...], stats: bool) -> int:
    """Count the answers."""
    result = request.perform(lambda options: pyrunner.count(request.load(puzzle), stats=stats, **options))
    return 0 if result.exact else 3


@click.command("facts")
@puzzle_argument
@takes("json", "overrides", "limits", "encoding")
def facts_verb(request: Request, puzzle: tuple[str, ...]) -> None:
    """Print the puzzle's data as ASP facts, for stock clingo."""
    with request.working():
        facts = pyrunner.facts(request.load(puzzle))
    if request.as_json:
        say(json_text({"facts": facts}))
        return
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # The only encoding that clingo reads.
    say(facts.rstrip("\n"))


@click.command("list")
@click.argument("kind", required=False)
@takes("json")
def list_verb(request: Request, kind: str | None) -> None:
    """List the bundled puzzles and kinds, or one kind's examples."""
    from pyrunner.puzzles.catalogue import catalogue

    show(catalogue(kind), request.as_json)


def _watch(request: Request, targets: Sequence[str], first: bool, every: bool) -> int:
    """Goes on until Ctrl-C, or until nothing reads the output any more."""
    from pyrunner.editing.watch import Watcher

    watcher = Watcher(request.loader, targets, first, every)
    while True:
        try:
            with request.working() as options:
                update = watcher.solve(options)
        except PyrunnerError as error:
            if not watcher.files:
                raise  # No save could fix it.
            complain(error_line(error))
        else:
            show(update if request.as_json else update.solution, request.as_json)
            if update.changes and not request.as_json:
                say(f"\n{update.changes}")
        names = ", ".join(sorted({path.name for path in watcher.files}))
        complain("\n" + gettext("Watching {names}. Ctrl-C stops.", names=names))
        if is_unread() or not watcher.wait_for_a_save(give_up=is_unread):
            return 0
        complain(f"\n--- {time.strftime('%H:%M:%S')} ---")
