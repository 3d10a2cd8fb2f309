"""Any ASP program as a puzzle of its own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pyrunner.engine.program import Atoms
from pyrunner.kinds.base import Answer, Kind, Puzzle
from pyrunner.kinds.document import Origin, Table
from pyrunner.text import counted, natural_order, printable, wrapped


@dataclass(frozen=True, kw_only=True)
class Plain(Puzzle):
    kind = "plain"


@dataclass(frozen=True)
class PlainAnswer(Answer):
    atoms: tuple[str, ...]


class PlainKind(Kind[Plain, PlainAnswer]):
    name = "plain"
    starter = "latin"

    def read(self, table: Table, origin: Origin) -> Plain:
        table.require("rules", '["mine.lp"]')
        return Plain()

    def answers(self, puzzle: Plain, answer_sets: Iterable[Atoms]) -> list[PlainAnswer]:
        answer_sets = list(answer_sets)
        order = sorted({atom for atoms in answer_sets for atom in atoms}, key=natural_order)
        rank = {atom: index for index, atom in enumerate(order)}
        ranked = sorted(sorted(rank[atom] for atom in atoms) for atoms in answer_sets)
        return [PlainAnswer(tuple(order[index] for index in indices)) for indices in ranked]

    def headline(self, puzzle: Plain, answer: PlainAnswer) -> str:
        return f"An answer with {counted(len(answer.atoms), 'atom')} shown"

    def details(self, puzzle: Plain, answer: PlainAnswer) -> Sequence[str]:
        return wrapped(map(printable, answer.atoms))

    def brief(self, puzzle: Plain, answer: PlainAnswer) -> Sequence[str]:
        return self.details(puzzle, answer) or ["(nothing shown)"]
