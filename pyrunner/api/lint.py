"""Mistakes in rules that clingo accepts in silence."""

from dataclasses import dataclass
from typing import Unpack

from pyrunner.api.common.options import Options, limited, limits_of, program_of
from pyrunner.api.load import as_puzzle
from pyrunner.base.files import File
from pyrunner.base.results import Result
from pyrunner.base.text import counted
from pyrunner.engine import tasks
from pyrunner.engine.process import run
from pyrunner.kinds.kind import Puzzle
from pyrunner.program.reports import Finding


@dataclass(frozen=True)
class Lint(Result):
    findings: tuple[Finding, ...]
    limit: str | None = None

    def __str__(self) -> str:
        total = counted(len(self.findings), "finding") if self.findings else "No findings"
        return "\n\n".join([*map(str, self.findings), f"{total}{' so far' if self.limit else ''}."])


@limited
def lint(puzzle: Puzzle | File, **options: Unpack[Options]) -> Lint:
    """Look for likely mistakes in the rules in force, knowing the puzzle's facts."""
    limits = limits_of(options)
    outcome = run(limits, tasks.lint, program_of(as_puzzle(puzzle), options))
    findings = sorted(set(outcome.reports), key=lambda each: (each.file, each.line, each.text))
    return Lint(tuple(findings), outcome.limit)
