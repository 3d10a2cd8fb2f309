"""Fresh puzzles, each proven by the rules in force to have one answer."""

import os
import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Unpack

from pyrunner.errors import LimitError, PuzzleError, warn
from pyrunner.files.reading import File, Place, Text
from pyrunner.files.writing import Written, refuse_taken, write_new
from pyrunner.generating.bench import bench_for
from pyrunner.generating.puzzle_text import as_document
from pyrunner.generating.rule_generator import generator_of
from pyrunner.language.characters import folded
from pyrunner.language.grammar import listing, quoted
from pyrunner.language.messages import Message, gettext, ngettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.language.voice import ENGLISH, language
from pyrunner.limits import Limits
from pyrunner.puzzles.examples import lacking
from pyrunner.puzzles.folder_lint import warn_of_findings
from pyrunner.puzzles.formats.tables import Data
from pyrunner.puzzles.generators import Bench, Generator
from pyrunner.puzzles.in_force import edits_of, for_the_tutor
from pyrunner.puzzles.kind import AnyKind, Puzzle, speak_for, with_setting
from pyrunner.puzzles.load import load
from pyrunner.puzzles.options import (
    Options,
    as_files,
    limited_if_asked,
    limits_of,
    program_of,
    stated_program,
)
from pyrunner.puzzles.programs import with_least_value
from pyrunner.puzzles.puzzle_files import load_data
from pyrunner.puzzles.registry import RESERVED, kind_named, kinds_that
from pyrunner.rules.asp_folder import rules_folder
from pyrunner.rules.deductions import LEVELS
from pyrunner.runner.calls import call, run, runner
from pyrunner.solver import tasks

CLUE_STYLES = [
    style for name in RESERVED if (own := kind_named(name).generator()) for style in own.clue_styles
]

_ATTEMPTS = 150
_REDRAWS = 30


