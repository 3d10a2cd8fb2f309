"""A puzzle of grids, lists, clues and facts, and the atoms that it becomes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from boltons.dictutils import FrozenDict

from pyrunner.files.reading import File
from pyrunner.puzzles.kind import Puzzle
from pyrunner.rules.terms import Atoms, Term, function, term

if TYPE_CHECKING:
    from pyrunner.puzzles.standard import StandardKind


class Grid(NamedTuple):
    rows: tuple[tuple[str, ...], ...]
    """An empty cell is an empty string."""
    places: tuple[str, ...]
    """For each row, where it stands in its file."""

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    def cells(self) -> Iterator[tuple[int, int, str]]:
        """Those that are not empty, counted from 1."""
        for row, values in enumerate(self.rows, 1):
            yield from ((row, column, value) for column, value in enumerate(values, 1) if value)


class Clue(NamedTuple):
    words: str
    atom: Term


@dataclass(frozen=True, kw_only=True)
class StandardPuzzle(Puzzle):
    _kind: "StandardKind" = field(repr=False, compare=False)
    shape: tuple[int, int] = (0, 0)
    """Its rows and columns."""
    grid: Grid | None = field(default=None, repr=False)
    regions: Grid | None = field(default=None, repr=False)
    row_clues: tuple[tuple[str, ...], ...] = field(default=(), repr=False)
    column_clues: tuple[tuple[str, ...], ...] = field(default=(), repr=False)
    lists: Mapping[str, tuple[str, ...]] = field(default_factory=FrozenDict, repr=False)
    clues: tuple[Clue, ...] = field(default=(), repr=False)
    stated: tuple[File, ...] = field(default=(), repr=False)
    """Facts in ASP."""
    own: Mapping[str, Atoms] = field(default_factory=FrozenDict, repr=False)
    """For each key that its kind declares, the facts that it gives."""

    @property
    def equation(self) -> Atoms:
        keys = (each.name for each in self._kind.own_keys if each.innermost == "equation")
        return self.own.get(next(keys, ""), ())

    @property
    def listed(self) -> Atoms:
        return tuple(term(name) for names in self.lists.values() for name in names)


INPUTS = (
    ("row", 1),
    ("column", 1),
    ("clue", 3),
    ("region", 3),
    ("row_clue", 3),
    ("column_clue", 3),
    ("listed", 3),
)


def atoms_of(puzzle: StandardPuzzle) -> Iterator[Term]:
    for predicate, count in zip(("row", "column"), puzzle.shape, strict=True):
        yield from (function(predicate, number) for number in range(1, count + 1))
    for row, column, cell in puzzle.grid.cells() if puzzle.grid else ():
        yield from (function("clue", row, column, value) for value in puzzle._kind.values_of(cell))
    for row, column, name in puzzle.regions.cells() if puzzle.regions else ():
        yield function("region", row, column, term(name))
    for predicate, lines in (("row_clue", puzzle.row_clues), ("column_clue", puzzle.column_clues)):
        for number, line in enumerate(lines, 1):
            yield from (
                function(predicate, number, index, term(value)) for index, value in enumerate(line, 1)
            )
    for name, names in puzzle.lists.items():
        yield from (function("listed", term(name), index, term(each)) for index, each in enumerate(names, 1))
    yield from (atom for atoms in puzzle.own.values() for atom in atoms)
    yield from (clue.atom for clue in puzzle.clues)
