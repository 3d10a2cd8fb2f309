"""Any ASP program as a puzzle of its own."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from pyrunner.base.text import counted, natural_order, printable, wrapped
from pyrunner.kinds.document import Origin, Table
from pyrunner.kinds.kind import Answer, Kind, Puzzle
from pyrunner.program.program import Atoms, Typed
from pyrunner.program.scan import STRING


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

    def read_typed(self, puzzle: Plain, text: str, is_whole: bool) -> Typed:
        """Atoms, parted by spaces, commas or full stops. `not` before one says that it is false."""
        words, depth = [""], 0
        for piece in re.findall(rf"{STRING.pattern}|[\s\S]", text):
            piece = unicodedata.normalize("NFKC", piece) if len(piece) == 1 else piece
            depth += (piece == "(") - (piece == ")")
            if depth <= 0 and (piece.isspace() or piece in ",.;{}"):
                words.append("")
            else:
                words[-1] += piece
        words = list(filter(None, words))
        return Typed(
            tuple(((word,), before != "not") for before, word in pairwise(["", *words]) if word != "not")
        )
