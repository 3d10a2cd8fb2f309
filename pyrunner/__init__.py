"""State, solve and teach logic puzzles with Answer Set Programming.

The names in `__all__` are the whole public API. Each is imported on first use, to keep start-up short.
"""

import importlib
from typing import TYPE_CHECKING, Any

from pyrunner._version import __version__

if TYPE_CHECKING:
    from pyrunner.api.check import Check, check
    from pyrunner.api.common.moves import Move
    from pyrunner.api.common.steps import Case, Step
    from pyrunner.api.count import Count, count
    from pyrunner.api.diff import Diff, diff
    from pyrunner.api.draw import draw
    from pyrunner.api.explain import Explanation, explain
    from pyrunner.api.facts import facts
    from pyrunner.api.generate import Generated, generate
    from pyrunner.api.grade.verdicts import Grades, Student, Submission, grade
    from pyrunner.api.hint import Hint, hint
    from pyrunner.api.learn import Course, Lesson, learn
    from pyrunner.api.lint import Lint, lint
    from pyrunner.api.load import load
    from pyrunner.api.pack import pack
    from pyrunner.api.solve import Solution, solve
    from pyrunner.api.worksheet.sheets import Worksheet, worksheet
    from pyrunner.base.errors import EngineError, LimitError, PuzzleError, PyrunnerError, RulesError
    from pyrunner.base.files import Text
    from pyrunner.kinds.kind import Puzzle
    from pyrunner.kinds.liars.model import LiarsAnswer
    from pyrunner.kinds.maze.model import MazeAnswer
    from pyrunner.kinds.plain.answers import PlainAnswer
    from pyrunner.program.reasons import Reason
    from pyrunner.program.reports import Finding
    from pyrunner.program.terms import Term

_HOMES = {
    "api.check": ("Check", "check"),
    "api.count": ("Count", "count"),
    "api.diff": ("Diff", "diff"),
    "api.draw": ("draw",),
    "api.explain": ("Explanation", "explain"),
    "api.facts": ("facts",),
    "api.generate": ("Generated", "generate"),
    "api.grade.verdicts": ("Grades", "Student", "Submission", "grade"),
    "api.hint": ("Hint", "hint"),
    "api.learn": ("Course", "Lesson", "learn"),
    "api.lint": ("Lint", "lint"),
    "api.load": ("load",),
    "api.pack": ("pack",),
    "api.solve": ("Solution", "solve"),
    "api.worksheet.sheets": ("Worksheet", "worksheet"),
    "api.common.moves": ("Move",),
    "api.common.steps": ("Case", "Step"),
    "base.errors": ("EngineError", "LimitError", "PuzzleError", "PyrunnerError", "RulesError"),
    "base.files": ("Text",),
    "kinds.kind": ("Puzzle",),
    "kinds.liars.model": ("LiarsAnswer",),
    "kinds.maze.model": ("MazeAnswer",),
    "kinds.plain.answers": ("PlainAnswer",),
    "program.reasons": ("Reason",),
    "program.reports": ("Finding",),
    "program.terms": ("Term",),
}

__all__ = [
    "Case",
    "Check",
    "Count",
    "Course",
    "Diff",
    "EngineError",
    "Explanation",
    "Finding",
    "Generated",
    "Grades",
    "Hint",
    "Lesson",
    "LiarsAnswer",
    "LimitError",
    "Lint",
    "MazeAnswer",
    "Move",
    "PlainAnswer",
    "Puzzle",
    "PuzzleError",
    "PyrunnerError",
    "Reason",
    "RulesError",
    "Solution",
    "Step",
    "Student",
    "Submission",
    "Term",
    "Text",
    "Worksheet",
    "__version__",
    "check",
    "count",
    "diff",
    "draw",
    "explain",
    "facts",
    "generate",
    "grade",
    "hint",
    "learn",
    "lint",
    "load",
    "pack",
    "solve",
    "worksheet",
]


def load_ipython_extension(shell: Any) -> None:
    """IPython calls this for `%load_ext pyrunner`."""
    shell.register_magic_function(
        importlib.import_module("pyrunner.cli.notebook").magic, "line_cell", "pyrunner"
    )


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(importlib.import_module(f"pyrunner.{home}"), name)
        raise AttributeError(f"module 'pyrunner' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
