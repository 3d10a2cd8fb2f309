"""A row of people as facts, and the add-ons that read them."""

from collections.abc import Iterator

from pyrunner.errors import warn
from pyrunner.limits import Limits
from pyrunner.puzzles.liars.model import Claim, Row
from pyrunner.rules.program import Program, Schema
from pyrunner.rules.terms import Term, function, string, term

SCHEMA = Schema(
    shows=(("liar", 1),),
    inputs=(("person", 1), ("position", 2), ("faces", 2), ("says", 3)),
    vocabulary=("left", "right", "front"),
    about=((("liar", 1), "person"), (("honest", 1), "person")),
)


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


def addons(row: Row) -> list[str]:
    return ["addons/speech.lp"] if row.statements else []


def lies(person: str) -> Term:
    return function("liar", term(person))


def atoms_of(row: Row) -> dict[Term, str]:
    """The atom that says each person lies, in row order."""
    return {lies(person): person for person in row.people}


def vet(row: Row, program: Program, _limits: Limits, _has_answer: bool) -> None:
    if not (row.faces or row.statements or program.quiet) and program.is_shipped:
        warn(f"{row.name}: nobody speaks or faces a direction, so anyone may lie. Add `says` or `faces`.")
