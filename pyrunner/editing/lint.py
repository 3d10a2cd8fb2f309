"""Mistakes in rules that clingo accepts in silence."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Unpack

from pyrunner.errors import LimitError, warn
from pyrunner.files.reading import File
from pyrunner.generating.bench import bench_for
from pyrunner.language.english import counted
from pyrunner.limits import Limits
from pyrunner.puzzles.in_force import vet
from pyrunner.puzzles.kind import Puzzle, kind_of, picture_of, with_setting
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.options import Options, limited, limits_of, stated_program
from pyrunner.results import Result
from pyrunner.rules.program import Program
from pyrunner.rules.reports import Finding, NoBoardError
from pyrunner.rules.scan import has_constant
from pyrunner.rules.source_reader import SourceReader
from pyrunner.runner import run
from pyrunner.runner.exchange import Outcome
from pyrunner.solver import tasks
from pyrunner.solving.solve import solve_vetted

_TRIAL_SECONDS = 3


@dataclass(frozen=True)
class Lint(Result):
    findings: tuple[Finding, ...]
    limit: str | None = None

    def __str__(self) -> str:
        total = counted(len(self.findings), "finding") if self.findings else "No findings"
        return "\n\n".join([*map(str, self.findings), f"{total}{' so far' if self.limit else ''}."])


@limited
def lint(puzzle: Puzzle | File, **options: Unpack[Options]) -> Lint:
    """Look for likely mistakes in the rules in force, knowing the puzzle's facts, and in a kind's files."""
    puzzle, limits = as_puzzle(puzzle), limits_of(options)
    program, kind = stated_program(puzzle, options), kind_of(puzzle)
    outcome = run(limits, tasks.findings, program)
    found, limit = set(outcome.reports), outcome.limit
    for name in ("picture.lp", "generate.lp", "tuning.lp") if not limit else ():
        more = _findings_in(name, puzzle, program, limits)
        found, limit = found.union(more.reports), limit or more.limit
    if kind.folder and not (found or limit):
        _try_files(puzzle, program, options, limits)
    elif not kind.folder:
        vet(puzzle, program, limits)
    return Lint(tuple(sorted(found, key=lambda each: (each.file, each.line, each.text))), limit)


def _try_files(puzzle: Puzzle, program: Program, options: Options, limits: Limits) -> None:
    """A wrong mark, a wrong clue to offer, or tuning that meddles, shows only when the file is run."""
    quiet, kind = replace(program, quiet=True, least=""), kind_of(puzzle)
    brief = replace(limits, seconds=min(limits.seconds, _TRIAL_SECONDS))
    for answer in (None, *solve_vetted(puzzle, quiet, 1, brief).answers):
        picture_of(with_setting(puzzle, quiet, limits), answer)
    if (generator := kind.generator) and not program.is_shipped:
        with suppress(LimitError, NoBoardError):
            drafts = generator.make(Random(0), generator.usual_size, "", bench_for(kind, options, brief))
            next(iter(drafts), None)


def _findings_in(name: str, puzzle: Puzzle, program: Program, limits: Limits) -> Outcome[Finding, None]:
    """One of a folder kind's further files is linted along with the rules that it works on."""
    kind = kind_of(puzzle)
    if not (file := kind.file(name)) or (own := SourceReader(puzzle.encoding).read([file]))[0].released:
        return Outcome()
    reads = {"picture.lp": (("draw", 1), ("play", 3)), "generate.lp": (("keep", 1), ("offer", 1))}.get(
        name, ()
    )
    joined = replace(program, sources=program.sources + own, schema=program.schema._replace(also_reads=reads))
    if name == "generate.lp" and kind.generator:
        size = (("size", str(kind.generator.usual_size)),) * has_constant(joined.sources, "size")
        joined = replace(joined, facts="", constants=size)
    outcome = run(limits, tasks.findings, joined)
    names = {source.name for source in own}
    return replace(outcome, reports=[each for each in outcome.reports if each.file in names])


def warn_of_findings(puzzle: Puzzle, program: Program, limits: Limits, name: str) -> None:
    for finding in _findings_in(name, puzzle, program, limits).reports:
        warn(str(finding))
