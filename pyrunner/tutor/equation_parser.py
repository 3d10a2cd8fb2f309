"""Reads a typed answer that is the puzzle's equation, with digits in place of its letters."""

import re
import unicodedata
from collections.abc import Sequence

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import printable
from pyrunner.language.messages import gettext
from pyrunner.puzzles.standard.equations import BOX, Word, read_equation, spelt
from pyrunner.rules.reasons import Reason
from pyrunner.rules.reports import Typed
from pyrunner.rules.terms import Literal, function, term


def read_digits(words: Sequence[Word], text: str) -> Typed | None:
    """A letter or □ in it is still open. None for text that is no equation."""
    text = unicodedata.normalize("NFKC", text)
    if "(" in text or not re.search(r"=|(?m:^\s*[-−─]{2})", text):
        return None
    for letter in {"x", "X"}.difference(*(each.symbols for each in words)):
        text = text.replace(letter, "×")
    typed = read_equation(text, gettext("the answer"))
    if [(each.sign, len(each.symbols)) for each in typed] != [(e.sign, len(e.symbols)) for e in words]:
        raise PuzzleError(
            gettext(
                "the answer must have all the rows and signs of the puzzle, and a digit for each of its"
                " letters:\n{form}",
                form=printable(spelt(words).rstrip(), keep="\n"),
            )
        )
    written = [
        pair
        for ours, theirs in zip(words, typed, strict=True)
        for pair in zip(ours.symbols, theirs.symbols, strict=True)
    ]
    return _typed([(symbol, value) for symbol, value in written if value not in (symbol, BOX)])


def _typed(pairs: Sequence[tuple[str, str]]) -> Typed:
    choices, objections = [], []
    for symbol, value in dict.fromkeys(pairs):
        if symbol.isdecimal() or not value.isdecimal():
            text = gettext("The puzzle has {given} where the answer has {value}.", given=symbol, value=value)
            objections.append(Reason("given", printable(text)))
        else:
            choices.append(Literal((function("digit", term(symbol), int(value)),), True))
    return Typed(tuple(choices), omits_givens=True, objections=tuple(objections))
