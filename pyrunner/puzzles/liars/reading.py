"""A row of people from its puzzle file's keys."""

from boltons.dictutils import FrozenDict

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import folded
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.limits import checked
from pyrunner.puzzles.formats.tables import (
    Origin,
    Table,
    as_list,
    as_name,
    as_text,
    by_name,
    known_name,
    refuse_repeats,
    warn_of_lookalikes,
    wrong,
)
from pyrunner.puzzles.liars.model import Remark, Row

KEYS = ("people", "faces", "says")
_DIRECTIONS = {
    word: way
    for way, words in {
        "left": ("left", "左", "左向き", "ひだり"),
        "right": ("right", "右", "右向き", "みぎ"),
        "front": ("front", "正面", "正面向き", "しょうめん", "前", "前向き"),
    }.items()
    for word in words
}


def read_keys(table: Table, origin: Origin) -> Row:
    place = f"{origin.name}: people"
    listed = table.require("people", '["A", "B", "C"]')
    if not isinstance(listed, list) or not listed:
        raise wrong(listed, place, gettext('a list of at least one name, such as ["A", "B", "C"]'))
    people = [as_name(name, gettext("{place}: a name", place=place)) for name in listed]
    refuse_repeats(people, place)
    warn_of_lookalikes(people, place)
    known = dict.fromkeys(people)
    place = f"{origin.name}: faces"
    faces = FrozenDict(
        (known_name(name, known, place, gettext("person")), _direction(value, place, name))
        for name, value in by_name(table.get("faces", {}), place).items()
    )
    return Row(people=tuple(people), faces=faces, statements=_statements(table, origin, known))


def _direction(value: object, place: str, person: str) -> str:
    if isinstance(value, str) and (direction := _DIRECTIONS.get(folded(value))):
        return direction
    word = as_text(value, f"{place} {quoted(person)}")
    raise PuzzleError(
        gettext(
            "{place}: {person} faces {word}, which is not a direction. {mend}",
            place=place,
            person=quoted(person),
            word=quoted(word),
            mend=did_you_mean(word, _DIRECTIONS),
        )
    )


def _statements(table: Table, origin: Origin, people: dict[str, None]) -> tuple[Remark, ...]:
    place = f"{origin.name}: says"
    if not (said := by_name(table.get("says", {}), place)):
        return ()
    from pyrunner.puzzles.liars.sentences import SentenceReader

    reader = SentenceReader(tuple(people))
    statements = []
    for name, sentences in checked(said.items()):
        speaker = known_name(name, people, place, gettext("person"))
        for sentence in as_list(sentences):
            words = as_text(sentence, f"{place} {quoted(speaker)}").strip()
            statements.append(
                reader.read(
                    words,
                    speaker,
                    gettext(
                        "{name}: {speaker} says {words}",
                        name=origin.name,
                        speaker=quoted(speaker),
                        words=quoted(words),
                    ),
                )
            )
    return tuple(statements)
