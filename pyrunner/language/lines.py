"""Text in lines and columns."""

from collections.abc import Iterable, Sequence

from pyrunner.language.characters import width


class Continuation(str):
    """A line that was broken off the one before it, only to fit a terminal."""


def unwrapped(lines: Iterable[str]) -> list[str]:
    whole: list[str] = []
    for line in lines:
        if whole and isinstance(line, Continuation):
            whole[-1] += f" {line.strip()}"
        else:
            whole.append(line)
    return whole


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
