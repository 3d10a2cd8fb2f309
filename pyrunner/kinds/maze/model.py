"""A maze's data, and its answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from boltons.dictutils import FrozenDict

from pyrunner.kinds.kind import Answer, Puzzle
from pyrunner.program.terms import Term

STEPS = "steps"
NO_ITEMS: Mapping[str, int] = FrozenDict()

Point = tuple[float, float]


class Passage(NamedTuple):
    source: str
    target: str
    items: Mapping[str, int] = NO_ITEMS
    one_way: bool = False

    def other_end(self, junction: str) -> str:
        return self.target if junction == self.source else self.source


class Junction(NamedTuple):
    items: Mapping[str, int] = NO_ITEMS
    at: Point | None = None


class Need(NamedTuple):
    """What is asked of an item."""

    least: int | None = None
    most: int | None = None
    aim: Literal["most", "fewest"] | None = None
    is_question: bool = False
    """Whether the puzzle asks how many there are."""

    @property
    def is_exact(self) -> bool:
        return self.least is not None and self.least == self.most

    @property
    def is_range(self) -> bool:
        return self.least != self.most


QUESTION = Need(is_question=True)


class Drawing(NamedTuple):
    """The text of a drawn maze, and the line and character at which each cell is drawn."""

    lines: tuple[str, ...]
    cells: Mapping[str, tuple[int, int]]
    is_blocks: bool


@dataclass
class Layout:
    """What a reader found, before the question is put to it."""

    passages: list[Passage] = field(default_factory=list)
    junctions: dict[str, Junction] = field(default_factory=dict)
    needs: dict[str, Need] = field(default_factory=dict)
    """Items that the format itself declares, such as a spreadsheet's columns."""
    start: str | None = None
    goal: str | None = None
    drawing: Drawing | None = None

    def add(self, passage: Passage) -> None:
        self.passages.append(passage)
        for end in (passage.source, passage.target):
            if end not in self.junctions:
                self.junctions[end] = _BARE


_BARE = Junction()


@dataclass(frozen=True, kw_only=True)
class Maze(Puzzle):
    start: str
    goal: str
    passages: tuple[Passage, ...] = field(repr=False)
    junctions: Mapping[str, Junction] = field(repr=False)
    needs: Mapping[str, Need] = field(repr=False)
    visit: tuple[str, ...] = field(default=(), repr=False)
    drawing: Drawing | None = field(default=None, repr=False)
    added_ids: Mapping[int, Term] = field(default_factory=FrozenDict, repr=False)
    """The last passages may come from rules. For each, its number here and its Id there."""

    @cached_property
    def numbered(self) -> dict[int, Passage]:
        from_file = range(1, len(self.passages) - len(self.added_ids) + 1)
        return dict(zip((*from_file, *self.added_ids), self.passages, strict=True))

    def passage(self, number: int) -> Passage:
        return self.numbered[number]

    def amount(self, passage: Passage, item: str) -> int:
        return passage.items.get(item, int(item == STEPS))


@dataclass(frozen=True)
class MazeAnswer(Answer):
    passages: tuple[int, ...]
    """The number of every passage chosen, in increasing order."""
    route: tuple[str, ...]
    """The junctions in walking order, for as far as there is just one way on."""
    route_passages: tuple[int, ...]
    items: Mapping[str, int]
    loops: tuple[tuple[str, ...], ...]
    is_route: bool
    """False when edited rules have let through something that is not just a route."""
    other_atoms: tuple[str, ...]

    def _order(self) -> tuple[Any, ...]:
        return self.passages, self.other_atoms
