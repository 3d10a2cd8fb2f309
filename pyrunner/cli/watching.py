"""`solve --watch`."""

import os
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import watchfiles

from pyrunner.api.common.options import limits_of, program_of
from pyrunner.api.diff import Diff, compare
from pyrunner.api.solve import solve_program
from pyrunner.base.errors import PuzzleError, PyrunnerError
from pyrunner.cli.output import complain, say, say_json, show
from pyrunner.cli.request import Request
from pyrunner.engine.process import Limits
from pyrunner.kinds.kind import Puzzle
from pyrunner.kinds.registry import kind_of
from pyrunner.program.program import Program
from pyrunner.program.reader import SourceReader

_COMPARING_SECONDS = 5
_MOST_LISTED = 1000
_BEFORE = "the last save that ran"

Stamps = dict[Path, tuple[int, int] | None]


@dataclass(frozen=True)
class _Run:
    puzzle: Puzzle
    program: Program


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class Watcher:
    def __init__(self, request: Request, targets: Sequence[str], first: bool, every: bool) -> None:
        if first and every:
            raise PuzzleError("--first and --all ask for different things. Give one of them.")
        self._request = request
        self._targets = targets
        self._most = 1 if first else 0 if every else 2
        self._last: _Run | None = None
        self._stamps: Stamps = {}

    def run(self) -> None:
        """Goes on until Ctrl-C."""
        limits_of(self._request.options)
        while True:
            try:
                self._solve()
            except PyrunnerError as error:
                if not self._stamps:
                    raise  # No file could mend it.
                complain(f"error: {error}")
            complain(f"\nWatching {', '.join(sorted({path.name for path in self._stamps}))}. Ctrl-C stops.")
            self._wait_for_a_save()
            complain(f"\n--- {time.strftime('%H:%M:%S')} ---")

    def _solve(self) -> None:
        reader = SourceReader(self._request.values.get("encoding"))
        try:
            puzzle = self._request.load(self._targets)
            current = _Run(puzzle, program_of(puzzle, self._request.options, reader))
        finally:
            # Taken before solving, so that a save made meanwhile is not missed.
            self._stamps = {
                path: _stamp(path) for path in (*self._stamps, *self._request.opened, *reader.paths)
            }
        with self._request.working() as options:
            limits = limits_of(options)
            solution = solve_program(puzzle, current.program, self._most, limits)
        if not self._request.as_json:
            show(solution, as_json=False)
        changes = None
        if solution.status != "unknown":
            last, self._last = self._last, current
            changes = last and _changes(
                current, last, replace(limits, seconds=_COMPARING_SECONDS, progress=None)
            )
        if self._request.as_json:
            data = changes.to_json() if isinstance(changes, Diff) else {}
            say_json({**solution.to_json(), "changes": changes and {**data, "text": str(changes)}})
        elif changes:
            say(f"\n{changes}")

    def _wait_for_a_save(self) -> None:
        # Folders are watched, because many editors save by replacing the file. The timeout covers
        # folders that do not exist yet, and file systems that send no events.
        folders = {Path(os.path.realpath(path)).parent for path in self._stamps}
        folders = {folder for folder in folders if folder.is_dir()} or {Path.cwd()}
        for _ in watchfiles.watch(
            *folders, watch_filter=None, recursive=False, rust_timeout=500, yield_on_timeout=True
        ):
            if any(_stamp(path) != stamp for path, stamp in self._stamps.items()):
                return


def _changes(new: _Run, old: _Run, limits: Limits) -> Diff | str:
    if new.program.facts == old.program.facts:
        return compare(new.puzzle, replace(new.program, quiet=True), old.program, _BEFORE, limits)
    # New data may number its passages afresh, so answers are matched by how they read.
    listed = []
    for run in (new, old):
        solution = solve_program(run.puzzle, replace(run.program, quiet=True), _MOST_LISTED, limits)
        if not solution.complete:
            return "The puzzle changed, and has too many answers to compare."
        listed.append(
            ["\n  ".join(kind_of(run.puzzle).brief(run.puzzle, answer)) for answer in solution.answers]
        )
    gained, lost = (
        [each for each in ours if each not in theirs] for ours, theirs in (listed, reversed(listed))
    )
    lines = [f"Against {_BEFORE}: {len(gained):,} gained, {len(lost):,} lost."]
    for title, answers in (("Gained", gained), ("Lost", lost)):
        lines += [f"{title}: {answer}" for answer in answers[:5]]
    return "\n".join(lines)
