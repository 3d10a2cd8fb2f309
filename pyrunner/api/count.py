"""Counting a puzzle's answers."""

import importlib.util
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, Unpack

from pyrunner.api.common.in_force import vet
from pyrunner.api.common.options import Options, limited, limits_of, program_of
from pyrunner.api.load import as_puzzle
from pyrunner.api.solve import least_lines, least_of
from pyrunner.base.errors import EngineError, LimitError
from pyrunner.base.files import File
from pyrunner.base.limits import Limits
from pyrunner.base.results import Result
from pyrunner.base.text import counted
from pyrunner.engine import tasks
from pyrunner.engine.process import call, run
from pyrunner.kinds.kind import Puzzle, kind_of
from pyrunner.program.program import Program
from pyrunner.program.shipped import released_as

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
    is_released = program.is_released and _are_the_kinds_own(puzzle, program)
    shortcut = shortcuts.counter(puzzle) if shortcuts and is_released else None
    if not (shortcut and importlib.util.find_spec("graphillion")):
        result = _by_rules(program, limits)
        return (
            replace(result, limit=f"{result.limit}\n{_GET_THE_EXTRA}")
            if shortcut and result.limit
            else result
        )
    deadline = time.monotonic() + limits.seconds

    def share(part: float) -> Limits:
        return replace(limits, seconds=max(0.01, part * (deadline - time.monotonic())))

    # The rules count what they can count quickly, and give the lower bound if the diagram grows too large.
    if (brief := _by_rules(program, limits, briefly=True)).exact or brief.limit:
        return brief
    with suppress(EngineError, LimitError):
        return Count(call(share(0.75), shortcut), True, "graphillion")
    result = _by_rules(program, share(1))
    limit = result.limit and "a limit ended the count. Raise --time-limit or --memory-limit."
    return replace(result, count=max(result.count, brief.count), limit=limit)


def _are_the_kinds_own(puzzle: Puzzle, program: Program) -> bool:
    """Whether the sources are just the files that this puzzle needs, and not some other released file."""
    needed = kind_of(puzzle).rules.files(puzzle)
    return [released_as(source.text) for source in program.sources] == needed


def _by_rules(program: Program, limits: Limits, briefly: bool = False) -> Count:
    outcome = run(limits, tasks.count, program, briefly)
    return Count(
        max(outcome.reports, default=0), bool(outcome.value), limit=outcome.limit, least=least_of(program)
    )
