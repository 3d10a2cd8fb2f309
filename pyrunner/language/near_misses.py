"""What a mistyped word was meant to be."""

import re
from collections.abc import Iterable

from pyrunner.language.characters import folded
from pyrunner.language.grammar import listing, quoted
from pyrunner.language.messages import gettext


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_fold = {folded(each): each for each in known}
    if (wanted := folded(word)[:200]) in by_fold:
        return by_fold[wanted]
    import difflib

    close = difflib.get_close_matches(wanted, by_fold, n=1, cutoff=cutoff)
    return by_fold[close[0]] if close else None


def is_slip(word: str, other: str) -> bool:
    """Whether one could be a slip of the fingers for the other, and not a sibling such as row1 or ball."""
    if word.lower().replace("_", "") == other.lower().replace("_", ""):
        return True
    if re.sub(r"[-\d']", "", word) == re.sub(r"[-\d']", "", other) or max(len(word), len(other)) < 4:
        return False
    same = next(
        (index for index, (a, b) in enumerate(zip(word, other, strict=False)) if a != b),
        min(len(word), len(other)),
    )
    a, b = word[same:], other[same:]
    swapped = a[:2] == b[1::-1] and a[2:] == b[2:]
    replaced = a[1:] == b[1:] and same > 0 and len(word) > 4 and word[same - 1] != "_"
    return swapped or replaced or a[1:] == b or a == b[1:]


def is_variable_slip(name: str, other: str) -> bool:
    """Siblings differ by a digit, a capital or a plural, as in X1, CostB and Rows."""
    if name.lower() == other.lower():
        return name != other and len(name) > 2
    if re.sub("[a-z]", "", name) != re.sub("[a-z]", "", other) or name.rstrip("s") == other.rstrip("s"):
        return False
    if name[:-1] == other[:-1] and {name[-1], other[-1]} <= set("abijxyz"):
        return False
    return is_slip(name, other) or (len(name) == 3 and name[0] + name[:0:-1] == other and name[1:].islower())


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence with the nearest known word, or else with the choices."""
    choices = list(known)
    if (match := nearest(word, choices)) is not None:
        return gettext("Did you mean {match}?", match=quoted(match))
    if not choices:
        return gettext("There are none to choose from.")
    return gettext("Choose from {choices}.", choices=listing(map(quoted, choices), "or"))
