"""Reads a puzz.link address. The whole puzzle is in the address, so nothing is fetched."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice, repeat
from urllib.parse import unquote

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import shortened
from pyrunner.language.grammar import listing, quoted
from pyrunner.language.messages import gettext
from pyrunner.puzzles.formats.tables import Data

Cell = int | str | None

_LONGEST_SIDE = 300
# For each prefix of a large number, how many hex digits follow, and what is added to them.
_LARGE = {
    "-": (2, 0),
    "+": (3, 0),
    "=": (3, 4096),
    "@": (3, 8192),
    "%": (3, 8192),
    "*": (4, 12240),
    "$": (5, 77776),
}
_NUMBER = re.compile(
    "|".join(f"{re.escape(sign)}[0-9a-f]{{{digits}}}" for sign, (digits, _) in _LARGE.items()) + "|."
)


class _Unreadable(Exception):
    """Its argument is the piece of the body that is at fault."""


def _gap(token: str) -> Iterator[Cell]:
    if not ("g" <= token <= "z" and len(token) == 1):
        raise _Unreadable(token)
    return repeat(None, int(token, 36) - 15)


def _numbers(body: str) -> Iterator[Cell]:
    for token in _NUMBER.findall(body):
        if len(token) > 1:
            yield int(token[1:], 16) + _LARGE[token[0]][1]
        elif token in "0123456789abcdef.":
            yield "?" if token == "." else int(token, 16)
        else:
            yield from _gap(token)


def _digits(body: str) -> Iterator[Cell]:
    """Every cell of a sudoku holds some number, so a hidden one says nothing."""
    return (None if each == "?" else each for each in _numbers(body))


def _small_numbers(body: str) -> Iterator[Cell]:
    for token in body:
        if token in "0123456789abcde":
            empty, clue = divmod(int(token, 16), 5)
            yield from (clue, *repeat(None, empty))
        else:
            yield from "?" if token == "." else _gap(token)


def _walls(body: str) -> Iterator[Cell]:
    return ("#" if each == "?" else each for each in _small_numbers(body))


def _pearls(body: str) -> Iterator[Cell]:
    for token in body:
        if not re.fullmatch("[0-9a-q]", token):
            raise _Unreadable(token)
        yield from ((None, "w", "b")[int(token, 27) // unit % 3] for unit in (9, 3, 1))


def _lines(cells: Iterator[Cell], count: int, length: int) -> list[list[Cell]]:
    """A body may end early, and may run on past the board."""
    padded = chain(cells, repeat(None))
    return [list(islice(padded, length)) for _ in range(count)]


def _grid(cells: Iterator[Cell], columns: int, rows: int) -> Data:
    return {"grid": [["." if each is None else each for each in row] for row in _lines(cells, rows, columns)]}


def _margins(cells: Iterator[Cell], columns: int, rows: int) -> Data:
    """The columns come first. In each line, the clue that is nearest to the grid comes first."""
    shapes = {"column_clues": (columns, (rows + 1) // 2), "row_clues": (rows, (columns + 1) // 2)}
    return {
        key: [[each for each in reversed(line) if each is not None] for line in _lines(cells, *shape)]
        for key, shape in shapes.items()
    }


_Reading = tuple[Callable[[str], Iterator[Cell]], Callable[[Iterator[Cell], int, int], Data], tuple[str, ...]]
# For each of our kinds: how its body is read, and its other names there.
_KINDS: dict[str, _Reading] = {
    "akari": (_walls, _grid, ("lightup", "bijutsukan")),
    "hashi": (_numbers, _grid, ("hashikake", "bridges")),
    "masyu": (_pearls, _grid, ("mashu", "pearl")),
    "nonogram": (_numbers, _margins, ()),
    "numberlink": (_numbers, _grid, ("numlin",)),
    "nurikabe": (_numbers, _grid, ()),
    "slitherlink": (_small_numbers, _grid, ("slither",)),
    "sudoku": (_digits, _grid, ()),
}


def decode(address: str) -> Data:
    """What a puzzle file would hold."""
    place = shortened(address := address.strip())
    query = re.sub(r"^(?:[^/&=]*=[^/&]*&)+", "", address.partition("?")[2].partition("#")[0])
    if "/" not in query:
        query = unquote(query)  # A mail program or a redirect may have encoded the whole query.
    word, *parts = query.split("/")
    word = re.sub("_(edit|play)$", "", word.lower())
    kind = next((name for name, (*_, others) in _KINDS.items() if word in (name, *others)), None)
    if word == "pzprv3":
        raise PuzzleError(
            gettext(
                "{place}: this address holds a saved file (pzprv3). Export the puzzle as a URL instead.",
                place=place,
            )
        )
    if kind is None:
        raise PuzzleError(
            gettext(
                "{place}: this is a {word} puzzle, and pyrunner has no such kind."
                " It reads the addresses of {kinds}.",
                place=place,
                word=quoted(word),
                kinds=listing(_KINDS),
            )
        )
    if parts and parts[0] and not parts[0].isdecimal():
        raise PuzzleError(
            gettext(
                "{place}: this is the variant {part} of {kind}, which has other rules."
                " To solve it by the usual rules, take {other_part} out of the address.",
                place=place,
                part=quoted(parts[0]),
                kind=kind,
                other_part=quoted(parts[0] + "/"),
            )
        )
    sides = [int(each) for each in parts[:2] if re.fullmatch("[0-9]{1,9}", each)]
    if len(sides) < 2 or not all(0 < each <= _LONGEST_SIDE for each in sides):
        raise PuzzleError(
            gettext(
                "{place}: after {word} come the columns and the rows, each 1 to {longest_side}."
                " Copy the whole address.",
                place=place,
                word=word,
                longest_side=_LONGEST_SIDE,
            )
        )
    read, arrange, _ = _KINDS[kind]
    try:
        return {"kind": kind, **arrange(read("".join(parts[2:3])), *sides)}
    except _Unreadable as error:
        raise PuzzleError(
            gettext(
                "{place}: {arg} cannot stand there in a {kind} address."
                " Copy the whole address again, and put it in quotes.",
                place=place,
                arg=quoted(error.args[0]),
                kind=kind,
            )
        ) from None
