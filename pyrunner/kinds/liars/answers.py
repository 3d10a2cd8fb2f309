"""Answer sets, read as who lies."""

from collections.abc import Sequence

from pyrunner.kinds.liars.model import Certainty, LiarsAnswer, Row
from pyrunner.kinds.liars.rules import atoms_of
from pyrunner.program.reports import Agreement, AnswerSet
from pyrunner.program.terms import in_order


def read_answers(row: Row, answer_sets: Sequence[AnswerSet]) -> list[LiarsAnswer]:
    people = atoms_of(row)
    return [
        LiarsAnswer(
            liars=tuple(person for atom, person in people.items() if atom in chosen),
            honest=tuple(person for atom, person in people.items() if atom not in chosen),
            other_atoms=tuple(map(str, in_order(chosen.difference(people)))),
        )
        for chosen in (set(each.shown) for each in answer_sets)
    ]


def certainty(row: Row, agreed: Agreement) -> Certainty:
    # An atom that was never grounded is false in every answer.
    lies = {person: agreed.get(atom, False) for atom, person in atoms_of(row).items()}
    liars, honest, undecided = (
        tuple(person for person in row.people if lies[person] is value) for value in (True, False, None)
    )
    return Certainty(liars, honest, undecided)
