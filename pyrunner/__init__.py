"""State, solve and teach logic puzzles with Answer Set Programming.

The names in `__all__` are the whole public API. Each is imported on first use, to keep start-up short.
"""

import importlib
from typing import TYPE_CHECKING, Any

from pyrunner._version import __version__

if TYPE_CHECKING:
    from pyrunner.api.check import Check, check
    from pyrunner.api.common.steps import Case, Step
    from pyrunner.api.count import Count, count
    from pyrunner.api.diff import Diff, diff
    from pyrunner.api.draw import draw
    from pyrunner.api.explain import Explanation, Hint, explain, hint
    from pyrunner.api.grade import Grades, Submission, grade
    from pyrunner.api.lint import Finding, Lint, lint
    from pyrunner.api.solve import Solution, facts, solve
    from pyrunner.base.errors import EngineError, LimitError, PuzzleError, PyrunnerError, RulesError
    from pyrunner.base.files import Text
    from pyrunner.kinds.kind import Puzzle
    from pyrunner.kinds.liars.model import LiarsAnswer
    from pyrunner.kinds.loading import load
    from pyrunner.kinds.maze.model import MazeAnswer
    from pyrunner.kinds.plain import PlainAnswer
    from pyrunner.program.reasons import Reason

_HOMES = {
    "api.draw": ("draw",),
    "base.errors": ("EngineError", "LimitError", "PuzzleError", "PyrunnerError", "RulesError"),
    "base.files": ("Text",),
    "kinds.kind": ("Puzzle",),
    "kinds.liars.model": ("LiarsAnswer",),
    "kinds.maze.model": ("MazeAnswer",),
    "kinds.plain": ("PlainAnswer",),
    "kinds.loading": ("load",),
    "api.solve": ("Solution", "facts", "solve"),
    "api.count": ("Count", "count"),
    "api.check": ("Check", "check"),
    "api.explain": ("Explanation", "Hint", "explain", "hint"),
    "api.common.steps": ("Case", "Step"),
    "api.diff": ("Diff", "diff"),
    "api.grade": ("Grades", "Submission", "grade"),
    "api.lint": ("Finding", "Lint", "lint"),
    "program.reasons": ("Reason",),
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
