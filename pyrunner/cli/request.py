"""The options that many verbs take."""

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from pyrunner.api.common.options import Options
from pyrunner.base.text import did_you_mean, folded, quoted
from pyrunner.cli.output import progress_line
from pyrunner.engine.process import DEFAULT_MEGABYTES, DEFAULT_SECONDS
from pyrunner.kinds.kind import Puzzle
from pyrunner.kinds.loading import read_puzzle
from pyrunner.kinds.registry import KINDS, AnyKind

Verb = Callable[..., int | None]


def _pairs(context: click.Context, option: click.Parameter, values: Sequence[str]) -> dict[str, str]:
    pairs = {}
    for value in values:
        plain = value if "=" in value else value.replace("＝", "=")
        # An item's name may hold "=", and so may a constant's value.
        name, equals, setting = plain.rpartition("=") if option.name == "need" else plain.partition("=")
        if not (equals and name.strip()):
            raise click.UsageError(f"{option.opts[0]} takes {option.metavar}, not {quoted(value)}.", context)
        if name.strip() in pairs:
            raise click.UsageError(f"{option.opts[0]} sets {quoted(name)} twice. Keep one.", context)
        pairs[name.strip()] = setting.strip()
    return pairs


_OPTIONS = {
    "json": [click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")],
    "files": [
        click.option("--with", "with_rules", multiple=True, metavar="FILE.lp", help="Add rules. Repeatable."),
        click.option("--rules", metavar="FILE.lp", help="Replace the kind's main rules."),
    ],
    "switches": [
        click.option("--without", multiple=True, metavar="NAME", help="Switch a rule off. Repeatable."),
    ],
    "constants": [
        click.option(
            "-c",
            "--const",
            "constants",
            multiple=True,
            metavar="NAME=VALUE",
            callback=_pairs,
            help="Set a constant.",
        ),
    ],
    "maze": [
        click.option("--start", metavar="JUNCTION", help="Start a maze here."),
        click.option("--goal", metavar="JUNCTION", help="End a maze here."),
        click.option(
            "--need",
            multiple=True,
            metavar="ITEM=VALUE",
            callback=_pairs,
            help="Ask 5, 3..6, ?, most or fewest of an item. Repeatable.",
        ),
        click.option(
            "--visit", multiple=True, metavar="JUNCTION", help="Pass this junction, or all. Repeatable."
        ),
    ],
    "limits": [
        click.option("--time-limit", type=float, metavar="SECONDS", help=f"[default: {DEFAULT_SECONDS:g}]"),
        click.option("--memory-limit", type=float, metavar="MB", help=f"[default: {DEFAULT_MEGABYTES}]"),
    ],
    "encoding": [click.option("--encoding", metavar="NAME", help="The files' encoding, such as shift_jis.")],
}


@dataclass
class Request:
    """The shared options, as given."""

    values: dict[str, Any]
    opened: set[Path] = field(default_factory=set)

    @property
    def as_json(self) -> bool:
        return bool(self.values.get("as_json"))

    @property
    def overrides(self) -> dict[str, Any]:
        return {key: self.values.get(key) for key in ("start", "goal", "need", "visit")}

    def load(self, targets: Sequence[str]) -> Puzzle:
        return read_puzzle(targets, self.values.get("encoding"), self.overrides, self.opened)

    @property
    def options(self) -> Options:
        given: Any = {key: value for key, value in self.values.items() if key in Options.__optional_keys__}
        return given  # type: ignore[no-any-return]

    @contextlib.contextmanager
    def working(self) -> Iterator[Options]:
        with progress_line() as progress:
            yield {**self.options, "progress": progress}


def takes(*groups: str) -> Callable[[Verb], Verb]:
    """Give a verb these groups of options (by default, all), gathered into its first argument."""
    shared = {"as_json", "start", "goal", "need", "visit", "encoding", *Options.__optional_keys__}

    def decorate(verb: Verb) -> Verb:
        @functools.wraps(verb)
        def gather(**given: Any) -> int | None:
            values = {key: given.pop(key) for key in shared & given.keys()}
            return verb(Request({key: value for key, value in values.items() if value is not None}), **given)

        decorated: Verb = gather
        for option in reversed([each for group in groups or _OPTIONS for each in _OPTIONS[group]]):
            decorated = option(decorated)
        return decorated

    return decorate


puzzle_argument = click.argument("puzzle", nargs=-1, required=True, metavar="PUZZLE")


def _kind(context: click.Context, _: click.Parameter, word: str) -> AnyKind:
    if folded(word) not in KINDS:
        raise click.UsageError(f"there is no kind {quoted(word)}. {did_you_mean(word, KINDS)}", context)
    return KINDS[folded(word)]


kind_argument = click.argument("kind", callback=_kind)
