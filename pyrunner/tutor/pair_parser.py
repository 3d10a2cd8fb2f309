"""Reads a typed answer of pairs, such as A=1, where each place of the picture takes one value."""

import re
import unicodedata

from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.pictures import sketch_of
from pyrunner.rules.reports import Typed
from pyrunner.rules.terms import Literal, function, term

_PAIR = re.compile(r"([^\s,;、=:]+)\s*=\s*([^\s,;、=.]+)[\s,;、.]*")


def read_pairs(puzzle: Puzzle, text: str) -> Typed | None:
    """None unless all of the text is pairs, and the picture plays just one predicate, of two arguments."""
    text = unicodedata.normalize("NFKC", text).strip()
    pairs = [(term(name), term(value)) for name, value in _PAIR.findall(text)]
    if not pairs or _PAIR.sub("", text) or not puzzle._kind.file("picture.lp"):
        return None
    played = [each.atom for each in sketch_of(puzzle).plays]
    if len({each.signature for each in played}) != 1 or len(played[0].arguments) != 2:
        return None
    if {each.arguments[0] for each in played}.isdisjoint(name for name, _ in pairs):
        return None
    return Typed(
        tuple(Literal((function(played[0].name, *each),), True) for each in pairs), omits_givens=True
    )
