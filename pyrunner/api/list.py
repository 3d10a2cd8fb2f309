"""The bundled puzzles."""

from dataclasses import dataclass

from pyrunner.api.load import load
from pyrunner.base.results import Result
from pyrunner.base.text import aligned
from pyrunner.kinds.examples import examples
from pyrunner.program.shipped import rules_folder


@dataclass(frozen=True)
class Entry(Result):
    name: str
    kind: str
    title: str


@dataclass(frozen=True)
class Catalogue(Result):
    puzzles: tuple[Entry, ...]

    def __str__(self) -> str:
        table = aligned([[each.name, each.kind, each.title] for each in self.puzzles], left=3)
        folder = examples()[self.puzzles[0].name].parent
        return "\n".join([*table, "", f"Their files are in {folder}, and the rules in {rules_folder()}."])


def catalogue() -> Catalogue:
    puzzles = {name: load(name) for name in examples()}
    return Catalogue(tuple(Entry(name, each.kind, each.title) for name, each in puzzles.items()))
