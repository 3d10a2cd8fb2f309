"""Counting a puzzle's answers."""

import importlib.util
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, Unpack

from pyrunner.api.common.in_force import vet
from pyrunner.api.common.options import Options, limited, limits_of, program_of
from pyrunner.api.common.parallel import race
from pyrunner.api.load import as_puzzle
from pyrunner.api.solve import least_lines, least_of
from pyrunner.base.errors import EngineError, LimitError
from pyrunner.base.files import File
from pyrunner.base.limits import Limits
from pyrunner.base.results import Result
from pyrunner.base.text import counted
from pyrunner.engine import tasks
from pyrunner.engine.process import call, run
from pyrunner.kinds.assembling import is_as_released, to_search
from pyrunner.kinds.kind import Puzzle, kind_of
from pyrunner.program.program import Program

_GET_THE_EXTRA = (
    "A decision diagram can count such a puzzle far faster. For that, install the extra `count`: "
    'in pyrunner\'s folder, pip install ".[count]"'
)


@dataclass(frozen=True)
class Count(Result):
    count: int
    exact: bool
    """False if a limit ended the counting, and `count` is only a lower bound."""
    method: Literal["clingo", "graphillion"] = "clingo"
    limit: str | None = None
    least: Mapping[str, int] | None = None

    def __str__(self) -> str:
        answers = counted(self.count, "answer")
        if not self.exact:
            return f"At least {answers}: clingo's count is not complete."
        method = (
            "clingo"
            if self.method == "clingo"
            else "a decision diagram (Graphillion), not by running the rules"
        )
        return "\n".join([f"{answers}, counted by {method}.", *least_lines(self.least)])


@limited
def count(puzzle: Puzzle | File, **options: Unpack[Options]) -> Count:
    """Count the answers. If a limit ends the work, the result is a lower bound."""
    puzzle = as_puzzle(puzzle)
    limits = limits_of(options)
    program = program_of(puzzle, options)
    vet(puzzle, program, limits)
    shortcuts = kind_of(puzzle).shortcuts
    shortcut = shortcuts.counter(puzzle) if shortcuts and is_as_released(puzzle, program) else None
    program = to_search(puzzle, program)
    if not (shortcut and importlib.util.find_spec("graphillion")):
        result = _by_rules(program, limits)
        return (
            replace(result, limit=f"{result.limit}\n{_GET_THE_EXTRA}")
            if shortcut and result.limit
            else result
        )
    # The rules count what they can count quickly, and in a race they give the lower bound too.
    if (brief := _by_rules(program, limits, briefly=True)).exact or brief.limit:
        return brief

    def by_diagram(limits: Limits) -> Count:
        with suppress(EngineError, LimitError):
            return Count(call(limits, shortcut), True, "graphillion")
        return brief

    results = race(by_diagram, partial(_by_rules, program), limits, lambda each: each.exact)
    best = max(results, key=lambda each: (each.exact, each.count))
    limit = None if best.exact else "a limit ended the count. Raise --time-limit or --memory-limit."
    return replace(best, limit=limit)


def _by_rules(program: Program, limits: Limits, briefly: bool = False) -> Count:
    outcome = run(limits, tasks.count, program, briefly)
    return Count(
        max(outcome.reports, default=0), bool(outcome.value), limit=outcome.limit, least=least_of(program)
    )
