"""One sentence for atoms, as a pattern that typed text can match."""

import re
import unicodedata
from collections.abc import Callable
from functools import cached_property
from string import ascii_letters

from pyrunner.language import japanese
from pyrunner.language.characters import narrowed, printable
from pyrunner.language.japanese import is_japanese
from pyrunner.rules.atom_sentences import CHOICE, AtomSentence
from pyrunner.rules.terms import Term

ARTICLES = ("a", "an", "the")
ARTICLE = rf"(?:(?:{'|'.join(ARTICLES)})\s+)"
_GAP = r"[\s,、]*"
_ENDING = rf"{_GAP}{japanese.COPULA}?[ .。]*$"
_LONGEST_NAME = 80
Resolve = Callable[[str], Term | None]


def tidy(text: str) -> str:
    """A control character is spelt out, as it is in a name."""
    words = narrowed(unicodedata.normalize("NFC", text)).replace("’", "'")
    return " ".join(printable(words, keep="\t\n\r").split())


def _own_words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\s,、]+", text) if word.lower() not in ARTICLES]


def _words_pattern(text: str, is_last: bool) -> str:
    if not (words := _own_words(text)):
        return ""
    if is_japanese(text):
        return _GAP.join(japanese.spellings(word, is_last and word is words[-1]) for word in words)
    # A Latin word must not be found inside a name.
    start = r"(?<![A-Za-z])" if words[0][0] in ascii_letters else ""
    end = r"(?![A-Za-z])" if words[-1][-1] in ascii_letters else ""
    middle = _GAP.join(f"{ARTICLE}?{re.escape(word)}" for word in words)
    return f"{start}{middle}{end}"


class Form:
    """One pattern's sentence, as the texts that must stand between its slots."""

    def __init__(self, sentence: AtomSentence, is_implied: bool = False) -> None:
        """One that `is_implied` is the denial of a sentence that has none of its own."""
        self.sentence, self.is_implied = sentence, is_implied
        parts = sentence.spellings.parts
        parts[-1] = parts[-1].rstrip(".。")
        self.slots = parts[1::2]
        self.size = sum(map(len, sentence.label.parts[::2]))
        self._parts = parts
        self._pieces = [
            [_own_words(choice.casefold()) for choice in (piece.split("|") if index % 2 else [piece])]
            for part in parts[::2]
            if not is_japanese(part)
            for index, piece in enumerate(CHOICE.split(tidy(part)))
        ]

    @cached_property
    def _texts(self) -> list[re.Pattern[str]]:
        last = len(self._parts) - 1
        return [
            self._text(part, 0 < index < last, index == last)
            for index, part in list(enumerate(self._parts))[::2]
        ]

    def _has_its_words(self, text: str) -> bool:
        """Most forms fail this, and then their patterns need never be compiled."""
        return all(any(all(word in text for word in words) for words in piece) for piece in self._pieces)

    @staticmethod
    def _text(part: str, is_inside: bool, is_last: bool) -> re.Pattern[str]:
        pieces, written = [], CHOICE.split(tidy(part))
        for index, piece in enumerate(written):
            choices = sorted(piece.split("|") if index % 2 else [piece], key=len, reverse=True)
            ends = is_last and not any(written[index + 1 :])
            if any(patterns := [_words_pattern(each, ends) for each in choices]):
                pieces.append(f"(?:{'|'.join(patterns)})")
        if not pieces:
            return re.compile(_ENDING if is_last else r"[\s,、]+" if is_inside and part else "")
        return re.compile(_GAP + _GAP.join(pieces) + (_ENDING if is_last else _GAP), re.I)

    def match(self, text: str, resolve: Resolve) -> dict[str, Term] | None:
        if not self._has_its_words(text.casefold()):
            return None
        dead_ends = set()

        def rest(slot: int, position: int) -> dict[str, Term] | None:
            if slot == len(self.slots):
                return {} if position == len(text) else None
            if (slot, position) not in dead_ends:
                for end in range(position + 1, min(len(text), position + _LONGEST_NAME) + 1):
                    after = self._texts[slot + 1].match(text, end)
                    if after and (value := resolve(text[position:end].strip())):
                        values = rest(slot + 1, after.end())
                        if values is not None and values.setdefault(self.slots[slot], value) == value:
                            return values
                dead_ends.add((slot, position))
            return None

        opening = self._texts[0].match(text)
        return rest(0, opening.end()) if opening else None
