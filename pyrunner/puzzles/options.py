"""The options that every verb shares, and the program that they and a puzzle add up to."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec, TypedDict, TypeVar, cast

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import File, Text, absolute
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.language.voice import speaking
from pyrunner.limits import DEFAULT_MEGABYTES, DEFAULT_SECONDS, Limits
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.programs import assemble, files_in_force, with_least_value
from pyrunner.puzzles.voices import asked_for
from pyrunner.rules.program import Program
from pyrunner.rules.scan import LAST_STEP
from pyrunner.rules.source_reader import SourceReader
from pyrunner.runner.calls import whole_work


class Options(TypedDict, total=False):
    with_rules: File | Iterable[File]
    """More rule files."""
    rules: File | None
    """A rule file to use in place of the kind's main rules."""
    without: str | Iterable[str]
    """The names of rules to switch off."""
    constants: Mapping[str, int | str]
    least: str | None
    """A constant to raise from 0 until there is an answer."""
    lang: str | None
    """The language of the words, such as "ja"."""
    time_limit: float
    """In seconds."""
    memory_limit: float
    """In megabytes."""
    progress: Callable[[str], None] | None
    """Called now and then with the phase that the work is in."""


def as_files(files: File | Iterable[File]) -> list[File]:
    return [files] if isinstance(files, str | os.PathLike | Text) else list(files)


def limits_of(options: Options, seconds: float = DEFAULT_SECONDS) -> Limits:
    for key in options.keys() - Options.__optional_keys__:
        raise TypeError(f"there is no option {key!r}. {did_you_mean(key, sorted(Options.__optional_keys__))}")
    megabytes = options.get("memory_limit", DEFAULT_MEGABYTES)
    return Limits(options.get("time_limit", seconds), megabytes, options.get("progress"))


def rule_files(puzzle: Puzzle, options: Options) -> list[File]:
    return files_in_force(_under(puzzle, options))


def _under(puzzle: Puzzle, options: Options) -> Puzzle:
    if options.get("rules") and not puzzle._kind.main_rules:
        raise PuzzleError(
            gettext(
                "--rules replaces a kind's main rules, and {name} has none. Use --with.", name=puzzle.name
            )
        )
    more = as_files(options.get("with_rules", ()))
    return replace(
        puzzle, main_rules=options.get("rules") or puzzle.main_rules, rule_files=(*puzzle.rule_files, *more)
    )


def program_of(puzzle: Puzzle, options: Options, reader: SourceReader | None = None) -> Program:
    return with_least_value(stated_program(puzzle, options, reader), limits_of(options))


def stated_program(puzzle: Puzzle, options: Options, reader: SourceReader | None = None) -> Program:
    """With no search for a least value. One that is set with -c is not searched for."""
    constants, least = options.get("constants", {}), options.get("least") or puzzle._kind.least
    if options.get("least") in constants:
        raise PuzzleError(
            gettext("--least looks for a value of {least}, and -c sets it. Give one of them.", least=least)
        )
    program, without = assemble(_under(puzzle, options), reader), options.get("without", ())
    if program.is_incremental and (not least or LAST_STEP in constants):
        least = LAST_STEP
        if not re.fullmatch("[0-9]{1,6}", str(constants.get(LAST_STEP, 0))):
            raise PuzzleError(
                gettext(
                    "-c {last_step}: give the number of the last step, as in -c {last_step}=3.",
                    last_step=LAST_STEP,
                )
            )
    if not puzzle._kind.main_rules:
        from pyrunner.puzzles.bare_rules import warn_of_bare_rules

        warn_of_bare_rules(program.sources)
    return program._replace(
        without=tuple(
            as_named(each, program) for each in ([without] if isinstance(without, str) else without)
        ),
        constants=tuple((name, str(value)) for name, value in constants.items()),
        least="" if least in constants else least,
    )


def as_named(rule: str, program: Program) -> str:
    """A rule's place, such as ./a.lp:2, with the file's path spelt as the program has it."""
    file, _, line = rule.rpartition(":")
    names = (
        {os.path.normcase(absolute(Path(each.name))): each.name for each in program.sources} if file else {}
    )
    name = names.get(os.path.normcase(absolute(Path(file))))
    return f"{name}:{line}" if name else rule


Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")


def in_its_language(verb: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
    """The verb speaks the language among its options. Whatever voice it takes on ends with it."""

    @wraps(verb)
    def voiced(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Value:
        with speaking(asked_for(cast(str | None, keywords.get("lang")))):
            return verb(*arguments, **keywords)

    return voiced


def limited(verb: Callable[Arguments, Value], seconds: float = DEFAULT_SECONDS) -> Callable[Arguments, Value]:
    """The limits among the verb's options bound the whole call, and not only its worker."""

    @wraps(verb)
    def bounded(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Value:
        given: Any = {key: value for key, value in keywords.items() if key in ("time_limit", "memory_limit")}
        with whole_work(limits_of(given, seconds)):
            return verb(*arguments, **keywords)

    return in_its_language(bounded)


def limited_if_asked(verb: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
    """For a verb that works on many puzzles. Unless a time limit is given, each run has the usual one."""
    return limited(verb, float("inf"))
