"""An equation of words, on one line or in columns. It is only spelt here: the rules say what it means."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, groupby, product
from string import ascii_lowercase
from typing import NamedTuple

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import printable, shortened, width
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext
from pyrunner.language.patterns import regex
from pyrunner.rules.terms import Atoms, Term, function, spoken, term

SIGNATURES = (("symbol", 3), ("sign", 2), ("box", 1))
SIGNS = ("plus", "minus", "times", "equals", "partial")
BOX = "□"

_SPELT = {"plus": "+", "minus": "-", "times": "×", "equals": "="}
_CHARACTERS = {"plus": "+", "minus": "-−–—‐", "times": "×*✕✖·⋅", "equals": "="}
_SIGN_OF = {character: sign for sign, characters in _CHARACTERS.items() for character in characters}
_BOXES = "□☐◻⬜?_"
_LIKE_BOXES = "■○●◯口ロ"
_RULING = regex(r"[-−–—―─━=ー]{2,}")
# Letters that people also type for signs. ー is the long vowel of Japanese.
_LOOKALIKES = {"x": "×", "X": "×", "ー": "-"}
# These are numerals too, so they are never taken for signs.
_KANJI_LOOKALIKES = {"十": "+", "一": "-"}


class Word(NamedTuple):
    sign: str
    """What stands before it. `partial` is for a row in the middle of a long multiplication."""
    symbols: tuple[str, ...]


def read_equation(text: str, place: str) -> list[Word]:
    def error(cause: str) -> PuzzleError:
        return PuzzleError(f"{place}: {cause}\n  {printable(shortened(' '.join(text.split()), 100))}")

    try:
        lines = [line.strip() for line in _plain(text).split("\n") if line.strip()]
        words = _in_columns(lines) if any(map(_RULING.fullmatch, lines)) else _words(" ".join(lines))
        _check(words)
    except _Unreadable as fault:
        raise error(fault.args[0]) from None
    return words


class _Unreadable(Exception):
    """Its argument is the cause and the mend."""


def _stray(character: str) -> _Unreadable:
    return _Unreadable(
        gettext(
            "{sign} cannot stand in an equation. Use letters, digits, □ and the signs + - × =.",
            sign=quoted(character),
        )
    )


def _plain(text: str) -> str:
    """A power or a circled number must not become a digit. With no kana, ー can only be a minus."""
    for each in text:
        if unicodedata.decomposition(each).startswith(("<super>", "<sub>", "<fraction>", "<circle>")):
            raise _stray(each)
    plain = unicodedata.normalize("NFKC", text).replace("〇", "○")
    return plain if re.search("[ぁ-ヺ]", plain) else plain.replace("ー", "-")


def _symbols(text: str) -> Iterator[str]:
    """A letter keeps its accents and vowel signs."""
    starts = [index for index, each in enumerate(text) if not index or unicodedata.category(each)[0] != "M"]
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        first = text[start]
        if first in _BOXES:
            yield BOX
        elif first.isdecimal():
            yield str(int(first))
        elif first.isalpha() or unicodedata.category(first) in ("So", "Lm"):
            yield text[start:end]
        else:
            raise _stray(first)


def _may_be_a_sign(letter: str) -> _Unreadable:
    return _Unreadable(
        gettext(
            "{letter} may be a letter, or the sign {sign}. If it is the sign, write {sign}."
            " If it is a letter, use another one.",
            letter=quoted(letter),
            sign=(_LOOKALIKES | _KANJI_LOOKALIKES)[letter],
        )
    )


def _with_true_signs(text: str, is_in_columns: bool) -> str:
    """`text` has no sign. A lookalike that stands alone before a word, and after one, is meant as one."""
    pieces = text.split()
    inner = range(not is_in_columns, len(pieces) - 1)
    if not (found := [index for index in inner if pieces[index] in _LOOKALIKES]):
        return text
    if any(index not in found and index + 1 not in found for index in range(len(pieces) - 1)):
        raise _may_be_a_sign(pieces[found[0]])  # It may be one of the letters of a spaced word.
    return " ".join(_LOOKALIKES[each] if index in found else each for index, each in enumerate(pieces))


def _words(line: str, sign: str = "") -> list[Word]:
    """`sign` is for the first word of a row that stands in columns, unless it has one."""
    runs = ("".join(run) for _, run in groupby(line, _SIGN_OF.__contains__))
    line = "".join(_with_true_signs(run, bool(sign) and not index) for index, run in enumerate(runs))
    words: list[Word] = []
    signs: list[str] = []
    for is_sign, run in groupby(line, _SIGN_OF.__contains__):
        text = "".join(run)
        if is_sign:
            signs += (_SIGN_OF[each] for each in text)
        elif parts := [tuple(_symbols(each)) for each in text.split()]:
            if len(signs) > 1:
                break
            if len(parts) > 1 and max(map(len, parts)) > 1:
                one, other = map(quoted, text.split()[:2])
                raise _Unreadable(gettext("put a sign between {one} and {other}.", one=one, other=other))
            words.append(Word(signs.pop() if signs else sign, tuple(each for part in parts for each in part)))
    if signs:
        raise _Unreadable(gettext("each sign must stand between two words. For an unknown digit, write □."))
    return words


def _in_columns(lines: Sequence[str]) -> list[Word]:
    """Rulings part the words that are added or multiplied, any partial products, and the result."""
    above, *middle, below = (
        list(rows) for is_ruling, rows in groupby(["", *lines, ""], _is_ruling) if not is_ruling
    )
    words = [word for line in above[1:] for word in _words(line, "plus")]
    if len(middle) > 1 or len(result := [word for line in below for word in _words(line)]) != 1 or not words:
        raise _Unreadable(gettext("write one word below the last ruling, and use two rulings at most."))
    if len(words) > 2 and words[-1].sign != "plus" and words[1].sign == "plus" and "+" not in "".join(above):
        raise _Unreadable(gettext("it is not clear what is done with the second row. Put a sign before it."))
    partials = [Word("partial", each.symbols) for rows in middle for line in rows for each in _words(line)]
    first = words[0]._replace(sign="" if words[0].sign == "plus" else words[0].sign)
    return [first, *words[1:], *partials, Word("equals", result[0].symbols)]


def _is_ruling(line: str) -> bool:
    return bool(_RULING.fullmatch(line))


def _check(words: Sequence[Word]) -> None:
    letters = {each for word in words for each in word.symbols}
    if [word.sign for word in words].count("equals") != 1 or words[0].sign:
        raise _Unreadable(gettext("an equation starts with a word, and has = once, as in AB + B = BA."))
    if len(words) == 2 and (doubts := sorted(letters & {*_LOOKALIKES, *_KANJI_LOOKALIKES})):
        raise _may_be_a_sign(doubts[0])
    if (kanji := {each for each in letters if "一" <= each <= "鿿"}) and kanji <= _KANJI_LOOKALIKES.keys():
        raise _may_be_a_sign(min(kanji))
    if set(filter(str.islower, letters)) == {"x"}:
        raise _may_be_a_sign("x")
    # Among other shapes or letters, these are letters too. Alone, they may be boxes.
    names = [each for word in words for each in word.symbols if not each.isdecimal() and each != BOX]
    if len(set(names)) == 1 and names[0] in _LIKE_BOXES and len(names) > 1:
        raise _Unreadable(
            gettext(
                "each {shape} may be any digit, or they may all be the same one. For the first, write □."
                " For the second, use a letter such as A.",
                shape=quoted(names[0]),
            )
        )
    if twins := sorted(each for each in letters if each != each.upper() and each.upper() in letters):
        raise _Unreadable(
            gettext(
                "{small} and {capital} may be one letter, or two. Write them alike, or use another letter.",
                small=quoted(twins[0]),
                capital=quoted(twins[0].upper()),
            )
        )


def facts_of(words: Sequence[Word]) -> Atoms:
    """Words count from the left, and places from the right. Each box gets a name: □a, □b and so on."""
    facts = []
    boxes = ("".join(each) for length in count(1) for each in product(ascii_lowercase, repeat=length))
    for number, word in enumerate(words, 1):
        facts += [function("sign", number, term(word.sign))] if word.sign else []
        for index, symbol in enumerate(word.symbols):
            name = term(f"{BOX}{next(boxes)}" if symbol == BOX else symbol)
            facts.append(function("symbol", number, len(word.symbols) - index, name))
            facts += [function("box", name)] if symbol == BOX else []
    return tuple(facts)


def words_of(facts: Iterable[Term]) -> list[Word]:
    """With each box under its name."""
    signs: dict[int, str] = {}
    places: dict[int, dict[int, str]] = {}
    for fact in facts:
        number, *rest = fact.arguments
        if fact.name == "sign":
            signs[number.number or 0] = str(rest[0])
        elif fact.name == "symbol":
            places.setdefault(number.number or 0, {})[rest[0].number or 0] = spoken(rest[1])
    return [
        Word(signs.get(number, ""), tuple(symbols[place] for place in sorted(symbols, reverse=True)))
        for number, symbols in sorted(places.items())
    ]


def spelt(words: Sequence[Word], digits: Mapping[str, str] | None = None) -> str:
    """On one line, unless it is a long multiplication."""
    texts = [
        "".join((digits or {}).get(each, BOX if each.startswith(BOX) else each) for each in word.symbols)
        for word in words
    ]
    rows = [f"{_SPELT.get(word.sign, '')} {text}".strip() for word, text in zip(words, texts, strict=True)]
    if not (partials := [index for index, word in enumerate(words) if word.sign == "partial"]):
        return " ".join(rows)
    shifted = [rows[index] + " " * shift for shift, index in enumerate(partials)]
    wide = max(map(width, [*rows[: partials[0]], *shifted, texts[-1]]))
    lines = [*rows[: partials[0]], "-" * wide, *shifted, "-" * wide, texts[-1]]
    return "".join(f"{' ' * (wide - width(line))}{line.rstrip()}\n" for line in lines)
