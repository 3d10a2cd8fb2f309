"""Reading a puzzle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pyrunner.base.files import File
from pyrunner.kinds.examples import examples
from pyrunner.kinds.kind import Puzzle
from pyrunner.kinds.loading import SUFFIXES, read_puzzle
from pyrunner.kinds.registry import KINDS

OVERRIDES = {each.key: each for kind in KINDS.values() for each in kind.format.overrides}


def load(
    puzzle: File,
    *more: File,
    encoding: str | None = None,
    start: str | int | None = None,
    goal: str | int | None = None,
    need: Mapping[str, int | str] | None = None,
    visit: str | Sequence[str | int] | None = None,
) -> Puzzle:
    """Read a bundled puzzle, a puzzle file, a kind and a file, or one or more .lp files.

    `start`, `goal`, `need` and `visit` override a maze's own.
    """
    overrides = {"start": start, "goal": goal, "need": need, "visit": visit}
    return read_puzzle([puzzle, *more], encoding, overrides, set())


def as_puzzle(puzzle: Puzzle | File) -> Puzzle:
    return puzzle if isinstance(puzzle, Puzzle) else load(puzzle)


@dataclass
class Loader:
    """Loads as `load` does, with the same settings each time."""

    encoding: str | None = None
    overrides: Mapping[str, Any] = field(default_factory=dict)
    opened: set[Path] = field(default_factory=set)
    """Every file that it has tried to read."""

    def load(self, targets: Sequence[File]) -> Puzzle:
        return read_puzzle(targets, self.encoding, self.overrides, self.opened)


def bundled_names() -> list[str]:
    return list(examples())


def is_puzzle_file(word: str) -> bool:
    return Path(word).suffix.lower() in SUFFIXES
