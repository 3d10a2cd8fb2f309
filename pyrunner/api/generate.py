"""Fresh puzzles, each proven by the rules in force to have one answer."""

import json
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from pyrunner.api.common.options import Options, limits_of, program_of
from pyrunner.api.common.parallel import in_parallel
from pyrunner.api.common.steps import every_step
from pyrunner.api.explain import Explanation, explain
from pyrunner.api.solve import solve_program
from pyrunner.base.errors import LimitError, PuzzleError
from pyrunner.engine.process import Limits
from pyrunner.kinds.kind import Data
from pyrunner.kinds.loading import load_data
from pyrunner.kinds.registry import AnyKind

LEVELS = ("easy", "medium", "hard")

_ATTEMPTS = 60
_REDRAWS = 30


def effort(explanation: Explanation) -> int:
    """Three points for each split into cases, and one for each step that needs several rule instances."""
    return sum(3 if step.cases else len(step.rules) > 1 for step in every_step(explanation.steps))


@dataclass(frozen=True)
class Order:
    kind: AnyKind
    size: int
    clues: str | None
    difficulty: str | None
    options: Options

    def make(self, seed: int, count: int) -> list[Data]:
        if self.size not in self.kind.sizes:
            sizes = self.kind.sizes
            if not sizes:
                raise PuzzleError("a plain program cannot be generated. Choose maze or liars.")
            raise PuzzleError(f"--size is {self.size}. For {self.kind.name}, give {sizes[0]} to {sizes[-1]}.")
        limits = limits_of(self.options)
        made: list[Data] = []
        for draw in range(_REDRAWS):
            seeds = [f"{seed} {draw} {index}" for index in range(count - len(made))]
            for data in in_parallel(self._make_one, seeds, limits):
                made += [data] * (data not in made)
            if len(made) == count:
                return made
        raise PuzzleError(
            f"only {len(made)} different puzzles of size {self.size} turned up. Raise --size, or lower"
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
            for data in self.kind.generate(rng, self.size, self.clues, solve):
                if wanted is None or (level := self._level(data, limits)) == wanted:
                    return data
                reached.add(level)
                if level < wanted:
                    break
        if not reached:
            raise PuzzleError(
                f"no puzzle of size {self.size} with exactly one answer turned up. Try another --seed or"
                " --size, or check any rules that you added."
            )
        raise PuzzleError(
            f"no {self.difficulty} puzzle of size {self.size} turned up in {_ATTEMPTS} tries, only"
            f" {' and '.join(LEVELS[level] for level in sorted(reached))} ones. Try another --size or"
            " --difficulty"
            + (", or --clues says." if self.kind.name == "liars" and self.clues != "says" else ".")
        )

    def _level(self, data: Data, limits: Limits) -> int:
        options: Options = {**self.options, "progress": limits.progress}
        explanation = explain(load_data(data), **options)
        if explanation.limit:
            raise LimitError(f"{explanation.limit} Or lower --size.")
        return sum(effort(explanation) > most for most in self.kind.levels)


def as_toml(data: Data) -> str:
    """Laid out as a person would, with a passage to a line. The keys are our own, and need no quotes."""

    def inline(value: object) -> str:
        if isinstance(value, dict):
            return (
                "{ "
                + ", ".join(f"{key} = {inline(each)}" for key, each in value.items() if each != {})
                + " }"
            )
        return json.dumps(value, ensure_ascii=False)

    lines = []
    for key, value in sorted(data.items(), key=lambda entry: isinstance(entry[1], dict)):
        if isinstance(value, dict):
            lines += ["", f"[{key}]", *(f"{name} = {inline(each)}" for name, each in value.items())]
        elif isinstance(value, list) and isinstance(value[0], dict):
            lines += [f"{key} = [", *(f"  {inline(each)}," for each in value), "]"]
        else:
            lines.append(f"{key} = {inline(value)}")
    return "\n".join(lines) + "\n"
