"""The options that many verbs take."""

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import click

import pyrunner
from pyrunner.cli.output import or_cell, progress_line, rendered, show
from pyrunner.files.reading import File, takes_an_encoding
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext
from pyrunner.language.voice import change_voice, languages
from pyrunner.limits import DEFAULT_MEGABYTES, DEFAULT_SECONDS
from pyrunner.puzzles.kind import speak_for
from pyrunner.puzzles.load import Loader
from pyrunner.puzzles.options import Options, limits_of
from pyrunner.puzzles.overrides import OVERRIDES
from pyrunner.puzzles.voices import asked_for
from pyrunner.runner.calls import whole_work

Verb = Callable[..., int | None]
Done = TypeVar("Done")


def _pairs(context: click.Context, option: click.Parameter, values: Sequence[str]) -> dict[str, str]:
    pairs = {}
    for value in values:
        plain = value if "=" in value else value.replace("＝", "=")
        # An item's name may hold "=", and so may a constant's value.
        name, equals, setting = plain.rpartition("=") if option.name in OVERRIDES else plain.partition("=")
        if not (equals and name.strip()):
            raise click.UsageError(
                gettext(
                    "{opt} takes {metavar}, not {value}.",
                    opt=option.opts[0],
                    metavar=option.metavar,
                    value=quoted(value),
                ),
                context,
            )
        if name.strip() in pairs:
            raise click.UsageError(
                gettext("{opt} sets {name} twice. Keep one.", opt=option.opts[0], name=quoted(name)), context
            )
        pairs[name.strip()] = setting.strip()
    return pairs


def _override(key: str) -> Callable[[Verb], Verb]:
    override = OVERRIDES[key]
    repeats = override.shape is not str
    return click.option(
        f"--{key}",
        multiple=repeats,
        metavar=override.placeholder,
        callback=_pairs if override.shape is dict else None,
        help=override.help + (" Repeatable." if repeats else ""),
    )


def limit_options(seconds: float, megabytes: int) -> Callable[[Verb], Verb]:
    time = click.option("--time-limit", type=float, metavar="SECONDS", help=f"[default: {seconds:g}]")
    memory = click.option("--memory-limit", type=float, metavar="MB", help=f"[default: {megabytes}]")
    return lambda verb: time(memory(verb))


_OPTIONS: dict[str, list[Callable[[Verb], Verb]]] = {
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
        click.option("--least", metavar="NAME", help="Raise a constant from 0 until there is an answer."),
    ],
    "overrides": [_override(key) for key in OVERRIDES],
    "limits": [limit_options(DEFAULT_SECONDS, DEFAULT_MEGABYTES)],
    "encoding": [click.option("--encoding", metavar="NAME", help="The files' encoding, such as shift_jis.")],
}
_LANGUAGE = click.option(
    "--lang",
    metavar="|".join(languages()),
    help="The language of the words. [default: the puzzle's, or else your own]",
)


@dataclass(eq=False, repr=False)
class Request:
    """The shared options, as given."""

    values: dict[str, Any]

    @property
    def as_json(self) -> bool:
        return bool(self.values.get("as_json"))

    @functools.cached_property
    def loader(self) -> Loader:
        return Loader(self.values.get("encoding"), {key: self.values.get(key) for key in OVERRIDES})

    def load(self, targets: Sequence[File]) -> "pyrunner.Puzzle":
        return speak_for(self.loader.load(or_cell(targets)))

    @property
    def options(self) -> Options:
        given: Any = {key: value for key, value in self.values.items() if key in Options.__optional_keys__}
        given |= {key: or_cell(given[key]) for key in ("rules", "with_rules") if key in given}
        return given  # type: ignore[no-any-return]

    @contextlib.contextmanager
    def working(self, seconds: float = DEFAULT_SECONDS) -> Iterator[Options]:
        """All that is done inside is held to the limits. `seconds` is the time limit if none is given."""
        with progress_line() as progress, whole_work(limits_of(self.options, seconds)):
            yield {**self.options, "progress": progress}

    def perform(
        self,
        work: Callable[[Options], Done],
        words: Callable[[Done], str] = str,
        seconds: float = DEFAULT_SECONDS,
    ) -> Done:
        """Do the work and print its result. Waiting for a slow reader, such as a pager, is not work."""
        with self.working(seconds) as options:
            result = work(options)
            text = rendered(result, as_json=True) if self.as_json else words(result)
        show(result, self.as_json, text)
        return result


def takes(*groups: str) -> Callable[[Verb], Verb]:
    """Give a verb these groups of options (by default, all), gathered into its first argument."""
    shared = {"as_json", "encoding", *OVERRIDES, *Options.__optional_keys__}

    def decorate(verb: Verb) -> Verb:
        @functools.wraps(verb)
        def gather(**given: Any) -> int | None:
            values = {key: given.pop(key) for key in shared & given.keys()}
            request = Request({key: value for key, value in values.items() if value is not None})
            change_voice(asked_for(values["lang"]))
            takes_an_encoding.set("encoding" in values)
            return verb(request, **given)

        decorated: Verb = _LANGUAGE(gather)
        for option in reversed([each for group in groups or _OPTIONS for each in _OPTIONS[group]]):
            decorated = option(decorated)
        return decorated

    return decorate


puzzle_argument = click.argument("puzzle", nargs=-1, required=True, metavar="PUZZLE")
