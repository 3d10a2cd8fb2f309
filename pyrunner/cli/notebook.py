"""`%pyrunner` and `%%pyrunner`: the command line in a notebook, where a cell can be a file."""

import os
import re
import shlex
from itertools import takewhile
from typing import Any

import click

from pyrunner.cli import command_for, run
from pyrunner.cli.output import Cell, complain, error_line, running_cell
from pyrunner.files.reading import Text
from pyrunner.language.messages import gettext
from pyrunner.language.patterns import regex
from pyrunner.puzzles.load import bundled_names, is_puzzle_file
from pyrunner.results import Picture

_CELL = regex(r"(?:--[\w-]+=)?(cell\.[a-z]+)")
_BLOCKING = ("serve", "--watch")


def magic(line: str, cell: str | None = None) -> None:
    """Run a pyrunner command. With %%, the cell holds rules, or a puzzle in TOML or JSON.

    If the line names a puzzle, the rules are added to it. Otherwise they are the whole program.
    To use the cell in another way, call it cell.lp, as in --rules cell.lp, or cell.txt for a grid.
    """
    try:
        words = _words(line)
    except ValueError:
        return complain(error_line(gettext("a quote on the first line is never closed. Close it.")))
    if blocking := next((each for each in words if each in _BLOCKING), None):
        return complain(
            error_line(
                gettext(
                    "{blocking} never ends, so it would hold up the notebook. Run it in a terminal.",
                    blocking=blocking,
                )
            )
        )
    name = next((found[1] for each in words if (found := _CELL.fullmatch(each))), "")
    if cell is not None and not name:
        name = _name_for(cell)
        words = _with_cell(words, name)
    token = running_cell.set(Cell(Text(cell or "", "" if cell is None else name), _display))
    try:
        run(words)
    finally:
        running_cell.reset(token)
    return None


def _words(line: str) -> list[str]:
    """A backslash stays, since it is in every path on Windows."""
    reader = shlex.shlex(line.replace("\u3000", " "), posix=True)
    reader.whitespace_split, reader.escape, reader.commenters = True, "", ""
    return list(takewhile(lambda word: not word.startswith("#"), reader))


def _name_for(cell: str) -> str:
    if re.match(r'\s*\{\s*"', cell):
        return "cell.json"
    return "cell.toml" if re.search(r"""(?m)^\s*kind\s*=\s*["']""", cell) else "cell.lp"


def _with_cell(words: list[str], name: str) -> list[str]:
    verb, rest = (words[0], words[1:]) if words and command_for(words[0]) else ("solve", words)
    command = command_for(verb)
    assert command
    valued = {
        flag
        for each in command.params
        if isinstance(each, click.Option) and not each.is_flag
        for flag in each.opts
    }
    first = next(
        (
            word
            for before, word in zip(["", *rest], rest, strict=False)
            if word[:1] != "-" and before not in valued
        ),
        "",
    )
    if verb == "grade":
        return [verb, *rest, name]
    if first in bundled_names() or is_puzzle_file(first) or os.path.lexists(first):
        return [verb, *rest, *(["--with"] if name == "cell.lp" else []), name]
    return [verb, name, *rest]


def _display(result: Any, text: str) -> None:
    from IPython.display import display

    # With --json or --full, the text is not the result's own.
    is_whole = isinstance(result, Picture) or text == str(result)
    display(result if is_whole else {"text/plain": text}, raw=not is_whole)  # type: ignore[no-untyped-call]


def register(shell: Any) -> None:
    shell.register_magic_function(magic, "line_cell", "pyrunner")
