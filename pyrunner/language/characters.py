"""Users' text, shown as nothing but text, and compared whatever its letter case or width."""

import re
import unicodedata
from collections.abc import Callable, Collection

from pyrunner.language.patterns import regex

# What a terminal would obey rather than show: controls, line separators and direction overrides.
# Lone surrogates and the two non-characters are here because UTF-8 or XML cannot hold them.
UNPRINTABLE = regex("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_DIGITS = regex(r"([0-9]+)")


def escaped(character: str) -> str:
    code = ord(character)
    return f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}"


def printable(text: str, keep: str = "") -> str:
    if text.replace(keep, "").isprintable():
        return text
    return UNPRINTABLE.sub(lambda found: found[0] if found[0] in keep else escaped(found[0]), text)


def shortened(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def width(text: str) -> int:
    """The number of terminal columns that the text fills."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def folded(word: str) -> str:
    """A word of one of our formats, less its letter case, stray spaces and full-width forms."""
    return unicodedata.normalize("NFKC", word).strip().casefold()


def narrower(names: Collection[str]) -> Callable[[str], str]:
    """Turns full-width Latin letters into plain ones, unless that would make two of these names one."""

    def letters(text: str) -> str:
        return re.sub("[Ａ-Ｚａ-ｚ]", lambda letter: unicodedata.normalize("NFKC", letter[0]), text)

    return letters if len(set(map(letters, names))) == len(names) else str


def natural_order(text: str) -> list[tuple[int, str]]:
    """A sort key that puts p(9) before p(10)."""
    return [(len(part) if index % 2 else 0, part) for index, part in enumerate(_DIGITS.split(text))]


def digest(text: str) -> str:
    import hashlib

    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()


def shell_word(path: object) -> str:
    """Double quotes work in every shell that our users have."""
    word = str(path).replace('"', '\\"')
    return f'"{word}"' if re.search(r"""[ "'()&;<>|*?]""", word) else word


def narrowed(text: str) -> str:
    """Full-width letters, digits, punctuation and spaces as plain ones."""
    return re.sub("[\u3000\u00a0\uff01-\uff5e]", lambda found: unicodedata.normalize("NFKC", found[0]), text)
