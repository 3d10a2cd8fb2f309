"""Japanese grammar: the endings of a label's clause, numerals, and text that has no spaces.

A label may be written in the plain style or the polite one. An ending that is not known here is left alone.
"""

import re
from collections.abc import Callable, Collection

from pyrunner.language.patterns import regex

_KANJI = "一-龥々"
NEGATION = regex("な[いく]|なかっ|なけれ|ません|[らわかさばまいえ]ず")
HONORIFICS = ("さん", "くん", "君", "ちゃん", "さま", "様")
COPULA = "(?:です|だ|である|でした|だった)"
NOT_COPULA = "(?:では|じゃ|で)(?:ない(?:です)?|ありません(?:でした)?|なかった(?:です)?)"
_EXISTS = "あ(?:る|ります|った|りました)"
_NOT_EXISTS = "(?:ない(?:です)?|ありません(?:でした)?|なかった)"
# What may follow a verb's stem. Wishes, guesses and double negatives are not among them.
_STEM_END = "[わいかきがぎさしたちなにばびまみらり]"
_GOES_ON = "[っんいし]?[てで]い?(?:る|ます|た|ました)"
_DOES = f"(?:{_GOES_ON}|{_STEM_END}?(?:ます|ました)|[っんいし]?[ただ]|[うくぐすつぬぶむる])"
_DOES_NOT = f"(?:[っんいし]?[てで](?:は?い)?|{_STEM_END})?(?:ない(?:です)?|ません(?:でした)?|なかった)"
# Slow to compile, so that is left until the first use.
_VERB_ENDING = (
    "(?<=.)(?:[っんいし]?[てで]い(?:る|ます|ない|ません)"
    f"|(?:(?<=[{_KANJI}]){_STEM_END})?(?:ます|ません|ない)|[うくぐすつぬぶむる])$"
)
_IS_A_VERB = "(?:ます|ました|ません|ない|[うくぐすつぬぶむるた])$"

# By the ending of a clause: what takes its place.
_POLITE = {"(?:では|じゃ|で)ない": "ではありません", "(?<!ん)だ|である": "です"}
_PLAIN = {
    "ではありません": "ではない",
    "ありません": "ない",
    "です": "だ",
    "(?<=[ぁ-ん])います": "いる",
    "(?<=[ぁ-ん])いません": "いない",
    "(?<![降借足])ります": "る",
    "(?<![降借足])りません": "らない",
    "(?<=[えけせてねべめれげ])ます": "る",
    "(?<=[えけせてねべめれげ])ません": "ない",
    "びます": "ぶ",
    "びません": "ばない",
}
_LINKING = {
    "(?:では|じゃ|で)(?:ない|ありません)": "ではなく",
    "でもありません": "でもなく",
    "ありません": "なく",
    "です|(?<!ん)だ|である": "で",
    "(?<=[ぁ-ん])い(?:ます|る)": "いて",
    "(?<=[ぁ-ん])い(?:ません|ない)": "おらず",
    "(?<=[ぁ-ん])ます": "",
    "(?<![降借足])りません": "らず",
    "びません": "ばず",
    "(?<=[えけせてねべめれげ])ません": "ず",
}
_NEGATED = {
    "(?:では|じゃ|で)(?:ない|ありません)": "です",
    "です|(?<!ん)だ|である": "ではありません",
    "ます": "ません",
    "(?<=[てでにが])いる": "いない",
    "(?<=[にが])ある": "ない",
}
_DIGITS = "〇一二三四五六七八九"
NUMERAL = f"[0-9]{{1,9}}|[{_DIGITS}十百]{{1,5}}"


def is_japanese(text: str) -> bool:
    return bool(re.search("[ぁ-ん]", text))


def _with_ending(clause: str, endings: dict[str, str]) -> str | None:
    for ending, other in endings.items():
        if found := re.search(f"(?:{ending})$", clause):
            return clause[: found.start()] + other
    return None


