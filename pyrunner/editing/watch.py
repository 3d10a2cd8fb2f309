"""Solving again after each save, and saying what the save changed."""

import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pyrunner.editing.diff import Diff, compare
from pyrunner.files.reading import File
from pyrunner.language.messages import Message, gettext, numeral
from pyrunner.limits import Limits
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.load import Loader
from pyrunner.puzzles.options import Options, limits_of, program_of
from pyrunner.results import Result
from pyrunner.rules.program import Program
from pyrunner.rules.source_reader import SourceReader
from pyrunner.solving.solve import Solution, most_wanted, solve_checked, solve_program

_COMPARING_SECONDS = 5
_MOST_LISTED = 1000
_POLL_SECONDS = 0.1
_BEFORE = Message("the last save that ran")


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


@dataclass(frozen=True)
class Update(Result):
    solution: Solution
    changes: Diff | str | None

    def to_json(self) -> dict[str, Any]:
        data = self.changes.to_json() if isinstance(self.changes, Diff) else {}
        return {**self.solution.to_json(), "changes": self.changes and {**data, "text": str(self.changes)}}


class Watcher:
    def __init__(self, loader: Loader, targets: Sequence[File], first: bool, every: bool) -> None:
        self._loader = loader
        self._targets = targets
        self._most = most_wanted(first, every)
        self._last: _Run | None = None
        self._stamps: dict[Path, tuple[int, int] | None] = {}

    @property
    def files(self) -> Collection[Path]:
        return [path for path, stamp in self._stamps.items() if stamp] or self._stamps.keys()

    def solve(self, options: Options) -> Update:
        limits, reader = limits_of(options), SourceReader(self._loader.encoding)
        try:
            puzzle = self._loader.load(self._targets)
            current = _Run(puzzle, program_of(puzzle, options, reader))
        finally:
            # Taken before solving, so that a save made meanwhile is not missed.
            self._stamps = {
                path: _stamp(path)
                for path in (*self._stamps, *self._loader.opened, *reader.paths, *reader.sought)
            }
        solution = solve_checked(puzzle, current.program, self._most, limits)
        if solution.status == "unknown":
            return Update(solution, None)
        last, self._last = self._last, current
        brief = replace(limits, seconds=_COMPARING_SECONDS)
        return Update(solution, _changes(current, last, brief) if last else None)

    def wait_for_a_save(self, give_up: Callable[[], bool]) -> bool:
        """Whether a save came."""
        # Looking at these few files also works for a folder that does not exist yet, and on network drives.
        seen = self._stamps
        while not give_up():
            time.sleep(_POLL_SECONDS)
            before, seen = seen, {path: _stamp(path) for path in self._stamps}
            # An editor may save in several steps, so the files must have come to rest.
            if seen == before and seen != self._stamps:
                return True
        return False


def _changes(new: _Run, old: _Run, limits: Limits) -> Diff | str:
    if new.program.facts == old.program.facts:
        return compare(new.puzzle, new.program._replace(quiet=True), old.program, _BEFORE(), limits)
    # New data may number its passages afresh, so answers are matched by how they read.
    listed = []
    for run in (new, old):
        solution = solve_program(run.puzzle, run.program._replace(quiet=True), _MOST_LISTED, limits)
        if not solution.complete:
            return gettext("The puzzle changed, and has too many answers to compare.")
        listed.append(
            ["\n  ".join(run.puzzle._kind.brief(solution.puzzle, answer)) for answer in solution.answers]
        )
    gained, lost = (
        [each for each in ours if each not in theirs] for ours, theirs in (listed, reversed(listed))
    )
    totals = gettext("{gained} gained, {lost} lost.", gained=numeral(len(gained)), lost=numeral(len(lost)))
    lines = [gettext("Against {against}: {totals}", against=_BEFORE(), totals=totals)]
    for title, answers in ((gettext("Gained"), gained), (gettext("Lost"), lost)):
        lines += [f"{title}: {answer}" for answer in answers[:5]]
    return "\n".join(lines)
