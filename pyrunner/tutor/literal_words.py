"""Literals in the words that the rules in force give them."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, reduce

from pyrunner.language import japanese
from pyrunner.language.characters import printable
from pyrunner.language.grammar import at_most, listing
from pyrunner.language.messages import template
from pyrunner.language.voice import AS_WRITTEN, JAPANESE, Voice, language, speaking, voice
from pyrunner.puzzles.in_force import techniques_of
from pyrunner.puzzles.kind import Puzzle, sentences_for
from pyrunner.rules.atom_sentences import Sentences
from pyrunner.rules.clauses import clause, merged
from pyrunner.rules.labels import Label, Said
from pyrunner.rules.source_reader import SourceReader
from pyrunner.rules.terms import Literal, Term, spoken
from pyrunner.tutor import phrases

_MOST_LISTED = 40


class LiteralWords:
    def __init__(self, puzzle: Puzzle) -> None:
        self._kind, self._sentences = puzzle._kind, sentences_for(puzzle)
        self._puzzle, self._names = puzzle, dict[Voice, Mapping[Term, str]]()

    def _names_in_voice(self) -> Mapping[Term, str]:
        if (now := voice()) not in self._names:
            self._names[now] = self._kind.atom_names(self._puzzle)
        return self._names[now]

    @cached_property
    def _borrowed(self) -> Sentences:
        """Rules that leave a kind's answer atoms without words get those of the kind's own rule file."""
        own = self._kind.main_rules
        return Sentences(SourceReader().read([own]) if own and self._kind.schema.shows else ())

    @cached_property
    def _of_techniques(self) -> Sentences:
        return Sentences(techniques_of(self._puzzle))

    def names_a_value(self, atom: Term) -> bool:
        """Whether its words, if it has any, end with its last argument, as "the cell is 5" does."""
        with speaking(AS_WRITTEN):
            said = self.said(atom)
            return not said or re.sub("(?:です|だ|である)$", "", clause(said)).endswith(
                spoken(atom.arguments[-1])
            )

    def value(self, value: Term) -> str:
        return printable(self._sentences.words(value))

    def said(self, atom: Term, holds: bool = True) -> Said | None:
        found = self._sentences.said(atom, holds) or self._of_techniques.said(atom, holds)
        if not found and atom.signature in (self._kind.schema.shows or ()):
            found = self._borrowed.said(atom, holds)
        if found and atom in self._names_in_voice():
            return Said(found.label, dict.fromkeys(found.words, self._names_in_voice()[atom]))
        return found

    def __call__(
        self,
        literals: Sequence[Literal],
        opens: bool = False,
        most: int = _MOST_LISTED,
        in_order: bool = False,
        inflected: Callable[[str], str] = japanese.polite,
    ) -> str:
        """As a clause. If it `opens` a sentence it gets a capital, unless it starts with a name."""
        sayings: list[Said] = []
        eithers, bare = [], []
        for literal in literals if in_order else sorted(literals, key=lambda each: not each.holds):
            found = list(filter(None, (self.said(atom, literal.holds) for atom in literal.atoms)))
            if len(found) < len(literal.atoms) or not found:
                bare.append(literal)
            elif len(found) > 1 and literal.holds:
                eithers.append(found)
            else:
                sayings += found
        parts = [*([each] for each in merged(sayings, most, in_order)), *eithers]
        for holds, one, many in (
            (True, phrases.HOLDS, phrases.HOLD),
            (False, phrases.IS_FALSE, phrases.ARE_FALSE),
        ):
            if atoms := [printable(str(Literal(each.atoms, True))) for each in bare if each.holds == holds]:
                label = Label("", template(*(one if len(atoms) == 1 else many)), 0, 0)
                parts.append([Said(label, {"atoms": listing(atoms, most=most)})])
        clauses = [
            reduce(
                lambda first, second: phrases.EITHER(first=first, second=second),
                (clause(each, opens and not (index or place), inflected) for place, each in enumerate(part)),
            )
            for index, part in enumerate(parts)
        ]
        return _joined(clauses, most)


def _joined(clauses: list[str], most: int) -> str:
    if len(clauses) < 2:
        return "".join(clauses)
    *others, last = at_most(clauses, most)
    if language() == JAPANESE:
        return "、".join(
            [*(japanese.linking(each) if japanese.is_japanese(each) else each for each in others), last]
        )
    if len(clauses) > 2:
        has_commas = re.search(", | and ", "".join(clauses))
        return (
            phrases.ALL(first="; ".join(others), second=last) if has_commas else listing(clauses, most=most)
        )
    first, second = clauses
    if subject := re.match(r"[Tt]he [a-z]+ (?=[a-z]+s )", first):
        second = re.sub(rf"^{subject[0].lower()}(?=[a-z]+s )", "", second)
    return phrases.BOTH(first=first, second=second)
