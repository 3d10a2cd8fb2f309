"""Answer sets, read as who lies, and put into words."""

from collections.abc import Sequence

from pyrunner.language.characters import printable, width
from pyrunner.language.grammar import listing, name_of
from pyrunner.language.lines import wrapped
from pyrunner.language.messages import Message, gettext, ngettext
from pyrunner.language.voice import translated
from pyrunner.puzzles.kind import shown_words
from pyrunner.puzzles.liars.facts import atoms_of
from pyrunner.puzzles.liars.model import Certainty, LiarsAnswer, Remark, Row
from pyrunner.rules.reports import Agreement, AnswerSet
from pyrunner.rules.terms import in_order

_ARROWS = {"left": Message("← left"), "right": Message("right →"), "front": Message("↓ front")}
_FACING = {
    "left": Message("{name} (facing left)"),
    "right": Message("{name} (facing right)"),
    "front": Message("{name} (facing front)"),
}
_COLUMNS = 96


def names(people: Sequence[str]) -> str:
    return listing(map(name_of, people))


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
        return gettext("Nobody lies.")
    return ngettext("{people} lies.", "{people} lie.", len(answer.liars), people=names(answer.liars))


def full(row: Row, answer: LiarsAnswer) -> list[str]:
    liars = set(answer.liars)
    columns = [
        [
            name_of(person),
            *([arrow() if (arrow := _ARROWS.get(row.faces.get(person, ""))) else ""] if row.faces else []),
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
        lines.append(
            gettext(
                '{name} ({role}): "{words}"',
                name=name_of(said.speaker),
                role=_role(said.speaker, liars),
                words=_words(said),
            )
        )
    if answer.other_atoms:
        lines += wrapped([gettext("Also shown:"), *shown_words(row, answer.other_atoms)])
    return lines


def _role(person: str, liars: set[str]) -> str:
    return gettext("liar") if person in liars else gettext("honest")


def _words(said: Remark) -> str:
    """A catalogue has them as the facts do, with no full stop."""
    bare = said.words.rstrip(".。")
    return printable(said.words if translated(bare) == bare else translated(bare))


def describe(row: Row) -> str:
    people = [
        facing(name=name_of(each)) if (facing := _FACING.get(row.faces.get(each, ""))) else name_of(each)
        for each in row.people
    ]
    return gettext("From left to right stand {people}. Who lies?", people=listing(people))


def certainty(row: Row, agreed: Agreement) -> Certainty:
    # An atom that was never grounded is false in every answer.
    lies = {person: agreed.get(atom, False) for atom, person in atoms_of(row).items()}
    liars, honest, undecided = (
        tuple(person for person in row.people if lies[person] is value) for value in (True, False, None)
    )
    return Certainty(liars, honest, undecided)
