"""The bundled puzzles."""

from dataclasses import dataclass, field
from pathlib import Path

from pyrunner.errors import PyrunnerError, warn
from pyrunner.language.lines import aligned
from pyrunner.puzzles.examples import STARTER, examples, examples_in, lacking
from pyrunner.puzzles.load import load
from pyrunner.puzzles.puzzle_files import load_data
from pyrunner.puzzles.registry import KINDS, kind_named, shipped_kinds
from pyrunner.results import Result
from pyrunner.rules.shipped import rules_folder


@dataclass(frozen=True)
class Entry(Result):
    name: str
    kind: str
    title: str


@dataclass(frozen=True)
class Catalogue(Result):
    puzzles: tuple[Entry, ...]
    _note: str = field(default="", repr=False)

    def __str__(self) -> str:
        table = aligned([[each.name, each.kind, each.title] for each in self.puzzles], left=3)
        return "\n".join([*table, *["", self._note] * bool(self._note)])


def catalogue(kind: str | None = None) -> Catalogue:
    """The bundled puzzles, the shipped kinds and those in the working folder; or one kind's examples."""
    if kind:
        chosen = kind_named(kind)
        if not chosen.folder:
            return Catalogue(tuple(each for each in catalogue().puzzles if each.kind == chosen.name))
        if not (files := examples_in(chosen.folder)):
            raise lacking(chosen.folder, "examples/first.txt", f"to give {chosen.name} an example")
        return Catalogue(
            tuple(Entry(str(file), chosen.name, load(chosen.folder, file).title) for file in files)
        )
    puzzles = {name: load(path) for name, path in examples().items()}
    entries = {name: Entry(name, each.kind, each.title) for name, each in puzzles.items()}
    own = [path.parent.name for path in sorted(Path().glob("*/rules.lp")) if path.parent.name not in KINDS]
    for name in (*shipped_kinds(), *own):
        try:
            entries[name] = Entry(name, name, load_data({}, kind_named(name)).title)
        except PyrunnerError as error:
            warn(str(error))
    folder = STARTER.parent
    return Catalogue(
        tuple(entries.values()), f"Their files are in {folder}, and the rules in {rules_folder()}."
    )
