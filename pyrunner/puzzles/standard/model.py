"""A kind's folder, and one of its puzzles."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from boltons.dictutils import FrozenDict

from pyrunner.files.reading import File, absolute, read_text
from pyrunner.language.characters import narrowed
from pyrunner.puzzles.formats.tables import Table, as_list, as_name, as_text, as_whole_number
from pyrunner.puzzles.formats.toml_and_json import parse_document
from pyrunner.puzzles.kind import Puzzle
from pyrunner.rules.source_reader import shown_name
from pyrunner.rules.terms import Atoms, Term, term

_SETTINGS = ("title", "story", "blank", "filler", "size", "least")


class Folder(NamedTuple):
    """With what its kind.toml says."""

    path: Path
    title: str = ""
    story: str = ""
    blank: tuple[str, ...] = ()
    size: int | None = None
    least: str = ""
    filler: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return absolute(self.path).name


def read_folder(path: Path) -> Folder:
    if not (file := path / "kind.toml").is_file():
        return Folder(path)
    name = shown_name(file)
    table = Table(parse_document(read_text(file), name, is_json=False), name, _SETTINGS)
    return Folder(
        path,
        as_text(table.get("title", ""), f"{name}: title").strip(),
        as_text(table.get("story", ""), f"{name}: story").strip(),
        tuple(narrowed(as_name(each, f"{name}: blank")) for each in as_list(table.get("blank", []))),
        None if table.get("size") is None else as_whole_number(table.get("size"), f"{name}: size"),
        as_text(table.get("least", ""), f"{name}: least").strip(),
        tuple(as_text(each, f"{name}: filler") for each in as_list(table.get("filler", []))),
    )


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
class FolderPuzzle(Puzzle):
    folder: Folder = field(repr=False)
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

    @property
    def listed(self) -> Atoms:
        return tuple(term(name) for names in self.lists.values() for name in names)
