"""Asks a kind's rules what a grid can hold. That settles how a grid's text is read."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from pyrunner.limits import Limits
from pyrunner.puzzles.standard.model import Grid, StandardPuzzle, atoms_of
from pyrunner.rules.boards import Fit
from pyrunner.rules.program import Program
from pyrunner.rules.source import Source
from pyrunner.rules.terms import function, term
from pyrunner.runner.calls import call, run
from pyrunner.solver import tasks

Shape = tuple[int, int]

_PLACES_TRIED = 4


class Referee(Protocol):
    @property
    def shape(self) -> Shape:
        """The rows and columns that the grid must have, or 0 for what is not known."""

    @property
    def knows_every_cell(self) -> bool:
        """Whether the kind lists the forms that a cell can have."""

    def unusable(self, values: Collection[str], shape: Shape) -> set[str]:
        """Those that no cell of such a grid can hold."""

    def fit(self, grid: Grid) -> Fit: ...

    def own_faults(self) -> list[str]:
        """Likely mistakes in the rules, which may be to blame and not the grid."""


class GridSource(NamedTuple):
    """What is known of a grid, besides its text."""

    place_of: Callable[[int], str]
    """Names a line by its index."""
    blank: Collection[str]
    referee: Referee


@dataclass(frozen=True)
class RulesReferee:
    puzzle: StandardPuzzle
    """With all that is read so far."""
    is_for_regions: bool
    sources: Callable[[], tuple[Source, ...]]
    """Most grids have just one reading, and then the rules need not be read."""

    @property
    def shape(self) -> Shape:
        return self.puzzle.shape

    @property
    def knows_every_cell(self) -> bool:
        return bool(self.puzzle._kind.cell_forms) and not self.is_for_regions

    def unusable(self, values: Collection[str], shape: Shape) -> set[str]:
        if self.is_for_regions or not values:
            return set()
        if self.knows_every_cell:
            return {each for each in values if not self.puzzle._kind.values_of(each)}
        cells = [(row, column) for row in range(1, shape[0] + 1) for column in range(1, shape[1] + 1)]
        places = cells[len(cells) // 3 :][:_PLACES_TRIED]
        # Beside a 1, a value shows whether it is outside what can be chosen.
        clues = tuple(function("clue", *at, term(value)) for value in sorted({*values, "1"}) for at in places)
        found = call(Limits(), tasks.unusable_values, self._program(replace(self.puzzle, shape=shape)), clues)
        return {value for value in values if term(value) in found}

    def fit(self, grid: Grid) -> Fit:
        bare = replace(self.puzzle, shape=grid.shape)
        whole = replace(bare, regions=grid) if self.is_for_regions else replace(bare, grid=grid)
        held = set(atoms_of(bare))
        cells = tuple(atom for atom in atoms_of(whole) if atom not in held)
        fit = call(Limits(), tasks.fit, self._program(whole), self._program(bare), cells)
        words = {value for *_, value in grid.cells() if not value.isdecimal()}
        return Fit.STRAY_VALUE if fit > Fit.STRAY_VALUE and self.unusable(words, grid.shape) else fit

    def own_faults(self) -> list[str]:
        return list(map(str, run(Limits(), tasks.findings, self._program(self.puzzle)).reports))

    def _program(self, puzzle: StandardPuzzle) -> Program:
        facts = "".join(f"{line}\n" for line in puzzle._kind.facts(puzzle))
        return Program(self.sources(), facts, puzzle._kind.schema, quiet=True)


class AnswerReferee(NamedTuple):
    """For a grid that was filled in."""

    shape: Shape
    values: Collection[str] | None
    """None if a cell can hold any name."""
    knows_every_cell: bool = False

    def unusable(self, values: Collection[str], shape: Shape) -> set[str]:
        return set() if self.values is None else set(values).difference(self.values)

    def fit(self, grid: Grid) -> Fit:
        return Fit.ONE_ANSWER if grid.shape == self.shape else Fit.WRONG_SHAPE

    def own_faults(self) -> list[str]:
        return []
