"""What a generator is given to try its drafts on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pyrunner.api.common.options import Options, stated_program
from pyrunner.api.solve import solve_program
from pyrunner.base.errors import LimitError
from pyrunner.base.limits import Limits
from pyrunner.kinds.horizon import with_least_value
from pyrunner.kinds.kind import AnyKind, Bench, Data, Puzzle
from pyrunner.kinds.loading import load_data
from pyrunner.program.program import Program


def bench_for(kind: AnyKind, options: Options, limits: Limits) -> Bench:
    def quiet(puzzle: Puzzle) -> Program:
        # The rules' warnings are given once, for the finished puzzles, and not for every draft.
        return replace(stated_program(puzzle, options), quiet=True)

    def solve(data: Data, most: int) -> Sequence[Any]:
        puzzle = load_data(data, kind)
        solution = solve_program(puzzle, with_least_value(quiet(puzzle), limits), most, limits)
        if solution.limit:
            raise LimitError(f"{solution.limit} Or lower --size.")
        return solution.answers

    return Bench(solve, lambda data: quiet(load_data(data, kind)), limits)
