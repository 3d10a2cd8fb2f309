"""A row of people as facts."""

import re
from collections.abc import Iterator

from pyrunner.language.japanese import is_japanese
from pyrunner.puzzles.liars.model import Claim, Row
from pyrunner.rules.program import Schema
from pyrunner.rules.terms import Term, function, string, term

SCHEMA = Schema(
    shows=(("liar", 1),),
    inputs=(("person", 1), ("position", 2), ("faces", 2), ("says", 3)),
    vocabulary=("left", "right", "front"),
    about=((("liar", 1), "person"), (("honest", 1), "person")),
)


_PHRASES = {
    "knight": r"knight|knave|騎士|悪党",
    "if": r"(?<!only )\bif\b(?! and only)|なら|れば|たら|とすると",
    "only_if": r"\bif and only if\b|に限り",
    "or": r"\bor\b|(?<![ほな])か(?![つっ])|または|あるいは|もしくは",
    "my_side": r"\bmy (?:immediate )?(?:left|right)\b|の(?:すぐ)?[左右]",
    "would": r"\bwould\b|と、?(?:言|答え)",
}


def phrases_said(row: Row) -> list[Term]:
    """Those that the story explains, or that the picture must allow for."""
    said = " ".join(each.words for each in row.statements).lower()
    for name in sorted(filter(is_japanese, row.people), key=len, reverse=True):
        said = said.replace(name, "〇")
    return [function("is_said", Term(name)) for name, pattern in _PHRASES.items() if re.search(pattern, said)]


def facts(row: Row) -> Iterator[str]:
    for position, name in enumerate(row.people, 1):
        person = term(name)
        facing = f" faces({person}, {row.faces[name]})." if name in row.faces else ""
        yield f"person({person}). position({person}, {position}).{facing}"
    numbers: dict[Claim, int] = {}
    for statement in row.statements:
        yield from _claim_facts(statement.claim, numbers)
        words = string(statement.words.rstrip(".。"))
        yield f"says({term(statement.speaker)}, {numbers[statement.claim]}, {words})."


def _claim_facts(claim: Claim, numbers: dict[Claim, int]) -> Iterator[str]:
    """A claim that is made twice is numbered once."""
    if claim in numbers:
        return
    for part in claim.parts:
        yield from _claim_facts(part, numbers)
    number = numbers[claim] = len(numbers) + 1
    parts = [numbers[part] for part in claim.parts]
    is_list = claim.form in ("and", "or", "count")
    person = [] if claim.person is None else [term(claim.person)]
    arguments = [number, *person, *claim.bounds, *([] if is_list else parts)]
    yield f"claim_{claim.form}({', '.join(map(str, arguments))})."
    if is_list:
        yield " ".join(f"claim_part({number}, {part})." for part in parts)


def lying_atom(person: str) -> Term:
    return function("liar", term(person))


def atoms_of(row: Row) -> dict[Term, str]:
    """The atom that says each person lies, in row order."""
    return {lying_atom(person): person for person in row.people}
