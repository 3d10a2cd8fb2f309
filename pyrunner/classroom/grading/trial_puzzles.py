"""The tests that submissions are tried on, each with the reference's answers."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pyrunner.errors import PuzzleError
from pyrunner.files.reading import File, Text, check_readable, read_text
from pyrunner.generating.rule_generator import generator_of
from pyrunner.language.characters import natural_order, shortened
from pyrunner.language.messages import gettext
from pyrunner.limits import Limits
from pyrunner.puzzles.kind import PLAIN, AnyKind, Puzzle, with_setting
from pyrunner.puzzles.load import Loader, is_puzzle_file
from pyrunner.puzzles.options import Options, program_of
from pyrunner.puzzles.registry import find_kind
from pyrunner.rules.comparisons import Expected
from pyrunner.rules.program import Program, Signature
from pyrunner.rules.scan import scan
from pyrunner.rules.shows import shows_in, without_shows
from pyrunner.rules.source import Source
from pyrunner.rules.source_reader import SourceReader

_MOST_DESCRIBED = 600

Target = Puzzle | File


@dataclass(frozen=True)
class GradingTrial:
    name: str
    puzzle: Puzzle
    description: str
    setting: Program = field(repr=False)
    """What a submission is run with: all but the reference's own files, and no #show."""
    shown: tuple[Signature, ...]
    """What an answer is made of."""
    reference: Program | None = field(default=None, repr=False)
    """A pack has none."""
    expected: Expected = field(default=Expected((), ()), repr=False)
    is_hidden: bool = False

    @property
    def own_files(self) -> int:
        """How many of the reference's sources are its own. They come first."""
        return len(self.reference.sources) - len(self.setting.sources) if self.reference else 0


@dataclass(frozen=True)
class Reference:
    rules: File
    kind: AnyKind | None = None
    puzzles: tuple[Text, ...] = ()
    """A lesson's own."""


def reference_for(reference: File) -> Reference:
    """A rule file, a kind, or a lesson's folder."""
    if isinstance(reference, Text):
        return Reference(reference)
    path = Path(reference)
    if (kind := None if os.path.isfile(path) else find_kind(reference)) and kind.main_rules:  # noqa: PTH113
        return Reference(kind.main_rules, kind)
    if os.path.isfile(answer := path / "answer.lp"):  # noqa: PTH113
        text = read_text(path / "puzzles.lp") if (path / "puzzles.lp").exists() else ""
        parts = [each for each in re.split(r"\n\s*\n", text) if scan(Source("puzzles.lp", each)).code.strip()]
        puzzles = (Text(each, f"puzzle {number}.lp") for number, each in enumerate(parts, 1))
        return Reference(answer, puzzles=tuple(puzzles))
    check_readable(path)
    return Reference(reference)


def trial(name: str, puzzle: Puzzle, reference: File, options: Options) -> GradingTrial:
    own = SourceReader().read([reference])
    program = program_of(replace(puzzle, main_rules=reference), options)._replace(quiet=True)
    shown = program.schema.shows or tuple(
        dict.fromkeys(
            each.signature for source in program.sources for each in shows_in(source) if each.signature
        )
    )
    if not shown:
        raise PuzzleError(
            gettext(
                "{name} has no #show, so even its helpers would be compared."
                " Add one, such as #show colour/2.",
                name=own[0].name,
            )
        )
    setting = program._replace(sources=tuple(map(without_shows, program.sources[len(own) :])))
    return GradingTrial(
        name, with_setting(puzzle, program, Limits()), described(puzzle, setting), setting, shown, program
    )


def described(puzzle: Puzzle, setting: Program) -> str:
    if generator := generator_of(puzzle._kind):
        return generator.describe(puzzle)
    stated = (scan(each).code for each in setting.sources if not each.is_of_the_kind)
    return shortened(" ".join(" ".join([setting.facts, *stated]).split()), _MOST_DESCRIBED)


def files_among(targets: Iterable[Target]) -> list[Target]:
    """A folder stands for the puzzle files in it."""
    found: list[Target] = []
    for target in targets:
        if isinstance(target, Puzzle | Text) or not Path(target).is_dir() or find_kind(target):
            found.append(target)
        elif inside := [each for each in Path(target).glob("[!.]*") if is_puzzle_file(each.name)]:
            found += sorted(inside, key=lambda each: natural_order(each.name))
        else:
            raise PuzzleError(
                gettext(
                    "{target} holds no puzzle and no .lp file. Name the folder that holds the tests.",
                    target=target,
                )
            )
    return found


def given_trials(reference: Reference, targets: Sequence[Target], options: Options) -> list[GradingTrial]:
    kind, trials = reference.kind, []
    for target in targets:
        puzzle = (
            target
            if isinstance(target, Puzzle)
            else Loader().load([target], kind if kind and not kind.usual_rules else None)
        )
        if kind and puzzle.kind not in (kind.name, PLAIN.name):
            raise PuzzleError(
                gettext(
                    "--on {name} is of the kind {kind}, and the reference is for {other_name}. Use one kind.",
                    name=puzzle.name,
                    kind=puzzle.kind,
                    other_name=kind.name,
                )
            )
        name = puzzle.name.removesuffix(".lp") if isinstance(target, Text) else Path(puzzle.name).as_posix()
        trials.append(trial(name, puzzle, reference.rules, options))
    return trials