def polite(clause: str) -> str:
    """As it ends a sentence. A noun gets です."""
    if not (re.search(_IS_A_VERB, clause) or re.search("[だい]$", clause)):
        return f"{clause}です"
    return _with_ending(clause, _POLITE) or clause


def supposed(clause: str) -> str:
    """As it stands before とすると, where a topic becomes a subject: Aがうそつきだ."""
    clause = polite(clause)
    if not (plain := _with_ending(clause, _PLAIN) if re.search("(?:です|ます|ません)$", clause) else clause):
        return f"「{clause}」"
    if re.search("[にで]は(?!ない)", plain):
        return re.sub("(?<=[にで])は(?!ない)", "", plain, count=1)
    return plain if "が" in plain else re.sub(f"(?<=[}}){_KANJI}ァ-ー])は", "が", plain, count=1)


def linking(clause: str) -> str:
    """As it stands before a comma and another clause."""
    return _with_ending(polite(clause), _LINKING) or f"{polite(clause)}し"


def negated(clause: str) -> str:
    return _with_ending(polite(clause), _NEGATED) or f"{clause}ということはありません"


def spellings(words: str, is_last: bool) -> str:
    """A pattern for these words, with は or が. The last words of a clause may be in any style and tense.

    It never turns a yes into a no.
    """
    if not is_last:
        return _with_particles(words)
    for ending in (NOT_COPULA, f"(?<=[がはにも]){_NOT_EXISTS}", _EXISTS, f"(?<!ん){COPULA}"):
        if found := re.search(f"{ending}$", words):
            return _with_particles(words[: found.start()]) + ("" if ending.endswith(COPULA) else ending)
    return verb_forms(words, bool(NEGATION.search(words[-3:])), _with_particles) or _with_particles(words)


def verb_forms(words: str, is_negative: bool, spelt: Callable[[str], str] = re.escape) -> str | None:
    """A pattern for all that say yes, or for all that say no. None if the words do not end in a verb."""
    if words == "ある":
        return _NOT_EXISTS if is_negative else _EXISTS
    forms = _DOES_NOT if is_negative else _DOES
    if words.endswith("する"):
        return f"{re.escape(words[:-2])}(?:し(?![うくぐすつぬぶむる]){forms}{'' if is_negative else '|する'})"
    found = re.search(_VERB_ENDING, words)
    return found and spelt(words[: found.start()]) + forms


def _with_particles(words: str) -> str:
    return re.sub("には|[はが]", lambda found: "には?" if found[0] == "には" else "[はが]", re.escape(words))


def value_of(numeral: str) -> int | None:
    """Such as 12, 十二 or 一二."""
    digits = numeral.translate(str.maketrans(_DIGITS, "0123456789"))
    if re.fullmatch("[0-9]{1,9}", digits):
        return int(digits)
    if not (numeral and (found := re.fullmatch("([1-9]?百)?([1-9]?十)?([1-9]?)", digits))):
        return None
    hundreds, tens = (int(each[:-1] or 1) if each else 0 for each in found.group(1, 2))
    return 100 * hundreds + 10 * tens + int(found[3] or 0)


def segments(text: str, words: Collection[str]) -> tuple[list[str], str]:
    """The text as a run of these words, the longest first; and whatever they cannot make of it."""
    lengths = sorted({len(word) for word in words if word}, reverse=True)
    came_from, waiting = {0: 0}, [0]
    while waiting and len(text) not in came_from:
        start = waiting.pop()
        for end in (start + length for length in reversed(lengths) if start + length <= len(text)):
            is_inside_a_word = re.fullmatch("[A-Za-z0-9]{2}", text[end - 1 : end + 1])
            if end not in came_from and text[start:end] in words and not is_inside_a_word:
                came_from[end] = start
                waiting.append(end)
    found, end = [], max(came_from)
    rest = text[end:]
    while end:
        found.append(text[came_from[end] : end])
        end = came_from[end]
    return found[::-1], rest
