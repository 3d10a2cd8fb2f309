"""The last part of a puzz.link address, which holds the board."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice, product, repeat

from pyrunner.language.patterns import regex
from pyrunner.puzzles.formats.tables import Data

Cell = int | str | None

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
_NUMBER = regex(
    "|".join(f"{re.escape(sign)}[0-9a-f]{{{digits}}}" for sign, (digits, _) in _LARGE.items()) + "|."
)


class Unreadable(Exception):
    """Its argument is the piece of the body that is at fault."""


class GivenWalls(Exception):
    """The board has walls that our kind has no way to state."""


def _gap(token: str) -> Iterator[Cell]:
    if not ("g" <= token <= "z" and len(token) == 1):
        raise Unreadable(token)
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
    """Where every cell holds some number, a hidden one says nothing."""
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
            raise Unreadable(token)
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


def _base_36(body: str) -> Iterator[Cell]:
    """The site writes 16 to 35 as a minus and one digit, and larger numbers with two."""
    for token in re.findall("-[0-9a-f]?[0-9a-z]|.", body):
        if not re.fullmatch("-?[0-9a-z]+|[.%]", token):
            raise Unreadable(token)
        yield {".": None, "%": "?"}[token] if token in ".%" else int(token.lstrip("-"), 36)


def _arrows(body: str) -> Iterator[Cell]:
    """A clue that lacks its number or its arrow only fills its cell."""
    for token in re.findall("[0-4][0-9a-f.]|[5-9][0-9a-f]{2}|-[0-4][0-9a-f]{3}|.", body):
        if re.fullmatch("[a-z]", token):
            yield from repeat(None, int(token, 36) - 9)
        elif token == "+" or (token.endswith(".") and len(token) == 2):
            yield "#"
        elif len(token) == 1:
            raise Unreadable(token)
        else:
            way, *number = token.lstrip("-")
            yield f"{int(''.join(number), 16)}{' ^v<>'[int(way) % 5]}" if int(way) % 5 else "#"


def _total(token: str) -> int:
    """0 for none. The capitals go on from 20."""
    if not re.fullmatch("[-0-9a-jA-Z]", token):
        raise Unreadable(token)
    return 0 if token == "-" else int(token, 36) + 10 * token.isupper()


def _kakuro(body: str, columns: int, rows: int) -> Data:
    """Its size leaves out the top row and the left column, whose totals come last."""
    tokens = iter(body)

    def inner() -> Iterator[tuple[int, int] | None]:
        for token in tokens:
            if "k" <= token <= "z":
                yield from repeat(None, int(token, 36) - 19)
            else:
                yield (0, 0) if token == "." else (_total(token), _total(next(tokens, "0")))

    places = product(range(1, rows + 1), range(1, columns + 1))
    sums = dict(zip(places, chain(inner(), repeat(None)), strict=False))
    white = {place for place, each in sums.items() if each is None}
    sums |= {(0, at): (_total(next(tokens, "0")), 0) for at in range(1, columns + 1) if (1, at) in white}
    sums |= {(at, 0): (0, _total(next(tokens, "0"))) for at in range(1, rows + 1) if (at, 1) in white}

    def cell(row: int, column: int) -> str:
        down, across = sums.get((row, column)) or (0, 0)
        down, across = down * ((row + 1, column) in white), across * ((row, column + 1) in white)
        return "." if (row, column) in white else f"{down or ''}\\{across or ''}" if down or across else "#"

    return {"grid": [[cell(row, column) for column in range(columns + 1)] for row in range(rows + 1)]}


Place = tuple[int, int]


def _borders(body: str, columns: int, rows: int) -> tuple[set[frozenset[Place]], str]:
    """The pairs of cells with a wall between, and the rest of the body. A character holds five sides."""
    walls = set()
    for down, across in ((0, 1), (1, 0)):
        sides = list(product(range(rows - down), range(columns - across)))
        count = (len(sides) + 4) // 5
        if stray := re.search("[^0-9a-v]", body[:count]):
            raise Unreadable(stray[0])
        bits, body = "".join(f"{int(each, 32):05b}" for each in body[:count]), body[count:]
        walled = (side for side, bit in zip(sides, bits, strict=False) if bit == "1")
        walls |= {frozenset({(row, column), (row + down, column + across)}) for row, column in walled}
    return walls, body


def _rooms(body: str, columns: int, rows: int) -> Data:
    """The walls come first, and then a number for each room, in the order of their first cells."""
    walls, rest = _borders(body, columns, rows)
    clues, numbers = {}, chain(_numbers(rest), repeat(None))
    rooms = dict.fromkeys(product(range(rows), range(columns)), 0)
    for first in (each for each in rooms if not rooms[each]):
        clues[first] = next(numbers)
        rooms[first] = len(clues)
        for row, column in (found := [first]):
            for other in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                if rooms.get(other) == 0 and frozenset({(row, column), other}) not in walls:
                    rooms[other] = len(clues)
                    found.append(other)
    if any(rooms[one] == rooms[other] for one, other in walls):
        raise GivenWalls
    return {
        "regions": _lines(iter(rooms.values()), rows, columns),
        **_grid(map(clues.get, rooms), columns, rows),
    }


def _fillomino(body: str, columns: int, rows: int) -> Data:
    """Walls may follow the last cell."""
    count = 0
    for token in _NUMBER.finditer(body):
        if count >= columns * rows:
            if _borders(body[token.start() :], columns, rows)[0]:
                raise GivenWalls
            break
        count += len(list(_numbers(token[0])))
    return _grid(_digits(body), columns, rows)


Reader = Callable[[str, int, int], Data]
"""From a body, its columns and its rows."""


def _in_cells(cells: Callable[[str], Iterator[Cell]]) -> Reader:
    return lambda body, columns, rows: _grid(cells(body), columns, rows)


# For each of our kinds: how its body is read, and its other names there.
KINDS: dict[str, tuple[Reader, tuple[str, ...]]] = {
    "akari": (_in_cells(_walls), ("lightup", "bijutsukan")),
    "fillomino": (_fillomino, ()),
    "hashi": (_in_cells(_numbers), ("hashikake", "bridges")),
    "heyawake": (_rooms, ()),
    "hitori": (_in_cells(_base_36), ()),
    "kakuro": (_kakuro, ()),
    "masyu": (_in_cells(_pearls), ("mashu", "pearl")),
    "nonogram": (lambda body, columns, rows: _margins(_numbers(body), columns, rows), ()),
    "numberlink": (_in_cells(_numbers), ("numlin",)),
    "nurikabe": (_in_cells(_numbers), ()),
    "shikaku": (_in_cells(_numbers), ()),
    "slitherlink": (_in_cells(_small_numbers), ("slither",)),
    "sudoku": (_in_cells(_digits), ()),
    "yajilin": (_in_cells(_arrows), ("yajirin",)),
}
