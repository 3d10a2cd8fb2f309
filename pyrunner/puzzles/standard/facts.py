"""A folder kind's puzzle as facts."""

from collections.abc import Iterator, Sequence

from pyrunner.files.reading import File
from pyrunner.puzzles.standard.model import Folder, FolderPuzzle
from pyrunner.rules.atom_sentences import sentences_of
from pyrunner.rules.program import Schema
from pyrunner.rules.source_reader import SourceReader
from pyrunner.rules.terms import Term, function, term

INPUTS = (
    ("row", 1),
    ("column", 1),
    ("clue", 3),
    ("region", 3),
    ("row_clue", 3),
    ("column_clue", 3),
    ("listed", 3),
)


def schema(folder: Folder) -> Schema:
    """Any atom that has a sentence can be a clue."""
    sentences = sentences_of(SourceReader().read([folder.path / "rules.lp"])).all
    inputs = tuple(dict.fromkeys((*INPUTS, *(each.signature for each in sentences))))
    return Schema(inputs=inputs, in_cells=("clue", 3))


def atoms(puzzle: FolderPuzzle) -> Iterator[Term]:
    for predicate, count in zip(("row", "column"), puzzle.shape, strict=True):
        yield from (function(predicate, number) for number in range(1, count + 1))
    for predicate, grid in (("clue", puzzle.grid), ("region", puzzle.regions)):
        yield from (
            function(predicate, row, column, term(value))
            for row, column, value in (grid.cells() if grid else ())
        )
    for predicate, lines in (("row_clue", puzzle.row_clues), ("column_clue", puzzle.column_clues)):
        for number, line in enumerate(lines, 1):
            yield from (
                function(predicate, number, index, term(value)) for index, value in enumerate(line, 1)
            )
    for name, names in puzzle.lists.items():
        yield from (function("listed", term(name), index, term(each)) for index, each in enumerate(names, 1))
    yield from (clue.atom for clue in puzzle.clues)


def facts(puzzle: FolderPuzzle) -> Iterator[str]:
    return (f"{atom}." for atom in atoms(puzzle))


def fact_files(puzzle: FolderPuzzle) -> Sequence[File]:
    return puzzle.stated
