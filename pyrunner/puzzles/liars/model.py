"""A row of people, and who among them lies."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from boltons.dictutils import FrozenDict

from pyrunner.language.characters import printable
from pyrunner.language.english import listing
from pyrunner.puzzles.kind import Answer, Puzzle

SIDE = re.compile(r"(?i)\bmy (?:immediate )?(?:left|right)\b")


@dataclass(frozen=True)
class Claim:
    """A sentence or a part of one. `form` is the ending of its claim_ predicate in speech.lp."""

    form: str
    parts: tuple["Claim", ...] = ()
    person: str | None = None
    bounds: tuple[int, ...] = ()
    depth: int = field(default=0, compare=False)


class Remark(NamedTuple):
    speaker: str
    words: str
    claim: Claim


@dataclass(frozen=True, kw_only=True)
class Row(Puzzle):
    people: tuple[str, ...]
    faces: Mapping[str, str] = field(default_factory=FrozenDict, repr=False)
    statements: tuple[Remark, ...] = field(default=(), repr=False)

    @property
    def is_ordered(self) -> bool:
        """Whether it matters who stands where."""
        return bool(self.faces) or any(SIDE.search(each.words) for each in self.statements)


@dataclass(frozen=True)
class LiarsAnswer(Answer):
    liars: tuple[str, ...]
    honest: tuple[str, ...]
    other_atoms: tuple[str, ...] = ()

    def _order(self) -> tuple[Any, ...]:
        return self.liars, self.other_atoms


@dataclass(frozen=True)
class Certainty(Answer):
    """Who is the same in every answer, and who is open."""

    liars: tuple[str, ...]
    honest: tuple[str, ...]
    open: tuple[str, ...]

    def __str__(self) -> str:
        groups = {"Certainly lying": self.liars, "Certainly honest": self.honest, "Open": self.open}
        return "\n".join(
            f"{title}: {listing(map(printable, people)) or 'nobody'}." for title, people in groups.items()
        )
