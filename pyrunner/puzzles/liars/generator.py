"""Makes rows of liars, to solve and to grade rules on. Only the rules in force say what the answers are."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from string import ascii_uppercase

from pyrunner.puzzles.formats.tables import Data
from pyrunner.puzzles.kind import Bench, StoryPart

STYLES = {"faces": "honest_facing", "says": "honest_speech"}
"""Each style of clue, with a rule that it is tested by."""

_WAYS = ("left", "right", "front")
_LETTERS = ascii_uppercase.replace("I", "")  # "I" is the speaker.


def _people(size: int) -> list[str]:
    return list(_LETTERS[:size]) if size <= len(_LETTERS) else [f"P{number}" for number in range(1, size + 1)]


def generate(story: Sequence[StoryPart], rng: Random, size: int, clues: str, bench: Bench) -> Iterator[Data]:
    people = _people(size)
    told = [each.says for each in story if STYLES[clues] in each.sums_up and not each.when]
    for _ in range(30):
        said = {
            each: rng.choice(_WAYS) if clues == "faces" else _sentence(rng, each, people) for each in people
        }
        data = {
            "kind": "liars",
            "title": f"{size} in a row",
            "story": " ".join([*told, "Who lies?"]),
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
    is_a, is_b = (f"{each} is {rng.choice(('a liar', 'honest'))}" for each in (a, b))
    amount = rng.choice(("Exactly", "At least", "At most"))
    forms = [is_a, f"{a} and I are {rng.choice(('the same', 'different'))}", f"{amount} one of us is a liar"]
    if a != b:
        forms[1:] = [
            f"{is_a} and {is_b}",
            f"{is_a} or {is_b}",
            f"If {is_a} then {is_b}",
            f"{a} would say that {is_b}",
        ]
        forms += [f"{a} and {b} are {rng.choice(('the same', 'different'))}"]
        forms += [f"{amount} two of {f'{a}, {b} and {c}' if c != a else 'us'} are liars"]
    return f"{rng.choice(forms)}."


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
