"""Literals in the words that the rules in force give them."""

import re
from collections.abc import Sequence
from functools import cached_property

from pyrunner.language.characters import printable
from pyrunner.language.english import listing
from pyrunner.puzzles.in_force import techniques_of
from pyrunner.puzzles.kind import Puzzle, sentences_for
from pyrunner.rules.atom_sentences import Sentences
from pyrunner.rules.clauses import clause, merged
from pyrunner.rules.labels import Said
from pyrunner.rules.source_reader import SourceReader
from pyrunner.rules.terms import Literal, Term, spoken
from pyrunner.tutor import phrases

_MOST_LISTED = 40


class LiteralWords:
    def __init__(self, puzzle: Puzzle) -> None:
        self._kind, self._sentences = puzzle._kind, sentences_for(puzzle)
        self._puzzle, self._names = puzzle, puzzle._kind.atom_names(puzzle)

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
        said = self.said(atom)
        return not said or clause(said).endswith(spoken(atom.arguments[-1]))

    def said(self, atom: Term, holds: bool = True) -> Said | None:
        found = self._sentences.said(atom, holds) or self._of_techniques.said(atom, holds)
        if not found and atom.signature in (self._kind.schema.shows or ()):
            found = self._borrowed.said(atom, holds)
        if found and atom in self._names:
            return Said(found.label, dict.fromkeys(found.words, self._names[atom]))
        return found

    def __call__(
        self,
        literals: Sequence[Literal],
        opens: bool = False,
        most: int = _MOST_LISTED,
        in_order: bool = False,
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
        clauses = [
            " or ".join(clause(each, opens and not (index or place)) for place, each in enumerate(part))
            for index, part in enumerate(parts)
        ]
        for holds, one, many in (
            (True, phrases.HOLDS, phrases.HOLD),
            (False, phrases.IS_FALSE, phrases.ARE_FALSE),
        ):
            if atoms := [printable(str(Literal(each.atoms, True))) for each in bare if each.holds == holds]:
                clauses.append((one if len(atoms) == 1 else many).format(atoms=listing(atoms, most=most)))
        return _joined(clauses, most)


def _joined(clauses: list[str], most: int) -> str:
    if len(clauses) != 2:
        return listing(clauses, most=most, comma=";" if re.search(", | and ", "".join(clauses)) else ",")
    first, second = clauses
    if subject := re.match(r"[Tt]he [a-z]+ (?=[a-z]+s )", first):
        second = re.sub(rf"^{subject[0].lower()}(?=[a-z]+s )", "", second)
    return f"{first}, and {second}"
