"""A folder kind's puzzle as facts, and whether its rules can use them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pyrunner.base.errors import PuzzleError
from pyrunner.base.files import File
from pyrunner.base.limits import Limits
from pyrunner.base.text import counted, did_you_mean, listing, nearest, quoted
from pyrunner.engine import tasks
from pyrunner.engine.process import call
from pyrunner.kinds.examples import FOLDER_KEYS
from pyrunner.kinds.folder.model import Folder, FolderPuzzle
from pyrunner.program.atom_sentences import sentences_of
from pyrunner.program.program import Program, Schema
from pyrunner.program.reader import SourceReader
from pyrunner.program.scan import scan
from pyrunner.program.terms import STRING, Atoms, Term, function, spoken, term

_INPUTS = (
    ("row", 1),
    ("column", 1),
    ("clue", 3),
    ("region", 3),
    ("row_clue", 3),
    ("column_clue", 3),
    ("listed", 3),
)
_CLUE_VALUE = re.compile(rf"(?<![\w'])clue\([^(),]*,[^(),]*,\s*({STRING.pattern}|[^()]*)")


def schema(folder: Folder) -> Schema:
    """Any atom that has a sentence can be a clue."""
    sentences = sentences_of(SourceReader().read([folder.path / "rules.lp"])).all
    return Schema(inputs=tuple(dict.fromkeys((*_INPUTS, *(each.signature for each in sentences)))))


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


def vet(puzzle: FolderPuzzle, program: Program, limits: Limits, has_answer: bool) -> None:
    _refuse_emptiness(puzzle, program)
    _refuse_unread_keys(puzzle, program)
    if not (grid := puzzle.grid or puzzle.regions):
        return
    cells = list(puzzle.grid.cells()) if puzzle.grid else []
    clues = tuple(function("clue", row, column, term(value)) for row, column, value in cells)
    doubtful = _doubtful(clues, program)
    if has_answer and not doubtful:
        return
    row, column = ((count + 1) // 2 for count in grid.shape)
    middle = tuple(dict.fromkeys(function("clue", row, column, clue.arguments[2]) for clue in clues))
    program = replace(program, without=(), quiet=True)
    bare = replace(program, facts="".join(f"{line}\n" for line in facts(replace(puzzle, grid=None))))
    if not (misfit := call(limits, tasks.misfit, program, bare, clues, middle, doubtful)):
        return
    if misfit.clue:
        row, column, value = cells[clues.index(misfit.clue)]
        empty = listing((".", *puzzle.folder.blank), "or")
        raise PuzzleError(
            f"{grid.places[row - 1]}: row {row}, column {column} holds {quoted(value)}, which no rule of"
            f" {puzzle.folder.name} can use. Check it. For an empty cell, write {empty}"
        )
    raise PuzzleError(
        f"{grid.places[0]}: this grid of {counted(grid.shape[0], 'row')} and"
        f" {counted(grid.shape[1], 'column')} can"
        f" have no answer, whatever its clues are. Check its shape. {misfit.broken}"
    )


def _refuse_emptiness(puzzle: FolderPuzzle, program: Program) -> None:
    """Rules that wait for a puzzle's facts would call the empty answer unique."""
    if program.facts.strip() or puzzle.stated or puzzle.rule_files:
        return
    code = "\n".join(scan(source).masked for source in program.sources)
    inputs = "|".join(name for name, _ in _INPUTS)
    if re.search(rf"\b({inputs})\(", code) and not re.search(r"#const|(^|\.)\s*(row|column|listed)\(", code):
        raise PuzzleError(
            f"{puzzle.name} holds no puzzle. Give it one of the keys {listing(FOLDER_KEYS, 'or')}."
        )


def _refuse_unread_keys(puzzle: FolderPuzzle, program: Program) -> None:
    """A key or a list that neither the rules nor the picture read would be ignored in silence."""
    picture = puzzle.folder.path / "picture.lp"
    if not (puzzle.regions or puzzle.row_clues or puzzle.column_clues or puzzle.lists):
        return
    sources = (*program.sources, *SourceReader(puzzle.encoding).read([picture] * picture.is_file()))
    code = "\n".join(scan(source).code for source in sources)
    keys = {
        "region": puzzle.regions,
        "row_clue": any(puzzle.row_clues),
        "column_clue": any(puzzle.column_clues),
    }
    for predicate, value in keys.items():
        if value and not re.search(rf"(?<![\w']){predicate}\(", code):
            raise PuzzleError(
                f"{puzzle.name} has {predicate}s, but no rule of {puzzle.folder.name} reads"
                f" {predicate}/3. Remove that key."
            )
    read = re.findall(rf"(?<![\w'])listed\(\s*({STRING.pattern}|[^,]*)", code)
    if read and all(re.fullmatch(r'[a-z]\w*|".*"', each) for each in read):
        known = list(dict.fromkeys(spoken(Term(each)) for each in read))
        for name in puzzle.lists:
            if name not in known and nearest(name, set(known) - puzzle.lists.keys()):
                raise PuzzleError(
                    f"{puzzle.name}: no rule reads a list called {quoted(name)}. {did_you_mean(name, known)}"
                )


def _doubtful(clues: Atoms, program: Program) -> Atoms:
    """The clues that the rules may ignore: a word that they never mention, or an unwanted number."""
    code = "\n".join(scan(source).code for source in program.sources)
    mentioned = set(re.findall(rf"{STRING.pattern}|[\w']+", code))
    takes_numbers = any(
        re.search(r"\b[A-Z_0-9]", value) and value[0] != '"' for value in _CLUE_VALUE.findall(code)
    )
    return tuple(
        clue
        for clue in clues
        if (
            not takes_numbers
            if clue.arguments[2].number is not None
            else str(clue.arguments[2]) not in mentioned
        )
    )
