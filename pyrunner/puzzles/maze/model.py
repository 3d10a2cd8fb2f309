"""A maze's data, and its answers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from itertools import compress
from typing import Literal, NamedTuple

from boltons.dictutils import FrozenDict

from pyrunner.puzzles.kind import Answer, Puzzle
from pyrunner.rules.terms import Term

STEPS = "steps"

Amount = int | Decimal
Point = tuple[float, float]

NO_ITEMS: Mapping[str, Amount] = FrozenDict()


class Passage(NamedTuple):
    source: str
    target: str
    items: Mapping[str, Amount] = NO_ITEMS
    one_way: bool = False

    def other_end(self, junction: str) -> str:
        return self.target if junction == self.source else self.source


class Junction(NamedTuple):
    items: Mapping[str, Amount] = NO_ITEMS
    at: Point | None = None


class Need(NamedTuple):
    """What is asked of an item."""

    least: Amount | None = None
    most: Amount | None = None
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


@dataclass(eq=False, repr=False)
class Layout:
    """What a reader found, before the question is put to it."""

    passages: list[Passage] = field(default_factory=list)
    junctions: dict[str, Junction] = field(default_factory=dict)
    needs: dict[str, Need] = field(default_factory=dict)
    """Items that the format itself declares, such as a spreadsheet's columns."""
    start: str | None = None
    goals: tuple[str, ...] = ()
    drawing: Drawing | None = None

    def add(self, passage: Passage) -> None:
        self.passages.append(passage)
        for end in (passage.source, passage.target):
            if end not in self.junctions:
                self.junctions[end] = _BARE


_BARE = Junction()


@dataclass(frozen=True, kw_only=True)
class Maze(Puzzle):
    """Junctions and passages, and what a route through them must collect."""

    start: str
    goal: str
    passages: tuple[Passage, ...] = field(repr=False)
    junctions: Mapping[str, Junction] = field(repr=False)
    needs: Mapping[str, Need] = field(repr=False)
    visit: tuple[str, ...] = field(default=(), repr=False)
    drawing: Drawing | None = field(default=None, repr=False)
    added_ids: Mapping[int, Term] = field(default_factory=FrozenDict, repr=False)
    """The last passages may come from rules. For each, its number here and its Id there."""
    other_goals: tuple[str, ...] = field(default=(), repr=False)
    decimals: Mapping[str, int] = field(default_factory=FrozenDict, repr=False)
    """For each item with a fraction, the places by which the facts shift its amounts."""
    is_ordinary: bool = field(default=True, repr=False)
    """False if rules add something that a typed route cannot be judged against in its own terms."""

    @property
    def goals(self) -> tuple[str, ...]:
        return self.goal, *self.other_goals

    @cached_property
    def numbered(self) -> dict[int, Passage]:
        from_file = range(1, len(self.passages) - len(self.added_ids) + 1)
        return dict(zip((*from_file, *self.added_ids), self.passages, strict=True))

    def passage(self, number: int) -> Passage:
        return self.numbered[number]

    def amount(self, passage: Passage, item: str) -> Amount:
        return passage.items.get(item, int(item == STEPS))

    def in_facts(self, amount: Amount, item: str) -> int:
        return int(amount * 10 ** self.decimals.get(item, 0))

    def from_facts(self, number: int, item: str) -> Amount:
        return Decimal(number) / 10 ** self.decimals[item] if item in self.decimals else number

    @cached_property
    def usable(self) -> list[int]:
        return self.outside_dead_ends(())

    def outside_dead_ends(self, also_spared: Iterable[str]) -> list[int]:
        """The numbers of those passages. Most of a drawn maze is dead ends."""
        ends, spared = list(self.numbered.values()), {self.start, *self.goals, *self.visit, *also_spared}
        # With one passage left at a junction, the sum of its passages' indices names that one.
        count, total = dict.fromkeys(self.junctions, 0), dict.fromkeys(self.junctions, 0)
        for index, (source, target, _, _) in enumerate(ends):
            for name in (source, target):
                count[name] += 1
                total[name] += index
        is_usable = [True] * len(ends)
        for name in self.junctions:
            while count[name] == 1 and name not in spared:
                is_usable[index := total[name]], count[name] = False, 0
                name = ends[index].other_end(name)
                count[name] -= 1
                total[name] -= index
        return list(compress(self.numbered, is_usable))


@dataclass(frozen=True)
class MazeAnswer(Answer):
    """A route, or whatever edited rules have let through."""

    passages: tuple[int, ...]
    """The number of every passage chosen, in increasing order."""
    route: tuple[str, ...]
    """The junctions in walking order, for as far as there is just one way on."""
    route_passages: tuple[int, ...]
    items: Mapping[str, Amount]
    loops: tuple[tuple[str, ...], ...]
    is_route: bool
    """False when edited rules have let through something that is not just a route."""
    other_atoms: tuple[str, ...]
