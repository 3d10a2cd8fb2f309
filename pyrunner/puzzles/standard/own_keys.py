"""The keys that a kind declares for its puzzles, and the facts that they give: `keys` in its kind.toml."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import folded, narrower
from pyrunner.language.grammar import listing, quoted
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.language.patterns import regex
from pyrunner.puzzles.examples import COMMON_KEYS, STANDARD_KEYS
from pyrunner.puzzles.formats.tables import (
    Table,
    as_flag,
    as_list,
    as_mapping,
    as_name,
    as_text,
    as_whole_number,
    by_name,
    known_name,
    warn_of_lookalikes,
    wrong,
)
from pyrunner.puzzles.standard import drawings, equations
from pyrunner.rules.program import Signature
from pyrunner.rules.terms import Atoms, Term, function, spoken, term

_SETTINGS = ("holds", "fact", "needed", "choices", "names_from", "sets")
_HOLDS = regex(r"((?:(?:list|table)s? of ){0,4})(number|integer|name|drawing)s?")
_WORD = regex(r"(?!not\Z)[a-z][a-z0-9_]*")
_EXAMPLES = {"number": "3", "integer": "3", "name": '"a"', "drawing": '"##/#."'}

Row = tuple[Term, ...]
"""The arguments of a fact."""


@dataclass(frozen=True)
class OwnKey:
    name: str
    fact: str
    layers: tuple[str, ...]
    """Each is a list, which adds an index to a fact, or a table, which adds a name."""
    innermost: str
    is_needed: bool = False
    choices: tuple[str, ...] = ()
    names_from: str = ""
    """Another key. It gives the only names that this one can have."""
    sets: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """Whole values, for which a puzzle need give only the name."""

    @property
    def signatures(self) -> tuple[Signature, ...]:
        return ((self.fact, len(self.layers) + 1 + (self.innermost == "drawing")),)

    @property
    def example(self) -> str:
        return self._example(self.layers)

    def _example(self, layers: Sequence[str]) -> str:
        if not layers:
            return f'"{self.choices[0]}"' if self.choices else _EXAMPLES[self.innermost]
        inner = self._example(layers[1:])
        return f"[{inner}, …]" if layers[0] == "list" else f"{{ a = {inner}, … }}"

    def facts(self, value: object, place: str, known: Collection[str] | None = None) -> Atoms:
        if self.sets and isinstance(value, str) and (self.layers or folded(value) in self.sets):
            value = self.sets[_chosen(value, self.sets, place)]
        return tuple(function(self.fact, *row) for row in self._rows(value, self.layers, place, known))

    def _rows(
        self, value: object, layers: Sequence[str], place: str, known: Collection[str] | None
    ) -> Iterator[Row]:
        if not layers:
            yield from self._innermost(value, place, known)
        elif layers[0] == "list":
            if not isinstance(value, list):
                raise wrong(value, place, gettext("a list, such as {example}", example=self._example(layers)))
            for number, each in enumerate(value, 1):
                at = gettext("{place}: entry {number}", place=place, number=number)
                yield from ((term(str(number)), *row) for row in self._rows(each, layers[1:], at, known))
        else:
            if not isinstance(value, Mapping):
                raise wrong(
                    value, place, gettext("a table, such as {example}", example=self._example(layers))
                )
            plainly = narrower(table := by_name(value, place))
            for name, each in table.items():
                first, at = self._name(plainly(name), place, known), f"{place}: {quoted(name)}"
                yield from ((first, *row) for row in self._rows(each, layers[1:], at, known))

    def _innermost(self, value: object, place: str, known: Collection[str] | None) -> Iterable[Row]:
        match self.innermost:
            case "drawing":
                return (tuple(Term(str(each)) for each in cell) for cell in drawings.cells_of(value, place))
            case "number":
                return [(Term(str(as_whole_number(value, place))),)]
            case "integer":
                return [(Term(str(_as_integer(value, place))),)]
        if self.choices:
            return [(term(_chosen(as_name(value, place), self.choices, place)),)]
        return [(self._name(narrower(())(as_name(value, place)), place, known),)]

    def _name(self, value: object, place: str, known: Collection[str] | None) -> Term:
        if known is None:
            return term(as_name(value, place))
        return term(known_name(value, known, place, gettext("name in {key}", key=self.names_from)))

    def names(self, facts: Atoms) -> list[str]:
        """The keys of its tables, or else the names that it holds."""
        if "table" not in self.layers and self.innermost != "name":
            return []
        at = self.layers.index("table") if "table" in self.layers else -1
        return list(dict.fromkeys(spoken(each.arguments[at]) for each in facts))

    def value(self, facts: Sequence[Term]) -> object:
        """What a puzzle file would hold, to give these facts."""
        return self._value([each.arguments for each in facts], self.layers)

    def _value(self, rows: Sequence[Row], layers: Sequence[str]) -> object:
        if not layers and self.innermost == "drawing":
            return drawings.drawing_of({(row.number or 0, column.number or 0) for row, column in rows})
        if not layers:
            return spoken(rows[0][0]) if rows[0][0].number is None else rows[0][0].number
        groups: dict[str, list[Row]] = {}
        for row in rows:
            groups.setdefault(spoken(row[0]), []).append(row[1:])
        values = {name: self._value(each, layers[1:]) for name, each in groups.items()}
        return list(values.values()) if layers[0] == "list" else values


class EquationKey(OwnKey):
    @property
    def signatures(self) -> tuple[Signature, ...]:
        return equations.SIGNATURES

    @property
    def example(self) -> str:
        return '"AB + B = BA"'

    def facts(self, value: object, place: str, known: Collection[str] | None = None) -> Atoms:
        return equations.facts_of(equations.read_equation(as_text(value, place), place))

    def value(self, facts: Sequence[Term]) -> object:
        return equations.spelt(equations.words_of(facts))


def _as_integer(value: object, place: str) -> int:
    wanted = gettext("a whole number")
    if isinstance(value, int | float) and value < 0:
        return -as_whole_number(-value, place, wanted)
    if isinstance(value, str) and re.fullmatch(r"[-−][0-9]+", folded(value)):
        return -as_whole_number(folded(value)[1:], place, wanted)
    return as_whole_number(value, place, wanted)


def _chosen(word: str, choices: Collection[str], place: str) -> str:
    if match := next((each for each in choices if folded(each) == folded(word)), None):
        return match
    raise PuzzleError(
        gettext("{flag} is {word}. {mend}", flag=place, word=quoted(word), mend=did_you_mean(word, choices))
    )


def facts_by_key(keys: Sequence[OwnKey], table: Table) -> dict[str, Atoms]:
    facts: dict[str, Atoms] = {}
    names: dict[str, list[str]] = {}
    for key in keys:
        if (value := table.get(key.name)) is not None:
            place = f"{table.place}: {key.name}"
            facts[key.name] = key.facts(value, place, names.get(key.names_from))
            names[key.name] = key.names(facts[key.name])
            warn_of_lookalikes(names[key.name], place)
    return facts


def own_keys(table: object, place: str) -> tuple[OwnKey, ...]:
    keys: list[OwnKey] = []
    for name, settings in as_mapping(table, place).items():
        if not _WORD.fullmatch(name) or name in (*COMMON_KEYS, *STANDARD_KEYS):
            wanted = gettext(
                "a word in small letters, other than {taken}",
                taken=listing((*COMMON_KEYS, *STANDARD_KEYS), most=20),
            )
            raise wrong(name, gettext("{place}: a key", place=place), wanted)
        given = {"holds": settings} if isinstance(settings, str) else settings
        keys.append(_key(name, Table(given, f"{place}: {name}", _SETTINGS), [each.name for each in keys]))
    return tuple(keys)


def _key(name: str, settings: Table, earlier: Collection[str]) -> OwnKey:
    def text(key: str, usual: str = "") -> str:
        return as_text(settings.get(key, usual), f"{place}: {key}").strip()

    place = settings.place
    settings.require("holds", '"table of numbers"')
    is_needed = as_flag(settings.get("needed", False), f"{place}: needed")
    if (holds := " ".join(folded(text("holds")).split())) == "equation":
        return EquationKey(name, "", (), holds, is_needed, equations.SIGNS)
    if not (found := _HOLDS.fullmatch(holds)):
        wanted = gettext(
            "number, integer, name, drawing or equation. Before the first four, `list of` and `table of`"
            ' may stand, as in "table of numbers"'
        )
        raise wrong(text("holds"), f"{place}: holds", wanted)
    if not _WORD.fullmatch(fact := text("fact", name)):
        raise wrong(fact, f"{place}: fact", gettext('a predicate\'s name alone, such as "jug"'))
    if (names_from := text("names_from")) and names_from not in earlier:
        raise wrong(names_from, f"{place}: names_from", gettext("a key that stands above this one"))
    return OwnKey(
        name,
        fact,
        tuple(re.findall("list|table", found[1])),
        found[2],
        is_needed,
        tuple(as_name(each, f"{place}: choices") for each in as_list(settings.get("choices", []))),
        names_from,
        as_mapping(settings.get("sets", {}), f"{place}: sets"),
    )
