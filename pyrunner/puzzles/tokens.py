"""Splitting a typed answer into the puzzle's names, however it is punctuated."""

import re
import unicodedata
from collections.abc import Collection, Iterator

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import folded, narrower
from pyrunner.language.grammar import quoted
from pyrunner.language.japanese import HONORIFICS, segments
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.language.patterns import regex
from pyrunner.language.voice import translated
from pyrunner.rules.translations import other_wordings

_PUNCTUATION = r"""\s,.:=>→⇒➡–—−〜「」、。，：＝＞－・()\[\]{}"'“”\-"""
_GAP = regex(f"[{_PUNCTUATION}]")
_WORD = regex(f"[;；]|[^;；{_PUNCTUATION}]+")


def _canonical(text: str) -> str:
    return re.sub("[０-９]", lambda digit: folded(digit[0]), unicodedata.normalize("NFC", text))


def tokens(
    text: str, names: Collection[str], words: Collection[str], what: str
) -> Iterator[tuple[bool, str]]:
    """Each name or word in turn, with whether it is a name. A name beats a word, and the longest wins."""
    narrowed = narrower(names)
    by_spelling = {
        _canonical(each[name]): name for each in other_wordings(text) for name in names if name in each
    }
    by_spelling |= {_canonical(narrowed(name)): name for name in names}
    lengths = sorted(set(map(len, by_spelling)), reverse=True)
    run_together = lengths == [1]
    spelt = _canonical(narrowed(text))
    position = 0

    def is_boundary(end: int) -> bool:
        return end == len(spelt) or bool(_GAP.match(spelt, end)) or spelt[end] in ";；"

    while position < len(spelt):
        ends = (position + length for length in lengths if position + length <= len(spelt))
        if end := next(
            (end for end in ends if spelt[position:end] in by_spelling and is_boundary(end)), None
        ):
            yield True, by_spelling[spelt[position:end]]
            position = end
        elif found := _WORD.match(spelt, position):
            word, position = found[0], found.end()
            if folded(word) in words:
                yield False, folded(word)
            elif run_together and all(each in by_spelling for each in word) and not word.isdigit():
                yield from ((True, by_spelling[each]) for each in word)
            else:
                # Japanese has no spaces, so the names are the anchors.
                pieces, word = (
                    ([], word) if word.isascii() else segments(word, {*by_spelling, *words, *HONORIFICS})
                )
                if not word:
                    known = (each for each in pieces if each in by_spelling or each in words)
                    yield from ((each in by_spelling, by_spelling.get(each, each)) for each in known)
                    continue
                word = word if not pieces or pieces[-1] in words else found[0]
                raise PuzzleError(
                    gettext(
                        "the answer names {word}, but there is no such {what}. {mend}",
                        word=quoted(word),
                        what=what,
                        mend=did_you_mean(word, map(translated, names)),
                    )
                )
        else:
            position += 1
