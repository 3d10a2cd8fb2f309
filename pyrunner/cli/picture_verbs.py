"""The verbs that show a puzzle to the eye."""

import importlib.util
from pathlib import Path

import click

import pyrunner
from pyrunner.cli.output import complain, running_cell, say, show
from pyrunner.cli.request import Request, limit_options, puzzle_argument, takes
from pyrunner.errors import warn
from pyrunner.files.writing import Written, write_generated
from pyrunner.language.grammar import joined
from pyrunner.language.messages import gettext
from pyrunner.limits import PLAYGROUND_MEGABYTES, PLAYGROUND_SECONDS, SITE_MEGABYTES, SITE_SECONDS


@click.command("draw")
@puzzle_argument
@click.option("-o", "--output", metavar="FILE.svg", type=click.Path(path_type=Path))
@click.option("--answer", is_flag=True, help="Draw the solution too.")
@takes()
def draw_verb(request: Request, puzzle: tuple[str, ...], output: Path | None, answer: bool) -> int:
    """Draw a puzzle as an SVG picture."""
    if not (output or running_cell.get()):
        raise click.UsageError(gettext("say where the picture goes, as in -o picture.svg."))
    if output and output.suffix.lower() != ".svg":
        raise click.UsageError(
            gettext("pictures are SVG, so end the name {output} with .svg.", output=output)
        )
    with request.working() as options:
        loaded, drawn = request.load(puzzle), None
        if answer:
            solution = pyrunner.solve(loaded, **options)
            if not solution.answers:
                advice = solution.limit or gettext("Without --answer, it draws the puzzle alone.")
                complain(joined(str(solution), gettext("Nothing was drawn."), advice))
                return 3 if solution.limit else 1
            if solution.optimal is False:
                warn(gettext("this is one of several answers, and not proven best."))
            elif solution.status == "multiple":
                warn(gettext("this is one of several answers."))
            drawn = solution.answers[0]
        picture = pyrunner.draw(loaded, drawn, **options)
    if output:
        write_generated({output: picture})
    show(Written((str(output),)) if output else picture, request.as_json and bool(output))
    return 0


@click.command("serve")
@click.argument("puzzle", nargs=-1, metavar="[PUZZLE]")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: 8765, or any free port]")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--play", is_flag=True, help="Open on the unsolved puzzle, with no editor and no answer.")
@limit_options(PLAYGROUND_SECONDS, PLAYGROUND_MEGABYTES)
@takes("files", "switches", "constants", "overrides", "encoding")
def serve_verb(
    request: Request, puzzle: tuple[str, ...], port: int | None, no_browser: bool, play: bool
) -> None:
    """Open a playground in the browser: edit the rules, play, and step through why.

    The limits are for each run there.
    """
    if not all(map(importlib.util.find_spec, ("rocher", "starlette", "uvicorn"))):
        raise pyrunner.PuzzleError(
            gettext('the playground needs the extra `web`. In pyrunner\'s folder, run: pip install ".[web]"')
        )
    from pyrunner.playground.requests import playground_for
    from pyrunner.playground.server import serve

    serve(
        playground_for(puzzle, request.loader, request.options),
        play,
        port,
        not no_browser,
        announce=lambda address: say(
            gettext("The playground is at {address} (Ctrl-C stops it).", address=address)
        ),
    )


@click.command("publish")
@click.argument("what", nargs=-1, required=True, metavar="WHAT...")
@click.option("-o", "--output", required=True, metavar="DIR", type=click.Path(path_type=Path))
@click.option("--edit", is_flag=True, help="Add the editor, which also shows the answers.")
@click.option("--runtime", metavar="DIR", help="Put this release of Pyodide into the site.")
@limit_options(SITE_SECONDS, SITE_MEGABYTES)
@takes("json", "files", "switches", "constants", "overrides", "encoding")
def publish_verb(
    request: Request, what: tuple[str, ...], output: Path, edit: bool, runtime: str | None
) -> None:
    """Write a site on which a class can play and learn, with nothing installed.

    WHAT is a puzzle, a folder of puzzles, a kind, a folder of lessons, or `lessons` for ours. The limits
    are for each run in the browser.
    """
    from pyrunner.playground.site.publish import publish_with

    show(publish_with(request.loader, list(what), output, edit, runtime, request.options), request.as_json)
