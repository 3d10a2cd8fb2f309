"""Finds each hand-in's place in a gradebook."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pyrunner.classroom.grading.gradebooks import Gradebook, Person
from pyrunner.classroom.grading.hand_ins import HandIn
from pyrunner.errors import PuzzleError, warn
from pyrunner.language.characters import folded, printable
from pyrunner.language.grammar import in_quotes, listing
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import nearest


class Roster(NamedTuple):
    book: Gradebook
    work: Mapping[Person, int]
    """For each person who handed something in, which hand-in is theirs. A team shares one."""
    may_hide_teams: bool

    def sheet(self, scores: Sequence[float | None]) -> str:
        """`scores` are the hand-ins', or None if there is no rule file. That gets 0, unless it has a mark."""
        book = self.book
        marks = {person: score for person, index in self.work.items() if (score := scores[index]) is not None}
        absent = [each for each in book.people if each not in marks]
        excused = [each for each in marks if folded(book.mark_of(each)) == "ex"]
        kept = [each for each in absent if book.mark_of(each)]
        if excused:
            warn(
                gettext(
                    "{name}: the old mark is kept for whoever is excused: {excused}.",
                    name=book.name,
                    excused=_names(excused),
                )
            )
        if kept:
            warn(
                gettext(
                    "{name}: the old mark is kept for whoever handed in no rule file: {kept}.",
                    name=book.name,
                    kept=_names(kept),
                )
            )
        unmarked = [each for each in absent if each not in kept]
        if self.may_hide_teams and unmarked:
            warn(
                gettext(
                    "{name}: the work seems to be by groups, and Canvas names just one member of each."
                    " So there is no mark for {unmarked}. Give each their group's.",
                    name=book.name,
                    unmarked=_names(unmarked),
                )
            )
        marks |= {} if self.may_hide_teams else dict.fromkeys(unmarked, 0.0)
        return book.filled({person: score for person, score in marks.items() if person not in excused})


def _names(people: Sequence[Person]) -> str:
    return listing((in_quotes(printable(each.name)) for each in people), most=6)


def _is_spelt_from(in_a_file: str, name: str) -> bool:
    """A file's name drops the punctuation, may lose an accent, and may put the family name first."""
    written, own = _joined(in_a_file), _joined(name)
    return sorted(written) == sorted(own) or bool(nearest(written, [own], 0.7))


def _words(name: str) -> list[str]:
    return sorted(re.findall(r"[^\W_]+", folded(name)))


def _joined(name: str) -> str:
    return re.sub(r"[\W_]", "", folded(name))


def _is_called(person: Person, name: str) -> bool:
    names = {*map(_joined, (person.name, *person.aliases))} - {""}
    return _words(name) == _words(person.name) or _joined(name) in names


def roster_of(book: Gradebook, hand_ins: Sequence[HandIn]) -> Roster:
    work: dict[Person, int] = {}
    lost, may_hide_teams = [], False
    for index, hand_in in enumerate(hand_ins):
        owners = _owners(book, hand_in)
        lost += [] if owners else [hand_in]
        for person in owners:
            if work.setdefault(person, index) != index:
                both = listing(hand_ins[each].place for each in (work[person], index))
                raise PuzzleError(
                    gettext(
                        "{both} are both the work of {choices} in {name}."
                        " Keep one, or put them in one folder.",
                        both=both,
                        choices=_names([person]),
                        name=book.name,
                    )
                )
            is_by_number = not book.is_moodle and person.id == hand_in.id != hand_in.student
            may_hide_teams |= is_by_number and not _is_spelt_from(hand_in.student, person.name)
    if lost:
        is_anonymous = any(each.id.startswith("anon_") for each in lost)
        places = listing((each.place for each in lost), most=6)
        mend = (
            gettext("Canvas hides whose they are. Turn anonymous grading off, and download them again.")
            if is_anonymous
            else gettext(
                "Download both again from the same assignment. Or name each after its student's login, or"
                " take it out."
            )
        )
        raise PuzzleError(
            gettext(
                "{name}: no row, or more than one, matches {places}. {mend}",
                name=book.name,
                places=places,
                mend=mend,
            )
        )
    return Roster(book, work, may_hide_teams)


def _owners(book: Gradebook, hand_in: HandIn) -> list[Person]:
    numbered = [each for each in book.people if hand_in.id and each.id == hand_in.id]
    if not book.is_moodle and hand_in.id:
        return numbered
    called = [each for each in book.people if _is_called(each, hand_in.student)]
    # In Moodle, a team's number is its group's, and may be some other participant's too.
    if team := [each for each in called if book.is_moodle and _words(each.name) != _words(hand_in.student)]:
        return team
    if hand_in.id:
        # A download may put a login or a group before the name. An anonymous one has no name.
        spelt = {*_words(hand_in.student)}
        return [each for each in numbered if spelt >= {*_words(each.name.removesuffix(each.id))}]
    called += [each for each in book.people if each.id == hand_in.student]
    return called if len(called) == 1 else []
