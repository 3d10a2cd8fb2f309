"""Who lies, in words."""

import re
from collections.abc import Sequence

from pyrunner.language.characters import printable, width
from pyrunner.language.english import listing
from pyrunner.language.lines import wrapped
from pyrunner.puzzles.kind import shown_words
from pyrunner.puzzles.liars.facts import atoms_of
from pyrunner.puzzles.liars.model import SIDE, Certainty, LiarsAnswer, Row
from pyrunner.rules.reports import Agreement, AnswerSet
from pyrunner.rules.terms import in_order

_ARROWS = {"left": "← left", "right": "right →", "front": "↓ front"}
_COLUMNS = 96

STORIES = {
    "faces": (
        "An honest person faces a side that has a liar somewhere on it, or the front if neither side has. "
        "A liar never faces a way that an honest person in the same place could. Left is your left."
    ),
    "says": "What an honest person says is true, and what a liar says is false.",
}
# Where everyday English could be taken in another way than the rules take it.
_READINGS = {
    r"(?<!only )\bif\b(?! and only)": '"If X then Y" is false only when X is true and Y is false.',
    r"\bif and only if\b": '"X if and only if Y" is true when both are true, and when both are false.',
    r"\bor\b": '"X or Y" is also true when both are true.',
    SIDE.pattern: '"My left" and "my right" are left and right as you look at the picture.',
    r"\bwould\b": (
        '"P would say that X" is true when P is honest and X is true, and when P is a liar and X is false.'
    ),
}


def summaries(row: Row) -> dict[tuple[str, ...], str]:
    said = " ".join(each.words for each in row.statements).lower()
    titles = " A knight is honest, and a knave is a liar." * ("knight" in said or "knave" in said)
    readings = [words for pattern, words in _READINGS.items() if re.search(pattern, said)]
    return {
        (): "Each person is either honest or a liar.",
        ("honest_facing", "liar_facing"): STORIES["faces"],
        ("honest_speech", "liar_speech"): " ".join([STORIES["says"] + titles, *readings]),
    }


def question(_: Row) -> str:
    return "Who lies?"


def names(people: Sequence[str]) -> str:
    return listing([printable(person) for person in people])


def _headline(answer: LiarsAnswer) -> str:
    if not answer.liars:
        return "Nobody lies"
    return f"{names(answer.liars)} {'lies' if len(answer.liars) == 1 else 'lie'}"


def brief(_: Row, answer: LiarsAnswer) -> list[str]:
    return [f"{_headline(answer)}."]


def full(row: Row, answer: LiarsAnswer) -> list[str]:
    liars = set(answer.liars)
    columns = [
        [
            printable(person),
            *[_ARROWS.get(row.faces.get(person, ""), "")] * bool(row.faces),
            _role(person, liars),
        ]
        for person in row.people
    ]
    size = max(width(cell) for column in columns for cell in column) + 3
    across = max(1, _COLUMNS // size)
    lines = brief(row, answer)
    for start in range(0, len(columns), across):
        lines += [""] * (start > 0)
        for cells in zip(*columns[start : start + across], strict=True):
            lines.append("".join(cell + " " * (size - width(cell)) for cell in cells).rstrip())
    lines += [""] * bool(row.statements)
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
