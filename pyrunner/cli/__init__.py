"""The command line: a thin layer over the API."""

import importlib
import os
import re
import sys
from collections.abc import Sequence
from contextvars import copy_context

import click

from pyrunner._version import __version__
from pyrunner.cli.output import complain, error_line, prepare_streams
from pyrunner.errors import LimitError, PyrunnerError
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import nearest
from pyrunner.language.voice import change_voice, chosen_language, known_language
from pyrunner.puzzles.examples import examples
from pyrunner.puzzles.load import bundled_names
from pyrunner.puzzles.voices import asked_for

# By heading: the module, imported only when needed, and its verbs.
_VERBS = {
    "Solve": ("solving_verbs", ("solve", "count", "facts", "list")),
    "Edit rules": ("editing_verbs", ("init", "lint", "diff")),
    "Understand": ("tutor_verbs", ("check", "hint", "explain", "why", "ground")),
    "Show": ("picture_verbs", ("draw", "serve", "publish")),
    "Teach": ("classroom_verbs", ("learn", "generate", "worksheet", "grade", "pack")),
}


def command_for(verb: str) -> click.Command | None:
    for module, verbs in _VERBS.values():
        if verb in verbs:
            command: click.Command = getattr(
                importlib.import_module(f"pyrunner.cli.{module}"), f"{verb}_verb"
            )
            return command
    return None


class _Verbs(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [verb for _, verbs in _VERBS.values() for verb in verbs]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return command_for(cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`solve` may be left out."""
        verbs = self.list_commands(ctx)
        if args and args[0] not in (*verbs, "--help", "-h", "--version"):
            word = args[0]
            if (
                word.isalpha()
                and word not in examples()
                and not os.path.lexists(word)
                and (match := nearest(word, [*verbs, *bundled_names()])) in verbs
            ):
                raise click.UsageError(
                    gettext(
                        'there is no verb or puzzle "{word}". Did you mean "{match}"?', word=word, match=match
                    ),
                    ctx,
                )
            args = ["solve", *args]
        return super().parse_args(ctx, args or ["--help"])

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, (_, verbs) in _VERBS.items():
            commands = [(verb, self.get_command(ctx, verb)) for verb in verbs]
            with formatter.section(heading):
                formatter.write_dl(
                    [(verb.ljust(9), each.get_short_help_str(66)) for verb, each in commands if each]
                )


@click.group(
    cls=_Verbs, context_settings={"help_option_names": ["-h", "--help"]}, subcommand_metavar="[VERB] PUZZLE"
)
@click.version_option(__version__, message="pyrunner %(version)s")
def _pyrunner() -> None:
    """State, solve and teach logic puzzles with Answer Set Programming.

    PUZZLE is a bundled name, a puzzle file, or one or more .lp files. With no VERB, it is solved.

    \b
      pyrunner maze
      pyrunner count maze --without reachable
      pyrunner solve --help
    """


def run(arguments: Sequence[str] | None = None) -> int:
    """With None, click takes the process's own arguments, and on Windows it expands their wildcards."""
    prepare_streams()
    return copy_context().run(_run, arguments)


def _language_among(words: Sequence[str]) -> str | None:
    """A mistake elsewhere on the line is told in that language, though click never gets as far as --lang."""
    found = re.search(r"(?:^|\0)--lang[=\0]([^\0]*)", "\0".join(words))
    return known_language(found[1]) if found else None


def _run(arguments: Sequence[str] | None) -> int:
    change_voice(asked_for(_language_among(sys.argv if arguments is None else arguments)))
    try:
        status = _pyrunner.main(
            None if arguments is None else list(arguments), "pyrunner", standalone_mode=False
        )
        sys.stdout.flush()
    except click.UsageError as error:
        from pyrunner.cli.usage_errors import usage_error

        command = error.ctx.command_path if error.ctx else "pyrunner"
        complain(error_line(usage_error(error)) + "\n" + gettext("See `{command} --help`.", command=command))
        return 2
    except click.Abort:
        raise KeyboardInterrupt from None
    except PyrunnerError as error:
        change_voice(chosen_language(error._language))
        complain(error_line(error))
        return 3 if isinstance(error, LimitError) else 2
    except OSError as error:
        complain(error_line(error))
        return 2
    return int(status or 0)
