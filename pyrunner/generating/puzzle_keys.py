"""A generated puzzle's facts, written as the keys that a person would use."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import width
from pyrunner.language.grammar import with_full_stop
from pyrunner.language.voice import translated
from pyrunner.puzzles.formats.tables import Data, Origin, Table
from pyrunner.puzzles.standard import StandardKind
from pyrunner.puzzles.standard.model import atoms_of
from pyrunner.puzzles.standard.reading import clue_reader, read_keys
from pyrunner.rules.atom_sentences import sentences_of
from pyrunner.rules.program import Program, names_in
from pyrunner.rules.source import Source
from pyrunner.rules.terms import Atoms, Literal, Term, function, in_order, spoken, term


def as_data(kind: StandardKind, sources: tuple[Source, ...], size: int | None, facts: Iterable[Term]) -> Data:
    """A key is used only if reading it back gives just facts of the puzzle. The rest stay as `facts`."""
    # A cell holds one value, so a later clue takes the place of an earlier one.
    latest = {each.arguments[:2] if _is_in_a_cell(each) else each: each for each in facts}
    wanted = dict.fromkeys(in_order(_renamed(latest.values(), sources)))
    data: Data = {}
    written: set[Term] = set()
    own: Mapping[str, Atoms] = {}
    for keys in _candidates(kind, wanted):
        with suppress(PuzzleError):
            puzzle = read_keys(kind, Table(data | keys, "", kind.all_keys), Origin(""))
            if written < (atoms := set(atoms_of(puzzle))) <= wanted.keys():
                data, written, own = data | keys, atoms, puzzle.own
    sentences = sentences_of(sources)
    reader = clue_reader(kind, sources, data.get("lists", {}), own)
    clues, rest = [], [] if size is None else [f"#const size = {size}. [override]"]
    for atom in (each for each in wanted if each not in written):
        words = sentences.of(atom, opens=True)
        with suppress(PuzzleError):
            if words and reader.read(words, "") == Literal((atom,), True):
                clues.append(with_full_stop(words))
                continue
        rest.append(f"{atom}.")
    return (
        data
        | ({"clues": clues} if clues else {})
        | ({"facts": "".join(f"{line}\n" for line in rest)} if rest else {})
    )


def _renamed(facts: Collection[Term], sources: tuple[Source, ...]) -> Collection[Term]:
    """A catalogue can give the generator's cast other names. Those that the rules mention must stay."""
    listed = {name for each in facts if each.signature == ("listed", 3) for name in each.arguments[::2]}
    names = {each: term(translated(spoken(each), "generated")) for each in listed if each.number is None}
    if all(old == new for old, new in names.items()):
        return facts
    fixed = names_in(Program(sources))
    return [
        function(fact.name, *(each if each in fixed else names.get(each, each) for each in fact.arguments))
        for fact in facts
    ]


def _is_in_a_cell(fact: Term) -> bool:
    return (
        fact.name == "clue"
        and len(parts := fact.arguments) == 3
        and None not in (parts[0].number, parts[1].number)
    )


def _candidates(kind: StandardKind, facts: Collection[Term]) -> Iterator[Data]:
    def triples(predicate: str) -> dict[tuple[Term, int], str]:
        found = (each.arguments for each in facts if each.name == predicate and len(each.arguments) == 3)
        spelt = kind.spelling_of if predicate == "clue" else spoken
        return {(first, second.number or 0): spelt(value) for first, second, value in found}

    def lines(predicate: str, owners: Iterable[Term]) -> list[list[str | int]]:
        values = triples(predicate)
        return [[_plain(value) for (first, _), value in values.items() if first == owner] for owner in owners]

    own = {key: [each for each in facts if each.signature in key.signatures] for key in kind.own_keys}
    yield {key.name: key.value(atoms) for key, atoms in own.items() if atoms}
    rows, columns = (
        [each.arguments[0] for each in facts if each.name == name and len(each.arguments) == 1]
        for name in ("row", "column")
    )
    for key, predicate in (("row_clues", "row_clue"), ("column_clues", "column_clue")):
        if triples(predicate):
            yield {key: lines(predicate, rows if key == "row_clues" else columns)}
    for key, predicate in (("regions", "region"), ("grid", "clue")):
        if rows and columns:
            values = triples(predicate)
            table = [[values.get((row, column.number or 0), ".") for column in columns] for row in rows]
            widest = max(width(cell) for row in table for cell in row)
            if values or key == "grid":
                yield {key: "".join(" ".join(cell.rjust(widest) for cell in row) + "\n" for row in table)}
    names = list(dict.fromkeys(first for first, _ in triples("listed")))
    yield {"lists": dict(zip(map(spoken, names), lines("listed", names), strict=True))}


def _plain(value: str) -> str | int:
    number = term(value).number
    return value if number is None else number
