"""Fresh puzzles, each proven by the rules in force to have one answer."""

import os
import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Unpack

from pyrunner.api.common.in_force import puzzle_in_force
from pyrunner.api.common.options import Options, as_files, limited_if_asked, limits_of, program_of
from pyrunner.api.common.parallel import in_parallel
from pyrunner.api.common.steps import every_step
from pyrunner.api.explain import Explanation, explain
from pyrunner.api.lint import lint
from pyrunner.api.load import load
from pyrunner.api.solve import solve_program
from pyrunner.base.errors import LimitError, PuzzleError, warn
from pyrunner.base.files import File, Place, Text
from pyrunner.base.limits import Limits
from pyrunner.base.output_files import refuse_taken, write_new
from pyrunner.base.results import Written
from pyrunner.base.text import did_you_mean, listing, quoted
from pyrunner.kinds.kind import AnyKind, Data, Generator, Puzzle
from pyrunner.kinds.loading import load_data
from pyrunner.kinds.registry import KINDS, kind_named, kinds_that
from pyrunner.kinds.writing import as_document

LEVELS = ("easy", "medium", "hard")

CLUE_STYLES = [style for kind in KINDS.values() if kind.generator for style in kind.generator.clue_styles]

_ATTEMPTS = 60
_REDRAWS = 30


def _effort(explanation: Explanation) -> int:
    """Three points for each split into cases, and one for each step that needs several rule instances."""
    return sum(3 if step.cases else len(step.rules) > 1 for step in every_step(explanation.steps))


@dataclass(frozen=True)
class Generated(Written):
    puzzles: tuple[Puzzle, ...] = field(default=(), repr=False)


@limited_if_asked
def generate(
    kind: str,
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
    order = _order(kind_named(kind), size, clues, difficulty, options)
    if type(count) is not int or count < 1:
        raise PuzzleError(f"--count is {count!r}. Give a whole number, 1 or more.")
    paths = [] if output is None else _paths(Path(output), order.kind, count)
    refuse_taken(paths)
    more, main = as_files(options.get("with_rules", ())), options.get("rules")
    named = _rule_keys(more, main, paths[0].parent) if paths else {}
    made = order.make(seed, count)
    first = load_data(made[0])
    if (
        main
        and puzzle_in_force(
            first, replace(program_of(first, options), quiet=True), limits_of(options)
        )._changed_rules
    ):
        made = [
            {key: value for key, value in data.items() if key != "story"} for data in made
        ]  # It states the usual rules.
    write_new({path: as_document({**data, **named}, path) for path, data in zip(paths, made, strict=False)})
    puzzles = tuple(
        map(load, paths)
        if paths
        else (replace(load_data(data), main_rules=main, rule_files=tuple(more)) for data in made)
    )
    for finding in lint(puzzles[0]).findings if (more or main) and not difficulty else ():
        warn(str(finding))
    return Generated(tuple(map(str, paths)), puzzles)


def _order(
    kind: AnyKind, size: int | None, clues: str | None, difficulty: str | None, options: Options
) -> "_Order":
    if not (generator := kind.generator):
        others = listing(kinds_that(lambda each: each.generator), "or")
        raise PuzzleError(f"a {kind.name} program cannot be generated. Choose {others}.")
    if options.get("without") or options.get("constants"):
        raise PuzzleError(
            "generate takes neither --without nor -c, because a puzzle file cannot record them."
            " Make the change in a rule file of your own."
        )
    if clues and not generator.clue_styles:
        others = listing(kinds_that(lambda each: each.generator and each.generator.clue_styles))
        raise PuzzleError(f"--clues is for {others}. Leave it out.")
    for flag, word, known in (
        ("--clues", clues, generator.clue_styles),
        ("--difficulty", difficulty, LEVELS),
    ):
        if word and word not in known:
            raise PuzzleError(f"{flag} is {quoted(word)}. {did_you_mean(word, known)}")
    size, sizes = generator.usual_size if size is None else size, generator.sizes
    if type(size) is not int or size not in sizes:
        raise PuzzleError(f"--size is {size}. For {kind.name}, give {sizes[0]} to {sizes[-1]}.")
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
                f"a puzzle file must name its rules, and {file.name} is not a file. Save it first."
            )
        try:
            return Path(os.path.relpath(file, folder)).as_posix()
        except ValueError:  # On Windows, it is on another drive.
            return Path(file).resolve().as_posix()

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
            for data in in_parallel(self._make_one, seeds, limits):
                made += [data] * (data not in made)
            if len(made) == count:
                return made
        raise PuzzleError(
            f"only {len(made)} different puzzles of size {self.size} were found. Raise --size, or lower"
            " --count."
        )

    def _make_one(self, seed: str, limits: Limits) -> Data:
        def solve(data: Data, most: int) -> Sequence[Any]:
            puzzle = load_data(data)
            # The rules' warnings are given once, for the finished puzzles, not for every draft.
            solution = solve_program(
                puzzle, replace(program_of(puzzle, self.options), quiet=True), most, limits
            )
            if solution.limit:
                raise LimitError(f"{solution.limit} Or lower --size.")
            return solution.answers

        rng, reached = random.Random(seed), set[int]()
        wanted = LEVELS.index(self.difficulty) if self.difficulty else None
        for _ in range(_ATTEMPTS):
            for data in self.generator.make(rng, self.size, self.clues, solve):
                if wanted is None or (level := self._level(data, limits)) == wanted:
                    return data
                reached.add(level)
                if level < wanted:
                    break
        if not reached:
            raise PuzzleError(
                f"no puzzle of size {self.size} with exactly one answer was found. Try another --seed or"
                " --size, or check any rules that you added."
            )
        raise PuzzleError(
            f"no {self.difficulty} puzzle of size {self.size} was found in {_ATTEMPTS} tries, only"
            f" {' and '.join(LEVELS[level] for level in sorted(reached))} ones. Try another --size or"
            " --difficulty"
            + "".join(f", or --clues {each}" for each in self.generator.clue_styles if each != self.clues)
            + "."
        )

    def _level(self, data: Data, limits: Limits) -> int:
        options: Options = {**self.options, "progress": limits.progress}
        explanation = explain(load_data(data), **options)
        if explanation.limit:
            raise LimitError(f"{explanation.limit} Or lower --size.")
        return sum(_effort(explanation) > most for most in self.generator.levels)
