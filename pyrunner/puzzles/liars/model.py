"""A row of people, and who among them lies."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from boltons.dictutils import FrozenDict

from pyrunner.language.grammar import listing, name_of
from pyrunner.language.messages import gettext
from pyrunner.puzzles.kind import Answer, Puzzle
from pyrunner.results import Worded
from pyrunner.rules.terms import Atoms, name_in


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

    def with_added(self, facts: Atoms) -> "Row":
        """With the people, and the ways of facing, that rules add."""
        if not facts:
            return self
        added = [
            (atom.name, name, atom.arguments[-1]) for atom in facts if (name := name_in(atom.arguments[0]))
        ]
        places = {name: last.number or 0 for predicate, name, last in added if predicate == "position"}
        newcomers = sorted(
            (name for predicate, name, _ in added if predicate == "person"),
            key=lambda each: places.get(each, 0),
        )
        faces = {name: str(last) for predicate, name, last in added if predicate == "faces"}
        return replace(self, people=(*self.people, *newcomers), faces=FrozenDict({**faces, **self.faces}))


@dataclass(frozen=True)
class LiarsAnswer(Answer):
    liars: tuple[str, ...]
    honest: tuple[str, ...]
    other_atoms: tuple[str, ...] = ()


@dataclass(frozen=True)
class Certainty(Answer, Worded):
    """Who is the same in every answer, and who is open."""

    liars: tuple[str, ...]
    honest: tuple[str, ...]
    open: tuple[str, ...]

    def __str__(self) -> str:
        liars, honest, undecided = (
            listing(map(name_of, people)) or gettext("nobody")
            for people in (self.liars, self.honest, self.open)
        )
        return gettext(
            "Certainly lying: {liars}.\nCertainly honest: {honest}.\nOpen: {open}.",
            liars=liars,
            honest=honest,
            open=undecided,
        )
