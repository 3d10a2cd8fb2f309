"""The puzzles that submissions are tried on, each with the reference's program for it."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pyrunner.api.bench import bench_for
from pyrunner.api.common.options import Options, program_of
from pyrunner.api.load import Loader
from pyrunner.base.errors import PuzzleError
from pyrunner.base.files import File, Text, check_readable
from pyrunner.base.limits import Limits
from pyrunner.base.text import shortened
from pyrunner.kinds.examples import examples_in, lacking
from pyrunner.kinds.kind import AnyKind, Puzzle, with_setting
from pyrunner.kinds.loading import load_data
from pyrunner.kinds.plain import PLAIN
from pyrunner.kinds.registry import find_kind
from pyrunner.program.program import Program
from pyrunner.program.reader import SourceReader
from pyrunner.program.scan import scan
from pyrunner.program.source import Source

_SHOW = re.compile(r"#show\b(?:[^.]|\.\.)*+\.")


@dataclass(frozen=True)
class GradingTrial:
    puzzle: Puzzle
    description: str
    reference: Program
    setting: tuple[Source, ...] = field(repr=False)
    """The sources that a submission is run with: all but the reference's own."""


def without_shows(source: Source) -> Source:
    text = source.text
    for found in _SHOW.finditer(scan(source).masked):
        text = (
            text[: found.start()]
            + re.sub(r"[^\n]", " ", text[found.start() : found.end()])
            + text[found.end() :]
        )
    return source if text == source.text else replace(source, text=text, released=False)


def _trial(puzzle: Puzzle, description: str, reference: File, options: Options) -> GradingTrial:
    own = SourceReader().read([reference])
    program = program_of(replace(puzzle, main_rules=reference), options)
    setting = program.sources[len(own) :]
    if program.schema.shows is None:
        shows = [
            scan(each).code[slice(*found.span())]
            for each in program.sources
            for found in _SHOW.finditer(scan(each).masked)
        ]
        if not shows:
            raise PuzzleError(
                f"{own[0].name} has no #show, so even its helpers would be compared. Add one, such as #show"
                " colour/2."
            )
        setting = (
            *map(without_shows, setting),
            Source("the reference's #show", "\n".join(shows)),
        )
    program = replace(program, quiet=True)
    return GradingTrial(with_setting(puzzle, program, Limits()), description, program, setting)


def _own_puzzles(kind: AnyKind, options: Options) -> list[tuple[Puzzle, str]]:
    """Tiny puzzles from the kind's generator, and then its examples. Each comes with its description."""
    puzzles = []
    if generator := kind.generator:
        bench = bench_for(kind, options, Limits(progress=options.get("progress")))
        made = (load_data(data, kind) for data in generator.trials(bench))
        puzzles = [(each, generator.describe(each)) for each in made]
    if kind.folder:
        puzzles += [
            (each, each.name) for each in (Loader().load([file], kind) for file in examples_in(kind.folder))
        ]
        if not puzzles:
            raise lacking(
                kind.folder, "generate.lp", "give puzzles to compare on with --on. Or, to have them made"
            )
    return puzzles


def trials_for(reference: File, on: Sequence[Puzzle | File], options: Options) -> list[GradingTrial]:
    kind = None if isinstance(reference, Text) or os.path.isfile(reference) else find_kind(reference)  # noqa: PTH113
    if kind and kind.rules.main_file:
        reference = kind.rules.main_file
        if not on:
            return [
                _trial(puzzle, words, reference, options) for puzzle, words in _own_puzzles(kind, options)
            ]
    elif not isinstance(reference, Text):
        check_readable(Path(reference))
    trials = []
    for target in on or [Text("", "no facts.lp")]:
        puzzle = (
            target
            if isinstance(target, Puzzle)
            else Loader().load([target], kind if kind and kind.folder else None)
        )
        if kind and puzzle.kind not in (kind.name, PLAIN.name):
            raise PuzzleError(
                f"--on {puzzle.name} is of the kind {puzzle.kind}, and the reference is for {kind.name}. Use"
                " one kind."
            )
        facts = (
            shortened(" ".join(target.text.split()), 300)
            if isinstance(target, Text) and puzzle.kind == PLAIN.name
            else puzzle.name
        )
        trials.append(_trial(puzzle, facts, reference, options))
    return sorted(
        trials, key=lambda each: len(each.reference.facts) + sum(len(source.text) for source in each.setting)
    )
