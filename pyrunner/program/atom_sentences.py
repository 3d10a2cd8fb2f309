"""Sentences for atoms: the labels that start with a pattern."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from pyrunner.base.text import capitalised, printable
from pyrunner.program.labels import Label, labels_in
from pyrunner.program.program import Signature
from pyrunner.program.source import Source
from pyrunner.program.terms import STRING, Literal, Term, spoken

_VARIABLE = re.compile(r"_*[A-Z][\w']*|_")
_SIMPLE = re.compile(rf"-?(?:0|[1-9][0-9]{{0,8}})|{STRING.pattern}|_|_*[A-Z][\w']*|-?_*[a-z][\w']*", re.ASCII)
_COMPOUND = re.compile(r"(?:-?_*[a-z][\w']*)?\(.*\)", re.ASCII)
_DEEPEST = 20

PLAIN_NEGATION = "it is not true that "


class AtomSentence(NamedTuple):
    pattern: Term
    holds: bool
    label: Label

    @property
    def signature(self) -> Signature:
        return self.pattern.name, len(self.pattern.arguments)

    @property
    def variables(self) -> list[str]:
        found = re.findall(rf"{STRING.pattern}|[\w']+", str(self.pattern))
        return [each for each in dict.fromkeys(found) if _VARIABLE.fullmatch(each)]

    @property
    def is_well_formed(self) -> bool:
        is_atom = bool(self.pattern.name) and not _VARIABLE.fullmatch(self.pattern.name)
        return is_atom and _is_pattern(self.pattern, _DEEPEST)

    @property
    def is_usable(self) -> bool:
        return (
            self.is_well_formed
            and bool(self.label.sentence)
            and set(self.label.variables) <= set(self.variables)
        )

    def atom(self, values: Mapping[str, Term]) -> Term:
        pieces = re.split(rf"({STRING.pattern}|[\w']+)", str(self.pattern))
        return Term("".join(str(values.get(piece, piece)) for piece in pieces))


def atom_sentences_in(source: Source) -> list[AtomSentence]:
    found = []
    for label in labels_in(source) if "%@" in source.text else ():
        if label.is_for_atoms:
            text, negations = re.subn(r"^not\s+", "", label.name)
            tight = re.sub(rf"({STRING.pattern})|\s+", lambda each: each[1] or "", text)
            found.append(AtomSentence(Term(tight.removesuffix("()")), not negations, label))
    return found


def _is_pattern(pattern: Term, depth: int) -> bool:
    if _SIMPLE.fullmatch(text := str(pattern)):
        return True
    parts = pattern.arguments
    spelt = f"{pattern.name}({','.join(map(str, parts))}"
    is_compound = bool(_COMPOUND.fullmatch(text)) and text in (f"{spelt})", f"{spelt},)")
    return is_compound and depth > 0 and all(_is_pattern(each, depth - 1) for each in parts)


def _matches(pattern: Term, atom: Term, values: dict[str, Term]) -> bool:
    if _VARIABLE.fullmatch(name := str(pattern)):
        return name == "_" or values.setdefault(name, atom) == atom
    if not (parts := pattern.arguments):
        return pattern == atom
    theirs = atom.arguments
    return (
        pattern.name == atom.name
        and len(parts) == len(theirs)
        and all(_matches(ours, each, values) for ours, each in zip(parts, theirs, strict=True))
    )


class Sentences:
    """All the usable sentences of some rule files, in order."""

    def __init__(self, sources: Iterable[Source] = ()) -> None:
        self.all = [each for source in sources for each in atom_sentences_in(source) if each.is_usable]
        self._by_name: dict[str, list[AtomSentence]] = {}
        for each in self.all:
            self._by_name.setdefault(each.pattern.name, []).append(each)

    def of(self, atom: Term, holds: bool = True, opens: bool = False) -> str | None:
        """As a clause, with no full stop. If it `opens` a sentence, its own first word gets a capital."""
        for each in self._by_name.get(atom.name, ()):
            values: dict[str, Term] = {}
            if each.holds == holds and _matches(each.pattern, atom, values):
                clause = each.label.filled({name: spoken(value) for name, value in values.items()}).rstrip(
                    ".。"
                )
                return printable(capitalised(clause) if opens and each.label.parts[0] else clause)
        if holds or (positive := self.of(atom)) is None:
            return None
        return (capitalised(PLAIN_NEGATION) if opens else PLAIN_NEGATION) + positive

    def name(self, atom: Term, holds: bool = True) -> str:
        """For a list within a message: the sentence in quotes, or else the atom itself."""
        clause = self.of(atom, holds)
        return f'"{clause}"' if clause else printable(str(Literal((atom,), holds)))


@lru_cache(maxsize=8)
def sentences_of(sources: tuple[Source, ...]) -> Sentences:
    return Sentences(sources)
