"""Mistakes in rules that clingo accepts in silence."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Unpack

from pyrunner.errors import LimitError
from pyrunner.files.reading import File
from pyrunner.generating.bench import bench_for
from pyrunner.generating.rule_generator import generator_of
from pyrunner.language.messages import gettext, ngettext
from pyrunner.limits import Limits
from pyrunner.puzzles.examples import is_bundled
from pyrunner.puzzles.folder_lint import findings_in, story_findings
from pyrunner.puzzles.in_force import check_data, for_the_tutor
from pyrunner.puzzles.kind import Puzzle, with_setting
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.options import Options, limited, limits_of, stated_program
from pyrunner.puzzles.programs import with_least_value
from pyrunner.results import Worded
from pyrunner.rules.boards import NoBoardError
from pyrunner.rules.findings import Finding
from pyrunner.rules.program import Program
from pyrunner.rules.reports import Effort
from pyrunner.runner.calls import call, run
from pyrunner.solver import tasks
from pyrunner.solving.solve import solve_checked

_TRIAL_SECONDS = 3


@dataclass(frozen=True)
class Lint(Worded):
    findings: tuple[Finding, ...]
    limit: str | None = None

    def __str__(self) -> str:
        if not self.findings:
            total = gettext("No findings so far.") if self.limit else gettext("No findings.")
        elif self.limit:
            total = ngettext("{count} finding so far.", "{count} findings so far.", len(self.findings))
        else:
            total = ngettext("{count} finding.", "{count} findings.", len(self.findings))
        return "\n\n".join([*map(str, self.findings), total])


@limited
def lint(puzzle: Puzzle | File, **options: Unpack[Options]) -> Lint:
    """Look for likely mistakes in the rules in force, knowing the puzzle's facts, and in a kind's files."""
    puzzle, limits = as_puzzle(puzzle), limits_of(options)
    program, kind = stated_program(puzzle, options), puzzle._kind
    outcome = run(limits, tasks.findings, program)
    found, limit = {*outcome.reports, *story_findings(puzzle, program)}, outcome.limit
    for name in ("picture.lp", "generate.lp", "tuning.lp") if not limit else ():
        more = findings_in(name, puzzle, program, limits)
        found, limit = found.union(more.reports), limit or more.limit
    if kind.folder and not (found or limit) and not (kind.usual_rules and is_bundled(kind.folder)):
        _try_files(puzzle, program, options, limits)
    elif not kind.folder or kind.usual_rules:
        check_data(puzzle, program, limits)
    return Lint(tuple(sorted(found, key=lambda each: (each.file, each.line, each.text))), limit)


def _try_files(puzzle: Puzzle, program: Program, options: Options, limits: Limits) -> None:
    """A wrong mark, a wrong clue to offer, or a false technique shows only when the file is run."""
    quiet, kind = program._replace(quiet=True, least=""), puzzle._kind
    brief = replace(limits, seconds=min(limits.seconds, _TRIAL_SECONDS))
    for answer in (None, *solve_checked(puzzle, quiet, 1, brief).answers):
        kind.picture(with_setting(puzzle, quiet, limits), answer)
    if kind.file("techniques.lp") and not is_bundled(kind.folder or Path()):
        with suppress(LimitError):
            tried = program._replace(quiet=False)
            call(
                brief,
                tasks.hardest_move,
                for_the_tutor(puzzle, with_least_value(tried, brief), brief),
                Effort.CASE,
            )
    if (
        kind.file("generate.lp")
        and not is_bundled(kind.folder or Path())
        and (generator := generator_of(kind))
    ):
        with suppress(LimitError, NoBoardError):
            drafts = generator.make(Random(0), generator.usual_size, "", bench_for(kind, options, brief))
            next(iter(drafts), None)
