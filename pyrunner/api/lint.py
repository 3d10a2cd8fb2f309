"""Mistakes in rules that clingo accepts in silence."""

from dataclasses import dataclass, field
from typing import Unpack

from pyrunner.api.common.options import Options, as_puzzle, limits_of, program_of
from pyrunner.base.files import File
from pyrunner.base.results import Result
from pyrunner.base.text import counted
from pyrunner.engine.process import run
from pyrunner.kinds.kind import Puzzle


@dataclass(frozen=True)
class Finding(Result):
    file: str
    line: int
    text: str
    _report: str = field(default="", repr=False, compare=False)

    def __str__(self) -> str:
        return self._report


@dataclass(frozen=True)
class Lint(Result):
    findings: tuple[Finding, ...]
    limit: str | None = None

    def __str__(self) -> str:
        total = counted(len(self.findings), "finding") if self.findings else "No findings"
        return "\n\n".join([*map(str, self.findings), f"{total}{' so far' if self.limit else ''}."])


def lint(puzzle: Puzzle | File, **options: Unpack[Options]) -> Lint:
    """Look for likely mistakes in the rules in force, knowing the puzzle's facts."""
    limits = limits_of(options)
    outcome = run("pyrunner.engine.lint:lint", program_of(as_puzzle(puzzle), options), limits=limits)
    return Lint(tuple(Finding(*report) for report in sorted(set(outcome.reports))), outcome.limit)