@dataclass(frozen=True)
class Generated(Written):
    puzzles: tuple[Puzzle, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        made = ngettext(
            "Made {count} puzzle. See `.puzzles`, or give `output` to save.",
            "Made {count} puzzles. See `.puzzles`, or give `output` to save.",
            len(self.puzzles),
        )
        return super().__str__() if self.files else made


@limited_if_asked
def generate(
    kind: Place,
    output: Place | None = None,
    *,
    size: int | None = None,
    seed: int = 1,
    count: int = 1,
    difficulty: str | None = None,
    clues: str | None = None,
    **options: Unpack[Options],
) -> Generated:
    """Make different puzzles, each with one answer. `output` is a .toml or .json file, or a folder."""
    chosen = kind_named(kind)
    speak_for(Puzzle(_kind=chosen))
    order = _order(chosen, size, clues, difficulty, options)
    if type(count) is not int or count < 1:
        raise PuzzleError(gettext("--count is {count}. Give a whole number, 1 or more.", count=repr(count)))
    paths = [] if output is None else _paths(Path(output), order.kind, count)
    refuse_taken(paths)
    more, main = as_files(options.get("with_rules", ())), options.get("rules")
    named = _rule_keys(more, main, paths[0].parent) if paths else {}
    if order.kind.file("generate.lp"):
        blank = load_data({}, order.kind)
        warn_of_findings(blank, stated_program(blank, options), limits_of(options), "generate.lp")
    made = order.make(seed, count)
    if language() != (chosen.language or ENGLISH):
        made = [{**data, "language": language()} for data in made]
    if paths and order.kind.folder:
        made = [
            {"kind": "", **data} | {"kind": _kind_key(order.kind, order.kind.folder, paths[0].parent)}
            for data in made
        ]
    made = [_with_true_story(data, order.kind, options) for data in made] if main else made
    write_new({path: as_document({**data, **named}, path) for path, data in zip(paths, made, strict=False)})
    puzzles = tuple(
        map(load, paths)
        if paths
        else (replace(load_data(data, order.kind), main_rules=main, rule_files=tuple(more)) for data in made)
    )
    if (more or main) and not difficulty:
        for finding in run(limits_of(options), tasks.findings, stated_program(puzzles[0], {})).reports:
            warn(str(finding))
    return Generated(tuple(map(str, paths)), puzzles)


def _with_true_story(data: Data, kind: AnyKind, options: Options) -> Data:
    """A generated story states the usual rules, so it goes if those are changed."""
    puzzle = load_data(data, kind)
    program = program_of(puzzle, options)._replace(quiet=True)
    is_changed = "story" in data and edits_of(with_setting(puzzle, program, limits_of(options))).changed
    return {key: value for key, value in data.items() if key != "story" or not is_changed}


def _kind_key(kind: AnyKind, folder: Path, output: Path) -> str:
    if folder.is_relative_to(rules_folder()):
        return kind.name
    path = _path_from(output, folder)
    return f"./{path}" if folded(path) in RESERVED else path


def _path_from(folder: Path, path: Place) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # On Windows, it is on another drive.
        return Path(path).resolve().as_posix()


def _order(
    kind: AnyKind, size: int | None, clues: str | None, difficulty: str | None, options: Options
) -> "_Order":
    if not (generator := generator_of(kind)):
        if kind.folder:
            raise lacking(
                kind.folder, "generate.lp", Message("to generate {kind} puzzles, add the file {file}.")
            )
        others = listing(kinds_that(generator_of), "or")
        raise PuzzleError(
            gettext("a {name} program cannot be generated. Choose {others}.", name=kind.name, others=others)
        )
    if options.get("without") or options.get("constants") or options.get("least"):
        raise PuzzleError(
            gettext(
                "generate does not take --without, -c or --least, because a puzzle file cannot record them."
                " Make the change in a rule file of your own."
            )
        )
    if clues and not generator.clue_styles:
        others = listing(kinds_that(lambda each: (own := each.generator()) and own.clue_styles))
        raise PuzzleError(gettext("--clues is for {others}. Leave it out.", others=others))
    for flag, word, known in (
        ("--clues", clues, generator.clue_styles),
        ("--difficulty", difficulty, LEVELS),
    ):
        if word and word not in known:
            raise PuzzleError(
                gettext(
                    "{flag} is {word}. {mend}", flag=flag, word=quoted(word), mend=did_you_mean(word, known)
                )
            )
    size, sizes = generator.usual_size if size is None else size, generator.sizes
    if type(size) is not int or size not in sizes:
        raise PuzzleError(
            gettext(
                "--size is {size}. For {name}, give {other_size} to {last}.",
                size=repr(size),
                name=kind.name,
                other_size=sizes[0],
                last=sizes[-1],
            )
        )
    return _Order(kind, generator, size, clues or "".join(generator.clue_styles[:1]), difficulty, options)


def _paths(output: Path, kind: AnyKind, count: int) -> list[Path]:
    first = output if output.suffix.lower() in (".toml", ".json") else output / f"{kind.name}.toml"
    digits = max(2, len(str(count)))
    numbered = [first.with_stem(f"{first.stem}-{index:0{digits}}") for index in range(1, count + 1)]
    return numbered if count > 1 else [first]


def _rule_keys(more: Sequence[File], main: File | None, folder: Path) -> Data:
    """A puzzle file names the rules that it was proven with."""

    def beside(file: File) -> str:
        if isinstance(file, Text):
            raise PuzzleError(
                gettext(
                    "a puzzle file must name its rules, and {name} is not a file. Save it first.",
                    name=file.name,
                )
            )
        return _path_from(folder, file)

    keys = {"main_rules": main and beside(main), "rules": list(map(beside, more))}
    return {key: value for key, value in keys.items() if value}


@dataclass(frozen=True)
class _Order:
    kind: AnyKind
    generator: Generator[Any]
    size: int
    clues: str
    difficulty: str | None
    options: Options

    def make(self, seed: int, count: int) -> list[Data]:
        limits = limits_of(self.options)
        made: list[Data] = []
        for draw in range(_REDRAWS):
            seeds = [f"{seed} {draw} {index}" for index in range(count - len(made))]
            for data in runner().each(self._make_one, seeds, limits):
                if data not in made:
                    made.append(data)
            if len(made) == count:
                return made
        raise PuzzleError(
            gettext(
                "only {count} different puzzles of size {size} were found. Raise --size, or lower --count.",
                count=len(made),
                size=self.size,
            )
        )

    def _make_one(self, seed: str, limits: Limits) -> Data:
        bench = bench_for(self.kind, self.options, limits)
        rng, reached = random.Random(seed), set[str]()
        wanted = LEVELS.index(self.difficulty) if self.difficulty else None
        for _ in range(_ATTEMPTS):
            for data in self.generator.make(rng, self.size, self.clues, bench):
                if wanted is None or (level := self._level(data, bench, wanted)) == wanted:
                    return data
                reached.add(gettext("harder") if level > wanted else gettext("easier"))
                if level < wanted:
                    break
        if not reached:
            raise PuzzleError(
                gettext(
                    "no puzzle of size {size} with exactly one answer was found."
                    " Try another --seed or --size, or check the rules.",
                    size=self.size,
                )
            )
        styles = [f"--clues {each}" for each in self.generator.clue_styles if each != self.clues]
        raise PuzzleError(
            gettext(
                "no {level} puzzle of size {size} was found in {tries} tries, only {others} ones."
                " Try another {options}.",
                level=self.difficulty,
                size=self.size,
                tries=_ATTEMPTS,
                others=listing(sorted(reached)),
                options=listing(["--size", "--difficulty", *styles], "or"),
            )
        )

    def _level(self, data: Data, bench: Bench, wanted: int) -> int:
        """It stops explaining as soon as the puzzle is known to be harder than wanted."""
        levels, limits = self.kind.levels, bench.limits
        program = with_least_value(bench.program(data), limits)
        program = for_the_tutor(load_data(data, self.kind), program, limits)
        try:
            effort = call(limits, tasks.hardest_move, program, levels[min(wanted, len(levels) - 1)])
        except LimitError as error:
            raise LimitError(gettext("{error} Or lower --size.", error=error)) from None
        return self.kind.level_of(effort)
