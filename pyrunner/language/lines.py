"""Text in lines and columns."""

import re
from collections.abc import Iterable, Iterator, Sequence

from pyrunner.language.characters import width
from pyrunner.language.grammar import joined
from pyrunner.language.patterns import regex

PLACE = regex(r"\(\d+(?:, \d+)+\)")
_WIDE = "\u2e80-\ua4cf\uf900-\ufaff\uff00-\uff60"
_NEVER_FIRST = "、。，．・：；？！ー〜…）」』】〕々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_NEVER_LAST = "（「『【〔"
# What stays on one line: a word, a place such as (3, 4), or a Japanese character, each with its punctuation.
_WORD = rf"(?:{PLACE.pattern}|[^ {_WIDE}])+"
_CLOSING = rf"[{_NEVER_FIRST}]|(?<=[{_WIDE}])[.,:;)\]\"]"
# Wide ranges of characters are slow to compile, so that is left until the first use.
_UNBROKEN = rf"( *)([{_NEVER_LAST}]*(?:{_WORD}|[^ ])(?:{_CLOSING})*)"


class Continuation(str):
    """A line that was broken off the one before it, only to fit a terminal."""


def unwrapped(lines: Iterable[str]) -> list[str]:
    whole: list[str] = []
    for line in lines:
        if whole and isinstance(line, Continuation):
            whole[-1] = joined(whole[-1], line.strip())
        else:
            whole.append(line)
    return whole


def broken(text: str, columns: int, splits_words: bool = False) -> list[str]:
    """Lines that are at most so wide. A word that is wider than that is split only if asked."""
    lines, used = [""], 0
    for gap, piece in _pieces(text, columns if splits_words else len(text) * 2):
        if used and used + len(gap) + width(piece) > columns:
            lines.append(piece)
            used = width(piece)
        else:
            lines[-1] += gap + piece
            used += len(gap) + width(piece)
    return lines if lines[0] else []


def _pieces(text: str, longest: int) -> Iterator[tuple[str, str]]:
    for gap, piece in re.findall(_UNBROKEN, text):
        yield gap, piece[:longest]
        yield from (("", piece[start : start + longest]) for start in range(longest, len(piece), longest))


def paragraph(text: str, opening: str = "") -> list[str]:
    """Lines for a terminal. Each further line of the text is an item of a list."""
    hanging, lines = " " * width(opening), []
    for index, part in enumerate(text.split("\n")):
        first, later = (hanging, f"{hanging}  ") if index else (opening, hanging)
        room = max(100 - len(hanging), 50)
        head, *_ = broken(part, room) or [""]
        lines += [first + head] if head else []
        lines += (later + line for line in broken(part[len(head) :].lstrip(" "), room - 2 * bool(index)))
    return lines


def wrapped(words: Iterable[str], joiner: str = " ", columns: int = 96) -> list[str]:
    """Lines that never break inside one of the words."""
    lines: list[str] = []
    used = columns
    for word in words:
        size = width(word) + len(joiner)
        if used + size > columns:
            if lines:
                lines[-1] += joiner.rstrip()
            lines.append(word)
            used = size
        else:
            lines[-1] += joiner + word
            used += size
    return [*lines[:1], *map(Continuation, lines[1:])]


def aligned(rows: Sequence[Sequence[str]], left: int = 1) -> list[str]:
    """Rows in columns: the first `left` flush left, the rest flush right.

    A result's text is the same in a terminal, a pipe and `print`, and this is on the start-up path,
    so it is not a job for rich.
    """
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        padding = " " * (widths[index] - width(cell))
        return cell + padding if index < left else padding + cell

    return ["  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows]
