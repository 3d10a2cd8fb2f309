"""Sentences for atoms: the labels that start with a pattern."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from pyrunner.language import japanese
from pyrunner.language.characters import printable
from pyrunner.language.grammar import in_quotes
from pyrunner.language.messages import gettext
from pyrunner.language.patterns import regex
from pyrunner.language.voice import AS_WRITTEN, speaking
from pyrunner.rules.clauses import NEGATION, clause
from pyrunner.rules.labels import Label, Said, labels_in
from pyrunner.rules.program import Signature
from pyrunner.rules.source import Source
from pyrunner.rules.terms import STRING, Literal, Term, worded

_VARIABLE = regex(r"_*[A-Z][\w']*|_")
_SIMPLE = regex(rf"-?(?:0|[1-9][0-9]{{0,8}})|{STRING.pattern}|_|_*[A-Z][\w']*|-?_*[a-z][\w']*", re.ASCII)
_COMPOUND = regex(r"(?:-?_*[a-z][\w']*)?\(.*\)", re.ASCII)
CHOICE = regex(r"\[([^\[\]{}]*\|[^\[\]{}]*)\]")
_DEEPEST = 20


class AtomSentence(NamedTuple):
    pattern: Term
    holds: bool
    label: Label
    """With the first of each choice of words, as it is written."""
    spellings: Label
    """With every choice, such as [is|sits], as it is read."""

    @property
    def signature(self) -> Signature:
        return self.pattern.signature

    @property
    def in_voice(self) -> Label:
        """Its label, as the catalogues in force have it."""
        spellings = self.spellings.in_voice
        return _first_words(spellings) if spellings.original else self.label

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

    def reworded(self, sentence: str) -> "AtomSentence":
        """With a translation of its words."""
        return _sentence_for(self.spellings._replace(sentence=sentence))

    def atom(self, values: Mapping[str, Term]) -> Term:
        pieces = re.split(rf"({STRING.pattern}|[\w']+)", str(self.pattern))
        return Term("".join(str(values.get(piece, piece)) for piece in pieces))


def pattern_of(text: str) -> Term:
    return Term(re.sub(rf"({STRING.pattern})|\s+", lambda each: each[1] or "", text).removesuffix("()"))


def atom_sentences_in(source: Source) -> list[AtomSentence]:
    return [
        _sentence_for(each)
        for each in (labels_in(source) if "%@" in source.text else ())
        if each.is_for_atoms
    ]


def _sentence_for(label: Label) -> AtomSentence:
    text, negations = re.subn(r"^not\s+", "", label.name)
    first = CHOICE.sub(lambda choice: choice[1].partition("|")[0], label.sentence)
    written = label if first == label.sentence else label._replace(sentence=" ".join(first.split()))
    return AtomSentence(pattern_of(text), not negations, written, label)


@lru_cache(maxsize=256)
def _first_words(label: Label) -> Label:
    return _sentence_for(label).label


def _is_pattern(pattern: Term, depth: int) -> bool:
    if _SIMPLE.fullmatch(text := str(pattern)):
        return True
    parts = pattern.arguments
    spelt = f"{pattern.name}({','.join(map(str, parts))}"
    is_compound = bool(_COMPOUND.fullmatch(text)) and text in (f"{spelt})", f"{spelt},)")
    return is_compound and depth > 0 and all(_is_pattern(each, depth - 1) for each in parts)


def values_in(pattern: Term, atom: Term) -> dict[str, Term] | None:
    """The values of the pattern's variables, if the atom matches it."""
    values: dict[str, Term] = {}
    return values if _matches(pattern, atom, values) else None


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


def denied(sentence: str) -> str:
    if japanese.is_japanese(sentence):
        return japanese.negated(sentence.rstrip(".。"))
    return gettext("it is not true that {clause}", clause=sentence)


class Sentences:
    """All the usable sentences of some rule files, in order. Added files come before the kind's own."""

    def __init__(self, sources: Iterable[Source] = ()) -> None:
        sources = sorted(sources, key=lambda source: source.is_of_the_kind)
        self.all = [each for source in sources for each in atom_sentences_in(source) if each.is_usable]
        self._by_name: dict[str, list[AtomSentence]] = {}
        for each in self.all:
            self._by_name.setdefault(each.pattern.name, []).append(each)

    def _first(self, atom: Term, holds: bool, words: Callable[[Term], str] = worded) -> Said | None:
        for each in self._by_name.get(atom.name, ()):
            if each.holds == holds and (values := values_in(each.pattern, atom)) is not None:
                return Said(each.in_voice, {name: words(value) for name, value in values.items()})
        return None

    def said(self, atom: Term, holds: bool = True) -> Said | None:
        """With no `not` line for a false atom, its sentence is negated plainly."""
        if (found := self._first(atom, holds)) or holds or not (found := self._first(atom, True)):
            return found
        return Said(found.label._replace(sentence=denied(found.label.sentence)), found.words)

    def of(self, atom: Term, holds: bool = True, opens: bool = False) -> str | None:
        """As a clause, with no full stop. If it `opens` a sentence, its own first word gets a capital."""
        return clause(said, opens) if (said := self.said(atom, holds)) else None

    def words(self, value: Term, opens: bool = False) -> str:
        """A value within a sentence: in its own words if it has some, and a pair as (1, 2)."""
        if not value.name and (parts := value.arguments):
            return f"({', '.join(map(self.words, parts))})"
        said = self._first(value, True, self.words) if value.arguments else None
        return clause(said, opens, inflected=str) if said else worded(value)

    def has_own_opposite(self, atom: Term) -> bool:
        """Whether its `not` line says what is so, and not just what is not."""
        with speaking(AS_WRITTEN):
            said = self._first(atom, False)
        return said is not None and not NEGATION.search(said.label.sentence)

    def name(self, atom: Term, holds: bool = True) -> str:
        """For a list within a message: the sentence in quotes, or else the atom itself."""
        clause = self.of(atom, holds)
        return in_quotes(clause) if clause else printable(str(Literal((atom,), holds)))


@lru_cache(maxsize=8)
def sentences_of(sources: tuple[Source, ...]) -> Sentences:
    return Sentences(sources)
