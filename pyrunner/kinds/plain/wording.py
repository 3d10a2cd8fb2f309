"""A plain program's answers in words."""

from pyrunner.base.text import counted, printable, wrapped
from pyrunner.kinds.kind import Puzzle
from pyrunner.kinds.plain.answers import PlainAnswer


def full(_: Puzzle, answer: PlainAnswer) -> list[str]:
    return [
        f"An answer with {counted(len(answer.atoms), 'atom')} shown.",
        *wrapped(map(printable, answer.atoms)),
    ]


def brief(puzzle: Puzzle, answer: PlainAnswer) -> list[str]:
    return full(puzzle, answer)[1:] or ["(nothing shown)"]
