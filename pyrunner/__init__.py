"""State, solve and teach logic puzzles with Answer Set Programming.

The names in `__all__` are the whole public API. Each is imported on first use, to keep start-up short.
"""

import importlib
from typing import TYPE_CHECKING, Any

from pyrunner._version import __version__

if TYPE_CHECKING:
    from pyrunner.counting import Count, count
    from pyrunner.drawing import draw
    from pyrunner.errors import EngineError, LimitError, PuzzleError, PyrunnerError, RulesError
    from pyrunner.files import Text
    from pyrunner.kinds.base import Puzzle
    from pyrunner.kinds.liars.model import LiarsAnswer
    from pyrunner.kinds.maze.model import MazeAnswer
    from pyrunner.kinds.plain import PlainAnswer
    from pyrunner.loading import load
    from pyrunner.solving import Solution, facts, solve
    from pyrunner.tutor.checking import Check, check
    from pyrunner.tutor.diffing import Diff, diff
    from pyrunner.tutor.explaining import Explanation, Hint, explain, hint
    from pyrunner.tutor.grading import Grades, Submission, grade
    from pyrunner.tutor.linting import Finding, Lint, lint
    from pyrunner.tutor.reasons import Reason
    from pyrunner.tutor.steps import Case, Step

_HOMES = {
    "drawing": ("draw",),
    "errors": ("EngineError", "LimitError", "PuzzleError", "PyrunnerError", "RulesError"),
    "files": ("Text",),
    "kinds.base": ("Puzzle",),
    "kinds.liars.model": ("LiarsAnswer",),
    "kinds.maze.model": ("MazeAnswer",),
    "kinds.plain": ("PlainAnswer",),
    "loading": ("load",),
    "solving": ("Solution", "facts", "solve"),
    "counting": ("Count", "count"),
    "tutor.checking": ("Check", "check"),
    "tutor.explaining": ("Explanation", "Hint", "explain", "hint"),
    "tutor.steps": ("Case", "Step"),
    "tutor.diffing": ("Diff", "diff"),
    "tutor.grading": ("Grades", "Submission", "grade"),
    "tutor.linting": ("Finding", "Lint", "lint"),
    "tutor.reasons": ("Reason",),
}

__all__ = [
    "Case",
    "Check",
    "Count",
    "Diff",
    "EngineError",
    "Explanation",
    "Finding",
    "Grades",
    "Hint",
    "LiarsAnswer",
    "LimitError",
    "Lint",
    "MazeAnswer",
    "PlainAnswer",
    "Puzzle",
    "PuzzleError",
    "PyrunnerError",
    "Reason",
    "RulesError",
    "Solution",
    "Step",
    "Submission",
    "Text",
    "__version__",
    "check",
    "count",
    "diff",
    "draw",
    "explain",
    "facts",
    "grade",
    "hint",
    "lint",
    "load",
    "solve",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(importlib.import_module(f"pyrunner.{home}"), name)
        raise AttributeError(f"module 'pyrunner' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
