"""The atoms that a program shows, as its answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pyrunner.language.characters import natural_order
from pyrunner.puzzles.kind import Answer, Puzzle
from pyrunner.rules.reports import AnswerSet
from pyrunner.rules.terms import Atoms, Term


@dataclass(frozen=True)
class PlainAnswer(Answer):
    atoms: tuple[str, ...]

    @property
    def terms(self) -> Atoms:
        """The same atoms, with their names and arguments."""
        return tuple(map(Term, self.atoms))

    def to_json(self) -> dict[str, Any]:
        return {**super().to_json(), "terms": [each.to_json() for each in self.terms]}


def read_answers(_: Puzzle, answer_sets: Sequence[AnswerSet]) -> list[PlainAnswer]:
    shown = [list(map(str, each.shown)) for each in answer_sets]
    order = sorted(set[str]().union(*shown), key=natural_order)
    rank = {atom: index for index, atom in enumerate(order)}
    ranked = sorted(sorted(rank[atom] for atom in atoms) for atoms in shown)
    return [PlainAnswer(tuple(order[index] for index in indices)) for indices in ranked]
