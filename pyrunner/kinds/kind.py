"""What every kind of puzzle provides. None of it solves anything: that is the rules' job."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from pyrunner.base.files import File
from pyrunner.base.text import listing, printable
from pyrunner.kinds.document import Origin, Table
from pyrunner.program.program import Atoms, Deduction, Literal, Signature, Task, Typed

if TYPE_CHECKING:
    from random import Random


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A puzzle's data. Its rule files are read afresh each time that it is solved."""

    kind: ClassVar[str]
    name: str = "puzzle"
    title: str = ""
    story: str = ""
    main_rules: Path | None = field(default=None, repr=False)
    rule_files: tuple[File, ...] = field(default=(), repr=False)
    encoding: str | None = field(default=None, repr=False)

    def _repr_svg_(self) -> str | None:
        from pyrunner.kinds.registry import kind_of

        return kind_of(self).picture(self, None)


@dataclass(frozen=True)
class Answer:
    def to_json(self) -> dict[str, Any]:
        return {each.name: plain_data(getattr(self, each.name)) for each in fields(self)}


def plain_data(value: Any) -> Any:
    if isinstance(value, tuple):
        return [plain_data(each) for each in value]
    if isinstance(value, Mapping):
        return dict(value)
    return value.to_json() if hasattr(value, "to_json") else value


def state_atoms(literals: Sequence[Literal]) -> str:
    clauses = []
    for value, one, many in ((True, "holds", "hold"), (False, "is false", "are false")):
        if atoms := [printable(atom) for atom, holds in literals if holds == value]:
            clauses.append(f"{listing(atoms, most=40)} {one if len(atoms) == 1 else many}")
    return ", and ".join(clauses)


Data = dict[str, Any]
"""What a puzzle file holds."""
Solve = Callable[[Data, int], Sequence[Any]]
"""Gives up to so many answers, by the rules in force."""

P = TypeVar("P", bound=Puzzle)
A = TypeVar("A", bound=Answer)


class Kind(ABC, Generic[P, A]):
    name: ClassVar[str]
    keys: ClassVar[tuple[str, ...]] = ()
    """The keys of its puzzle files, besides those that every kind takes."""
    overrides: ClassVar[tuple[str, ...]] = ()
    """The keys that an option can override."""
    suffixes: ClassVar[tuple[str, ...]] = ()
    """The endings of file formats that only this kind has."""
    main_rules: ClassVar[str | None] = None
    shows: ClassVar[tuple[Signature, ...] | None] = None
    inputs: ClassVar[tuple[Signature, ...]] = ()
    vocabulary: ClassVar[tuple[str, ...]] = ()
    about: ClassVar[tuple[tuple[Signature, str], ...]] = ()
    """These four are as in Program."""
    conveniences: ClassVar[tuple[str, ...]] = ()
    """Predicates that the released rules derive only for users' rules to read."""
    starter: ClassVar[str]
    """The bundled puzzle that `init` copies."""
    tells_what_is_certain: ClassVar[bool] = False

    # --- file -> puzzle -> facts ---

    @abstractmethod
    def read(self, table: Table, origin: Origin) -> P:
        """The puzzle in a TOML or JSON file."""

    def read_own_format(self, text: str, origin: Origin) -> P:
        raise NotImplementedError

    def facts(self, puzzle: P) -> Iterable[str]:
        return ()

    def addons(self, puzzle: P) -> list[str]:
        """The files under asp/addons that this puzzle needs."""
        return []

    def also_shows(self, puzzle: P) -> tuple[Signature, ...]:
        return ()

    def proposer(self, puzzle: P) -> Task | None:
        """A source of Proposals, for a puzzle that may be too large to search whole."""
        return None

    def quick_count(self, puzzle: P) -> Task | None:
        """A count of the answers under the released rules, without them, if that can be had."""
        return None

    # --- answer sets -> answers -> words ---

    @abstractmethod
    def answers(self, puzzle: P, answer_sets: Iterable[Atoms]) -> list[A]:
        """The answers, sorted."""

    @abstractmethod
    def headline(self, puzzle: P, answer: A) -> str:
        """The answer to the puzzle's question, in a few words."""

    @abstractmethod
    def details(self, puzzle: P, answer: A) -> Sequence[str]: ...

    def brief(self, puzzle: P, answer: A) -> Sequence[str]:
        """An answer in a line or a few, for lists of them."""
        return [f"{self.headline(puzzle, answer)}."]

    def picture(self, puzzle: P, answer: A | None) -> str | None:
        """SVG, if the kind has a picture."""
        return None

    def certainty(self, puzzle: P, agreed: Mapping[str, bool | None]) -> Answer:
        """What all the answers agree on, for a kind that tells what is certain."""
        raise NotImplementedError

    # --- for the tutor ---

    @abstractmethod
    def read_typed(self, puzzle: P, text: str, is_whole: bool) -> Typed:
        """An answer as a person typed it, or just the start of one."""

    def state(self, puzzle: P, literals: Sequence[Literal]) -> str:
        """The literals as a clause that can stand in the middle of a sentence."""
        return state_atoms(literals)

    def word_step(self, puzzle: P, deduction: Deduction) -> str | None:
        """Better words than its label gives, for a step by one instance of a released rule."""
        return None

    # --- for the classroom ---

    usual_story: ClassVar[str] = ""
    """What a worksheet says of a puzzle that has no story."""
    sizes: ClassVar[Sequence[int]] = ()
    usual_size: ClassVar[int] = 0
    levels: ClassVar[tuple[int, ...]] = ()
    """The most effort that an easy puzzle takes, and a medium one."""

    def generate(self, rng: "Random", size: int, clues: str | None, solve: Solve) -> Iterable[Data]:
        """One try: puzzles with exactly one answer, each easier than the one before. There may be none."""
        return ()

    def trials(self) -> Iterable[Data]:
        """Tiny puzzles to grade rules on, the smallest first."""
        return ()

    def describe(self, puzzle: P) -> str:
        """A small puzzle, in a sentence or two."""
        return ""
