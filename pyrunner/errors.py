"""The one family of exceptions that pyrunner raises, and its warnings."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from pyrunner.language.characters import printable
from pyrunner.language.messages import gettext
from pyrunner.language.voice import language

_collected: ContextVar[list[str] | None] = ContextVar("warnings", default=None)


class PyrunnerError(Exception):
    """Anything that pyrunner refuses or cannot finish. The message says where, why and what to do."""

    def __init__(self, /, *args: object, **kwargs: object) -> None:
        super().__init__(*args, **kwargs)
        self._language = language()


class PuzzleError(PyrunnerError):
    """A puzzle, an answer or an option cannot be used as it stands."""


class SeveralPuzzles(PuzzleError):
    """A file holds a puzzle on each line. `puzzles` has them by the numbers of their lines."""

    def __init__(self, message: str, puzzles: "dict[int, Any] | None" = None) -> None:
        super().__init__(message)
        self.puzzles = puzzles or {}


class RulesError(PyrunnerError):
    """A rule file has a mistake. `file` and `line` give its place, where it has one."""

    def __init__(self, message: str, file: str | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.file = file
        self.line = line


class LimitError(PyrunnerError):
    """The time or memory limit ended the work before there was any result."""


class EngineError(PyrunnerError):
    """The solver's process could not start, or crashed."""


def warn(message: str) -> None:
    """Log to the `pyrunner` logger, which prints to standard error unless the caller says otherwise."""
    if (collected := _collected.get()) is not None:
        collected.append(printable(message, keep="\n"))
        return
    import logging

    logging.getLogger("pyrunner").warning(
        gettext("warning: {message}", message=printable(message, keep="\n"))
    )


@contextmanager
def collecting_warnings() -> Iterator[list[str]]:
    """The warnings of the work inside go into the list, and not to the logger."""
    token = _collected.set(found := list[str]())
    try:
        yield found
    finally:
        _collected.reset(token)
