"""The reader that a kind has unless its kind.toml names another: grids, lists, clues and facts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from pyrunner.files.reading import File
from pyrunner.limits import Limits
from pyrunner.puzzles.examples import GRIDS, STANDARD_KEYS
from pyrunner.puzzles.folders import FolderKind
from pyrunner.puzzles.formats.tables import Origin, Table
from pyrunner.puzzles.kind import Givens, PlainAnswer
from pyrunner.puzzles.standard.model import INPUTS, StandardPuzzle, atoms_of
from pyrunner.rules.atom_sentences import sentences_of
from pyrunner.rules.program import Program, Schema
from pyrunner.rules.reports import RuleSheet
from pyrunner.rules.source_reader import SourceReader
from pyrunner.rules.terms import Atoms, Term, spoken, term

if TYPE_CHECKING:
    from pyrunner.puzzles.standard.cell_forms import CellForm
    from pyrunner.puzzles.standard.own_keys import OwnKey


@dataclass(frozen=True)
class StandardKind(FolderKind[StandardPuzzle]):
    """Its modules are imported on first use, since the newspaper's puzzles need none of them."""

    folder: Path = Path()
    own_keys: "tuple[OwnKey, ...]" = ()
    cell_forms: "tuple[CellForm, ...]" = ()

    keys = STANDARD_KEYS
    endings = GRIDS

    @property
    def all_keys(self) -> tuple[str, ...]:
        return (*(each.name for each in self.own_keys), *self.keys)

    def with_forms(self, settings: Table) -> Self:
        kind = self
        if keys := settings.get("keys"):
            from pyrunner.puzzles.standard.own_keys import own_keys

            kind = replace(kind, own_keys=own_keys(keys, f"{settings.place}: keys"))
        if cells := settings.get("cells"):
            from pyrunner.puzzles.standard.cell_forms import cell_forms

            kind = replace(kind, cell_forms=cell_forms(cells, f"{settings.place}: cells"))
        return kind

    def values_of(self, cell: str) -> list[Term]:
        """Each that the cell could stand for."""
        if not self.cell_forms:
            return [term(cell)]
        return list(dict.fromkeys(filter(None, (each.value_of(cell) for each in self.cell_forms))))

    def spelling_of(self, value: Term) -> str:
        return next(filter(None, (each.spelling_of(value) for each in self.cell_forms)), spoken(value))

    def read_keys(self, table: Table, origin: Origin) -> StandardPuzzle:
        from pyrunner.puzzles.standard.reading import read_keys

        return read_keys(self, table, origin)

    def read_text(self, text: str, origin: Origin) -> StandardPuzzle:
        from pyrunner.puzzles.standard.reading import read_grid_file

        return read_grid_file(self, text, origin)

    def check_data(self, puzzle: StandardPuzzle, program: Program, limits: Limits, has_answer: bool) -> None:
        from pyrunner.puzzles.standard.data_checks import check_puzzle

        check_puzzle(puzzle, program, limits, has_answer)

    @cached_property
    def schema(self) -> Schema:
        """Any atom that has a sentence can be a clue."""
        sentences = sentences_of(SourceReader().read([self.folder / "rules.lp"], is_of_the_kind=True)).all
        own = (signature for key in self.own_keys for signature in key.signatures)
        inputs = tuple(dict.fromkeys((*INPUTS, *own, *(each.signature for each in sentences))))
        words = [word for form in self.cell_forms for word in re.findall(r"\b[a-z]\w*", str(form.value))]
        words += (choice for key in self.own_keys for choice in key.choices)
        return Schema(inputs=inputs, vocabulary=tuple(dict.fromkeys(words)), in_cells=("clue", 3))

    def facts(self, puzzle: StandardPuzzle) -> Iterable[str]:
        return (f"{atom}." for atom in atoms_of(puzzle))

    def fact_files(self, puzzle: StandardPuzzle) -> Sequence[File]:
        return puzzle.stated

    def quotes(self, puzzle: StandardPuzzle) -> Iterable[tuple[Term, str]]:
        return ((clue.atom, clue.words) for clue in puzzle.clues)

    def to_search(self, puzzle: StandardPuzzle, program: Program, most: int = 0) -> Program:
        from pyrunner.puzzles.standard.shortcuts import with_inside

        return with_inside(puzzle, program)

    @property
    def story_fields(self) -> tuple[str, ...]:
        return ("rows", "columns", *(each.name for each in self.own_keys))

    def story_values(self, puzzle: StandardPuzzle) -> Mapping[str, str]:
        from pyrunner.puzzles.standard.wording import story_values

        return story_values(puzzle)

    def facts_named(self, puzzle: StandardPuzzle, words: str) -> Atoms:
        return tuple(atom for key, atoms in puzzle.own.items() if f"{{{key}}}" in words for atom in atoms)

    def full(self, puzzle: StandardPuzzle, answer: PlainAnswer) -> Sequence[str]:
        from pyrunner.puzzles.standard.wording import full

        return full(puzzle, answer)

    def brief(self, puzzle: StandardPuzzle, answer: PlainAnswer) -> Sequence[str]:
        """The first line is empty, since it follows a heading and a grid must stay in line."""
        return ["", *self.full(puzzle, answer)[1:]]

    def caption(self, puzzle: StandardPuzzle, answer: PlainAnswer) -> Sequence[str]:
        from pyrunner.puzzles.standard.wording import caption

        return caption(puzzle, answer)

    def givens(self, puzzle: StandardPuzzle, sheet: RuleSheet) -> Givens:
        from pyrunner.puzzles.standard.wording import givens

        return givens(puzzle, sheet)
