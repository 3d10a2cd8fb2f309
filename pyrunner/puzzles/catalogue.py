"""The bundled puzzles."""

from dataclasses import dataclass, field
from pathlib import Path

from pyrunner.errors import PyrunnerError, warn
from pyrunner.language.lines import aligned
from pyrunner.language.messages import Message, gettext
from pyrunner.language.voice import chosen_language, language, speaking, translated
from pyrunner.puzzles.examples import examples, examples_in, lacking
from pyrunner.puzzles.kind import Puzzle, speak_for
from pyrunner.puzzles.load import load
from pyrunner.puzzles.registry import RESERVED, kind_named, shipped_kinds
from pyrunner.results import Result
from pyrunner.rules.asp_folder import rules_folder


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
        return "\n".join([*table, *(["", self._note] if self._note else [])])


def title_of(puzzle: Puzzle) -> str:
    """In the list's language, and not in its own."""
    with speaking(chosen_language(language())):
        return translated(speak_for(puzzle).title)


def catalogue(kind: str | None = None) -> Catalogue:
    """The bundled puzzles, the shipped kinds and those in the working folder; or one kind's examples."""
    if kind:
        chosen = kind_named(kind)
        if not chosen.folder or chosen.name in RESERVED:
            return Catalogue(tuple(each for each in catalogue().puzzles if each.kind == chosen.name))
        if not (files := examples_in(chosen.folder)):
            raise lacking(
                chosen.folder,
                "examples/first.txt",
                Message("to give {kind} an example, add the file {file}."),
            )
        return Catalogue(
            tuple(Entry(str(file), chosen.name, title_of(load(chosen.folder, file))) for file in files)
        )
    puzzles = {name: load(path) for name, path in examples().items()}
    entries = {name: Entry(name, each.kind, title_of(each)) for name, each in puzzles.items()}
    own = [path.parent.name for path in sorted(Path().glob("*/rules.lp")) if path.parent.name not in RESERVED]
    for name in (*(each for each in shipped_kinds() if each not in RESERVED), *own):
        try:
            entries[name] = Entry(
                name, name, title_of(Puzzle(title=(found := kind_named(name)).title, _kind=found))
            )
        except PyrunnerError as error:
            warn(str(error))
    return Catalogue(
        tuple(entries.values()),
        gettext("Their files, and the rules, are in {rules_folder}.", rules_folder=rules_folder()),
    )
