"""The reader that a kind has unless its kind.toml names another: grids, lists, clues and facts."""

from collections.abc import Iterable, Sequence
from functools import cached_property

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
from pyrunner.rules.terms import Term


class StandardKind(FolderKind[StandardPuzzle]):
    """Its modules are imported on first use, since the newspaper's puzzles need none of them."""

    keys = STANDARD_KEYS
    endings = GRIDS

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
        inputs = tuple(dict.fromkeys((*INPUTS, *(each.signature for each in sentences))))
        return Schema(inputs=inputs, in_cells=("clue", 3))

    def facts(self, puzzle: StandardPuzzle) -> Iterable[str]:
        return (f"{atom}." for atom in atoms_of(puzzle))

    def fact_files(self, puzzle: StandardPuzzle) -> Sequence[File]:
        return puzzle.stated

    def quotes(self, puzzle: StandardPuzzle) -> Iterable[tuple[Term, str]]:
        return ((clue.atom, clue.words) for clue in puzzle.clues)

    def story_for(self, puzzle: StandardPuzzle) -> str:
        rows, columns = puzzle.shape
        return super().story_for(puzzle).replace("{rows}", str(rows)).replace("{columns}", str(columns))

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
