"""Makes rows of liars, to solve and to grade rules on. Only the rules in force say what the answers are."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from string import ascii_uppercase

from pyrunner.language.grammar import joined
from pyrunner.language.messages import gettext
from pyrunner.language.voice import JAPANESE, language, translated
from pyrunner.puzzles.formats.tables import Data
from pyrunner.puzzles.generators import Bench
from pyrunner.puzzles.kind import StoryPart

STYLES = {"faces": "honest_facing", "says": "honest_speech"}
"""Each style of clue, with a rule that it is tested by."""

_WAYS = ("left", "right", "front")
_LETTERS = ascii_uppercase.replace("I", "")  # "I" is the speaker.
# The pieces of a sentence, in the two languages that sentences can be read in.
_PIECES = {
    "is": ("{} is {}", "{}は{}"),
    "roles": ("a liar|honest", "うそつき|正直者"),
    "amounts": ("Exactly|At least|At most", "ちょうど|少なくとも|多くても"),
    "likeness": ("the same|different", "同じ種類|ちがう種類"),
    "like me": ("{} and I are {}", "{}と私は{}"),
    "one": ("{} one of us is a liar", "私たちのうち、{}1人がうそつき"),
    "and": ("{} and {}", "{}で、{}"),
    "or": ("{} or {}", "{}か、または{}"),
    "if": ("If {} then {}", "もし{}なら、{}"),
    "would": ("{} would say that {}", "{}に聞けば「{}だ」と答えるはず"),
    "alike": ("{} and {} are {}", "{}と{}は{}"),
    "two": ("{} two of {} are liars", "{1}のうち、{0}2人がうそつき"),
    "three": ("{}, {} and {}", "{}と{}と{}"),
    "us": ("us", "私たち"),
    "whole": ("{}.", "{}です。"),
}


def _people(size: int) -> list[str]:
    return list(_LETTERS[:size]) if size <= len(_LETTERS) else [f"P{number}" for number in range(1, size + 1)]


def generate(story: Sequence[StoryPart], rng: Random, size: int, clues: str, bench: Bench) -> Iterator[Data]:
    people = _people(size)
    told = [translated(each.says) for each in story if STYLES[clues] in each.sums_up and not each.when]
    for _ in range(30):
        said = {
            each: rng.choice(_WAYS) if clues == "faces" else _sentence(rng, each, people) for each in people
        }
        data = {
            "kind": "liars",
            "title": gettext("{count} in a row", count=size),
            "story": joined(*told, gettext("Who lies?")),
            "people": people,
            clues: said,
        }
        if len(answers := bench.solve(data, 2)) == 1 and (
            size < 3 or (answers[0].liars and answers[0].honest)
        ):
            yield data
            return


def _sentence(rng: Random, speaker: str, people: list[str]) -> str:
    others = [each for each in people if each != speaker]
    a, b, c = (rng.sample(others, min(3, len(others))) * 3)[:3]
    words = {key: pair[language() == JAPANESE] for key, pair in _PIECES.items()}
    is_a, is_b = (words["is"].format(each, rng.choice(words["roles"].split("|"))) for each in (a, b))
    amount, likeness = rng.choice(words["amounts"].split("|")), words["likeness"].split("|")
    forms = [is_a, words["like me"].format(a, rng.choice(likeness)), words["one"].format(amount)]
    if a != b:
        forms[1:] = [words[each].format(is_a, is_b) for each in ("and", "or", "if")]
        forms += [words["would"].format(a, is_b), words["alike"].format(a, b, rng.choice(likeness))]
        forms += [words["two"].format(amount, words["three"].format(a, b, c) if c != a else words["us"])]
    return re.sub("(?<=^もし)(\\w+?)は", r"\1が", words["whole"].format(rng.choice(forms)))


def trials(_: object = None) -> Iterator[Data]:
    """Every row of up to two, some longer ones, and one of a dozen."""
    rng = Random(0)
    rows: list[tuple[str | None, ...]] = [row for size in (1, 2) for row in product(_WAYS, repeat=size)]
    rows += [tuple(rng.choices(_WAYS, k=3)) for _ in range(6)]
    rows += [tuple(rng.choices((*_WAYS, None), k=size)) for size in (2, 3, 4, 4, 4, 5, 5, 5, 6, 7)]
    rows += [("right", None, None, None, None), (None, None, None, None, "left")]
    rows += [("right", *[None] * 2, *rng.choices(_WAYS[:2], k=8), "left")]
    return (_row(each, rng) for each in sorted(dict.fromkeys(rows), key=len))


def drafts(rng: Random, _: object = None) -> Iterator[Data]:
    while True:
        yield _row(rng.choices((*_WAYS, None), (3, 3, 3, 1), k=rng.randint(3, 5)), rng)


def _row(ways: Sequence[str | None], rng: Random) -> Data:
    # Past three, names are out of order, for rules that compare names and not positions.
    people = _people(len(ways)) if len(ways) < 4 else rng.sample(_people(len(ways)), len(ways))
    return {"people": people, "faces": {person: way for person, way in zip(people, ways, strict=True) if way}}
