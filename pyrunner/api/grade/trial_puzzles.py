"""The puzzles that submissions are tried on, each with the reference's program for it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pyrunner.api.common.options import Options, program_of
from pyrunner.api.load import load
from pyrunner.base.errors import PuzzleError
from pyrunner.base.files import File, Text, check_readable
from pyrunner.base.text import shortened
from pyrunner.kinds.kind import Puzzle
from pyrunner.kinds.loading import load_data
from pyrunner.kinds.plain import PLAIN
from pyrunner.kinds.registry import KINDS
from pyrunner.program.program import Program
from pyrunner.program.reader import SourceReader
from pyrunner.program.scan import scan
from pyrunner.program.shipped import rules_folder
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
    return GradingTrial(puzzle, description, replace(program, quiet=True), setting)


def trials_for(reference: File, on: Sequence[Puzzle | File], options: Options) -> list[GradingTrial]:
    kind = KINDS.get(reference) if isinstance(reference, str) else None
    if kind and kind.rules.main:
        reference = rules_folder() / kind.rules.main
        if not on and kind.generator:
            puzzles = [load_data({"kind": kind.name, **data}) for data in kind.generator.trials()]
            return [_trial(each, kind.generator.describe(each), reference, options) for each in puzzles]
    elif not isinstance(reference, Text):
        check_readable(Path(reference))
    trials = []
    for target in on or [Text("", "no facts.lp")]:
        puzzle = target if isinstance(target, Puzzle) else load(target)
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
