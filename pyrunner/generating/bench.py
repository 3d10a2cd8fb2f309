"""What a generator is given to try its drafts on."""

from collections.abc import Sequence
from typing import Any

from pyrunner.errors import LimitError
from pyrunner.language.messages import gettext
from pyrunner.limits import Limits
from pyrunner.puzzles.formats.tables import Data
from pyrunner.puzzles.generators import Bench
from pyrunner.puzzles.kind import AnyKind, Puzzle
from pyrunner.puzzles.options import Options, stated_program
from pyrunner.puzzles.programs import with_least_value
from pyrunner.puzzles.puzzle_files import load_data
from pyrunner.rules.program import Program
from pyrunner.solving.solve import solve_program


def bench_for(kind: AnyKind, options: Options, limits: Limits) -> Bench:
    def quiet(puzzle: Puzzle) -> Program:
        # The rules' warnings are given once, for the finished puzzles, and not for every draft.
        return stated_program(puzzle, options)._replace(quiet=True)

    def solve(data: Data, most: int) -> Sequence[Any]:
        puzzle = load_data(data, kind)
        solution = solve_program(puzzle, with_least_value(quiet(puzzle), limits), most, limits)
        if solution.limit:
            raise LimitError(gettext("{limit} Or lower --size.", limit=solution.limit))
        return solution.answers

    return Bench(solve, lambda data: quiet(load_data(data, kind)), limits)
