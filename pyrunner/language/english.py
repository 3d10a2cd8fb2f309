"""English plurals of the nouns that users name, such as a maze's items. No catalogue can know those."""

import re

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


def is_measure(noun: str) -> bool:
    return folded(noun).replace("_", " ").rpartition(" ")[2] in _MEASURES


def amount(number: str, noun: str) -> str:
    """As in "10 bales", or "a distance of 14"."""
    if is_measure(noun):
        return f"{'an' if folded(noun)[0] in 'aeiou' else 'a'} {noun} of {number}"
    return f"{number} {noun if number == '1' else plural(noun)}"
