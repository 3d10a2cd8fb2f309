"""The notebook cell that a command is running for, if there is one."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, NamedTuple

from pyrunner.base.files import Text


class Cell(NamedTuple):
    file: Text
    display: Callable[[Any, str], None]
    """Takes a result, and its text."""


running_cell: ContextVar[Cell | None] = ContextVar("cell", default=None)


def or_cell(value: Any) -> Any:
    """With the cell's text in place of its name."""
    if isinstance(value, tuple | list):
        return tuple(map(or_cell, value))
    return cell.file if (cell := running_cell.get()) and value == cell.file.name else value
