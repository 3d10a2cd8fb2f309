"""English grammar: lists, plurals and amounts."""

import re
from collections.abc import Iterable

from pyrunner.language.characters import folded

_UNCHANGING = {
    "sheep",
    "fish",
    "deer",
    "gold",
    "silver",
    "rice",
    "water",
    "money",
    "fuel",
    "km",
    "cm",
    "kg",
    "yen",
}
_MEASURES = {
    "distance",
    "length",
    "height",
    "depth",
    "weight",
    "time",
    "duration",
    "cost",
    "price",
    "fare",
    "score",
    "value",
    "energy",
    "effort",
    "risk",
    "size",
    "amount",
    "total",
}


def listing(words: Iterable[str], joiner: str = "and", most: int = 12, comma: str = ",") -> str:
    """Words as a sentence lists them: "A, B and C"."""
    parts = list(words)
    if len(parts) > most:
        parts = [*parts[: most - 1], f"{len(parts) - most + 1:,} more"]
    last_comma = comma if comma != "," else ""
    return (
        f"{f'{comma} '.join(parts[:-1])}{last_comma} {joiner} {parts[-1]}"
        if len(parts) > 1
        else "".join(parts)
    )


def plural(noun: str) -> str:
    """An English plural. A name that is not a plain lower-case word, or may be a plural, is left alone."""
    if not re.fullmatch(r"[a-z ]*[a-z]{2}", noun) or re.search(r"[^s]s$|\w\w[^e]ed$", noun):
        return noun
    if noun in _UNCHANGING or is_measure(noun):
        return noun
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    irregular = {"person": "people", "wolf": "wolves", "leaf": "leaves", "goose": "geese", "mouse": "mice"}
    return irregular.get(noun, noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s"))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else plural(noun)}"


def is_measure(noun: str) -> bool:
    """Whether it names something that has a size, such as a distance, and not things that are counted."""
    return folded(noun).replace("_", " ").rpartition(" ")[2] in _MEASURES


def amount(number: str, noun: str) -> str:
    """So much of something that a user named: "10 bales", or "a distance of 14"."""
    if is_measure(noun):
        return f"{'an' if folded(noun)[0] in 'aeiou' else 'a'} {noun} of {number}"
    return f"{number} {noun if number == '1' else plural(noun)}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_full_stop(text: str) -> str:
    if text.endswith((".", "。", "!", "?", "！", "？")):
        return text
    return text + ("。" if re.search("[ぁ-ん]$", text) else ".")


NOT_TRUE = "it is not true that {clause}"
