"""The kinds of puzzle, listed in one place."""

from typing import Any

from pyrunner.kinds.kind import Kind, Puzzle
from pyrunner.kinds.liars import LiarsKind
from pyrunner.kinds.maze import MazeKind
from pyrunner.kinds.plain import PlainKind

AnyKind = Kind[Any, Any]

KINDS: dict[str, AnyKind] = {kind.name: kind for kind in (MazeKind(), LiarsKind(), PlainKind())}


def kind_of(puzzle: Puzzle) -> AnyKind:
    return KINDS[puzzle.kind]
