"""Ground terms and atoms, and users' names as terms, so that a name is always data."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from pyrunner.language.characters import UNPRINTABLE, escaped, natural_order
from pyrunner.language.patterns import regex
from pyrunner.language.voice import translated

MAX_INTEGER = 2**31 - 1

STRING = regex(r'"(?>(?:[^\\"\n\0]|\\["\\n])*)"')
_CONSTANT = regex(r"(?!not\Z)[a-z][A-Za-z0-9_]*")
_NUMBER = regex(r"0|[1-9][0-9]{0,9}")
# A string, or brackets with none inside, is passed over in one step.
_PUNCTUATION = regex(rf'{STRING.pattern}|\([^()"]*\)|[(),]')
# ASP strings have no escape for control characters, so they are spelt out. A name that holds
# such a spelling has its backslash spelt out too, which keeps different names different.
_SPELT_OUT = regex(rf"{UNPRINTABLE.pattern}|\\(?=[xu][0-9a-f]{{2}})")
_DEEPEST_JSON = 100


class Term:
    """A number, a string, or a name with arguments. An atom is a term too.

    It is made from the text that clingo prints for it, and is taken apart only on request. So it crosses
    from the worker as cheaply as that text, however deeply it is nested.
    """

    __slots__ = ("_text",)

    def __init__(self, text: str) -> None:
        self._text = text

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Term({self._text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Term) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __reduce__(self) -> tuple[type["Term"], tuple[str]]:
        return Term, (self._text,)

    @property
    def number(self) -> int | None:
        return int(self._text) if self._text.removeprefix("-").isdigit() else None

    @property
    def string(self) -> str | None:
        if not self._text.startswith('"'):
            return None
        return re.sub(r"\\(.)", lambda escape: "\n" if escape[1] == "n" else escape[1], self._text[1:-1])

    @property
    def name(self) -> str:
        """With the minus of classical negation. Empty for a number, a string or a tuple."""
        head = self._text.partition("(")[0]
        return "" if head.startswith('"') or head.removeprefix("-").isdigit() else head

    @property
    def arguments(self) -> tuple["Term", ...]:
        text = self._text
        if not text.endswith(")"):
            return ()
        parts, depth, start = [], 0, text.index("(") + 1
        if "(" not in (inside := text[start:-1]) and '"' not in inside:
            return tuple(map(Term, filter(None, inside.split(","))))
        for mark in _PUNCTUATION.finditer(text, start, len(text) - 1):
            if (sign := mark[0]) == "," and not depth:
                parts.append(Term(text[start : mark.start()]))
                start = mark.end()
            depth += (sign == "(") - (sign == ")")
        return (*parts, Term(last)) if (last := text[start:-1]) else tuple(parts)

    @property
    def signature(self) -> tuple[str, int]:
        return self.name, len(self.arguments)

    def to_json(self, _depth: int = 0) -> Any:
        if (number := self.number) is not None:
            return number
        if (string := self.string) is not None:
            return string
        if _depth == _DEEPEST_JSON:
            return {"text": self._text}
        return {"name": self.name, "arguments": [each.to_json(_depth + 1) for each in self.arguments]}


Atoms = tuple[Term, ...]


class Literal(NamedTuple):
    """Whether an atom holds. With several atoms, as for parallel passages, whether any of them does."""

    atoms: Atoms
    holds: bool

    def __str__(self) -> str:
        return f"{'' if self.holds else 'not '}{' or '.join(map(str, self.atoms))}"

    @property
    def opposite(self) -> "Literal":
        return Literal(self.atoms, not self.holds)


def in_order(terms: Iterable[Term]) -> list[Term]:
    """Sorted as a person would, with p(9) before p(10)."""
    return sorted(terms, key=lambda each: natural_order(str(each)))


def by_predicate(atoms: Iterable[Term]) -> dict[tuple[str, int], list[Term]]:
    groups: dict[tuple[str, int], list[Term]] = {}
    for atom in atoms:
        groups.setdefault(atom.signature, []).append(atom)
    return groups


def function(name: str, *arguments: Term | int) -> Term:
    return Term(f"{name}({','.join(map(str, arguments))})" if arguments else name)


def term(name: str) -> Term:
    """A user's name: bare if it is a plain number or a lower-case word, and otherwise a string."""
    if _CONSTANT.fullmatch(name) or (_NUMBER.fullmatch(name) and int(name) <= MAX_INTEGER):
        return Term(name)
    return string(name)


def string(text: str) -> Term:
    spelt = _SPELT_OUT.sub(lambda found: "\n" if found[0] == "\n" else escaped(found[0]), text)
    return Term('"' + spelt.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"')


def spoken(value: Term) -> str:
    """The term as it stands in a sentence: a string loses its quotes."""
    return str(value) if value.string is None else value.string


def worded(value: Term) -> str:
    """The same, as the catalogues in force have it."""
    return translated(spoken(value))


def name_in(value: Term) -> str | None:
    """The user's name that gives this term, if there is one."""
    return spoken(value) if term(spoken(value)) == value else None


def in_time_order(atoms: Sequence[Term], horizon: int) -> list[Term]:
    times = times_of(atoms, horizon)
    return sorted(atoms, key=lambda atom: times.get(atom, -1))


def times_of(atoms: Iterable[Term], horizon: int) -> dict[Term, int]:
    """A predicate's time is the argument that takes the most values, all within the horizon."""
    times: dict[Term, int] = {}
    for group in by_predicate(atoms).values():
        columns = [
            [each.number for each in column]
            for column in zip(*(atom.arguments for atom in group), strict=False)
        ]
        fitting = [
            each for each in columns if all(time is not None and 0 <= time <= horizon + 1 for time in each)
        ]
        if fitting:
            best = max(reversed(fitting), key=lambda column: len(set(column)))
            times.update((atom, time or 0) for atom, time in zip(group, best, strict=True))
    return times
