"""What the solver reports about rule files themselves."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pyrunner.results import Result
from pyrunner.rules.terms import Atoms


@dataclass(frozen=True)
class Finding(Result):
    """A likely mistake in a rule file."""

    file: str
    line: int
    text: str
    _report: str = field(default="", repr=False, compare=False)
    _missing: str = field(default="", repr=False, compare=False)
    _meant: str = field(default="", repr=False, compare=False)
    _is_endless: bool = field(default=False, repr=False, compare=False)

    def __str__(self) -> str:
        return self._report


WHOLE = -2
"""The group that stands for the whole program."""


class GroundSize(NamedTuple):
    """How many ground rules one rule has given."""

    file: str
    line: int
    text: str
    group: int = -1
    rules: int = 0
    atoms: int = 0
    """Of the whole program so far."""
    is_complete: bool = False


class Mention(NamedTuple):
    """An atom as some rule has it."""

    name: str
    is_derived: bool
    arguments: tuple[Atoms | None, ...]
    """For each, the names that it can be. None if it can be a number, or has a variable."""
