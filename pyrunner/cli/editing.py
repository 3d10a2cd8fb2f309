"""The verbs for editing rules."""

import re
from pathlib import Path

import click

import pyrunner
from pyrunner.api.common.options import rule_files
from pyrunner.base.files import read_text, write_new
from pyrunner.cli.output import say, say_json, shell_word, show
from pyrunner.cli.request import Request, kind_argument, puzzle_argument, takes
from pyrunner.kinds.registry import AnyKind
from pyrunner.program.shipped import examples


@click.command("init")
@kind_argument
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@takes("json")
def init_verb(request: Request, kind: AnyKind, folder: Path) -> None:
    """Write a folder with rules and a puzzle of your own to edit.

    KIND is maze, liars or plain. No file is ever overwritten.
    """
    source = rule_files(pyrunner.load(kind.starter), {})[0]
    assert isinstance(source, Path)
    setting = f'main_rules = "{source.name}"' if kind.main_rules else f'rules = ["{source.name}"]'
    text = re.sub(r"(?m)^rules = .*\n", "", read_text(examples()[kind.starter]))
    rules, puzzle = folder / source.name, folder / "puzzle.toml"
    write_new({rules: read_text(source), puzzle: re.sub(r"(?m)^kind = .*\n", rf"\g<0>{setting}\n", text)})
    if request.as_json:
        say_json({"files": [str(rules), str(puzzle)]})
        return
    say(f"Wrote the rules, {rules}, and a puzzle that uses them, {puzzle}.")
    say(f"Edit either, and see each save solved:\n  pyrunner {shell_word(puzzle)} --watch")


@click.command("lint")
@puzzle_argument
@takes()
def lint_verb(request: Request, puzzle: tuple[str, ...]) -> int:
    """Find the mistakes that clingo accepts in silence."""
    with request.working() as options:
        result = pyrunner.lint(request.load(puzzle), **options)
    show(result, request.as_json)
    return 1 if result.findings else 3 if result.limit else 0


@click.command("diff")
@puzzle_argument
@click.option("--against", metavar="FILE.lp", help="Compare with these rules, not the released ones.")
@takes()
def diff_verb(request: Request, puzzle: tuple[str, ...], against: str | None) -> int:
    """Say which answers an edit to the rules gained and lost."""
    with request.working() as options:
        result = pyrunner.diff(request.load(puzzle), against=against, **options)
    show(result, request.as_json)
    return {True: 0, False: 1, None: 3}[result.same]
