"""Answer sets, read as who lies, and put into words."""

from collections.abc import Sequence

from pyrunner.language.characters import printable, width
from pyrunner.language.english import listing
from pyrunner.language.lines import wrapped
from pyrunner.puzzles.kind import shown_words
from pyrunner.puzzles.liars.facts import atoms_of
from pyrunner.puzzles.liars.model import Certainty, LiarsAnswer, Row
from pyrunner.rules.reports import Agreement, AnswerSet
from pyrunner.rules.terms import in_order

_ARROWS = {"left": "← left", "right": "right →", "front": "↓ front"}
_COLUMNS = 96


def names(people: Sequence[str]) -> str:
    return listing([printable(person) for person in people])


def read_answer(row: Row, answer_set: AnswerSet) -> LiarsAnswer:
    people, chosen = atoms_of(row.with_added(answer_set.hidden)), set(answer_set.shown)
    return LiarsAnswer(
        liars=tuple(person for atom, person in people.items() if atom in chosen),
        honest=tuple(person for atom, person in people.items() if atom not in chosen),
        other_atoms=tuple(map(str, in_order(chosen.difference(people)))),
        _answer_set=answer_set,
    )


def headline(answer: LiarsAnswer) -> str:
    if not answer.liars:
        return "Nobody lies."
    return f"{names(answer.liars)} {'lies' if len(answer.liars) == 1 else 'lie'}."


def full(row: Row, answer: LiarsAnswer) -> list[str]:
    liars = set(answer.liars)
    columns = [
        [
            printable(person),
            *([_ARROWS.get(row.faces.get(person, ""), "")] if row.faces else []),
            _role(person, liars),
        ]
        for person in row.people
    ]
    size = max(width(cell) for column in columns for cell in column) + 3
    across = max(1, _COLUMNS // size)
    lines = [headline(answer)]
    for start in range(0, len(columns), across):
        if start > 0:
            lines.append("")
        for cells in zip(*columns[start : start + across], strict=True):
            lines.append("".join(cell + " " * (size - width(cell)) for cell in cells).rstrip())
    if row.statements:
        lines.append("")
    for said in row.statements:
        lines.append(f'{printable(said.speaker)} ({_role(said.speaker, liars)}): "{printable(said.words)}"')
    if answer.other_atoms:
        lines += wrapped(["Also shown:", *shown_words(row, answer.other_atoms)])
    return lines


def _role(person: str, liars: set[str]) -> str:
    return "liar" if person in liars else "honest"


def describe(row: Row) -> str:
    people = [
        printable(each) + (f" (facing {row.faces[each]})" if each in row.faces else "") for each in row.people
    ]
    return f"From left to right stand {listing(people)}. Who lies?"


def certainty(row: Row, agreed: Agreement) -> Certainty:
    # An atom that was never grounded is false in every answer.
    lies = {person: agreed.get(atom, False) for atom, person in atoms_of(row).items()}
    liars, honest, undecided = (
        tuple(person for person in row.people if lies[person] is value) for value in (True, False, None)
    )
    return Certainty(liars, honest, undecided)
