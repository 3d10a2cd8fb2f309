"""The atoms of a typed answer that the rules do not give, each with its reason."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal as OneOf

from pyrunner.results import Worded
from pyrunner.rules.atom_sentences import Sentences
from pyrunner.rules.causes import Account, Justification
from pyrunner.rules.terms import Literal
from pyrunner.tutor import cause_phrases as phrases
from pyrunner.tutor.cause_tree import Tree
from pyrunner.tutor.cause_words import Branch
from pyrunner.tutor.causes import Cause, causes_of

Name = OneOf["unsupported", "circular", "not_minimal", "missing"]

_MOST_TOLD = 3


@dataclass(frozen=True)
class Flaw(Worded):
    atom: str
    flaw: Name
    reason: Cause
    """Why the rules give it the other value."""

    def __str__(self) -> str:
        return phrases.FLAWS[self.flaw](atom=self.atom)


def flaws_in(account: Account) -> tuple[Flaw, ...]:
    pairs = zip(account.roots, causes_of(account), strict=True)
    return tuple(Flaw(str(root.atoms[0]), _name(account.table[root]), cause) for root, cause in pairs)


def _name(reason: Justification) -> Name:
    if reason.literal.holds:
        return "missing"
    return "circular" if reason.by == "loop" else "not_minimal" if reason.by == "minimal" else "unsupported"


def flaw_lines(account: Account, sentences: Sentences) -> list[str]:
    """The first few. A flaw that follows from another comes after it."""
    roots: Sequence[Literal] = sorted(
        (each for each in account.table if each in account.roots),
        key=lambda each: not account.table[each].is_settled,
    )
    tops = [
        Branch(
            phrases.BY_THE_RULES(flaw=phrases.FLAWS[_name(account.table[each])](atom=each.atoms[0])),
            None,
            [each],
        )
        for each in roots[:_MOST_TOLD]
    ]
    more = [Branch(phrases.MORE(count=len(roots) - _MOST_TOLD))] if roots[_MOST_TOLD:] else []
    return Tree(account, sentences.said).text([*tops, *more]) if tops else []
