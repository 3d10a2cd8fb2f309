"""Numbers along a grid, for a picture whose places are spoken of by row and column."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pyrunner.language.messages import Message
from pyrunner.picture import svg
from pyrunner.picture.canvas import Canvas
from pyrunner.picture.marks import Location, Node, Play, Sketch, Spot

_SIZE = 17
_GREY = "#52606d"
_CORNERS = Message("A cell has the row and column of its top left corner.")


def _numbers(spot: Spot) -> tuple[int, int]:
    """A corner has the numbers of the cell below it and to its right."""
    return int((spot.row + 1) // 2), int((spot.column + 1) // 2)


def _spots(canvas: Canvas, blank: Sketch) -> Iterator[Spot | None]:
    """Each place that is played. None for one whose atom or name does not say its row and column."""
    for play in blank.plays:
        named = [_as_named(canvas, play, place) for place in play.ends or [play.place]]
        # A wall is played between corners, but names cells. The second of those starts at its first corner.
        if (first := named[0]) and not first.is_cell and not all(named):
            named = [Spot(first.row + 1, first.column + 1)]
        yield from named


def _as_named(canvas: Canvas, play: Play, place: Location) -> Spot | None:
    home, said = canvas.plan.home(place), place.name if isinstance(place, Node) else str(play.atom)
    numbers = [int(each) for each in re.findall(r"\d{1,9}", said)]
    return home if isinstance(home, Spot) and _numbers(home) in pairwise(numbers) else None


def add_rulers(canvas: Canvas, blank: Sketch) -> None:
    """Also a hidden frame for each cell with a clue, which the page can light."""
    played = list(_spots(canvas, blank))
    spots = [each for each in played if each]
    if not spots or len(spots) < len(played):
        return
    drawn = [each for mark in blank.marks for each in mark.places if isinstance(each, Spot)]
    shift = 0 if spots[0].is_cell else 1
    # A row of clues at the edge has nothing to play.
    inside = [each for each in (*spots, *drawn) if each.is_cell != bool(shift) and min(_numbers(each)) > 0]
    rows, columns = (max(each) for each in zip(*map(_numbers, inside), strict=True))
    first, last = Spot(2 - shift, 2 - shift), Spot(2 * rows - shift, 2 * columns - shift)
    is_taken = any(min(each) <= 0 for each in drawn)
    edge, side = (last, 1) if is_taken else (first, -1)
    gap = side * (canvas.plan.radius(edge) + 14 + 14j)
    for number in range(1, rows + 1):
        _ruler(canvas, str(number), Spot(2 * number - shift, edge.column), gap.real + 2 * side)
    for number in range(1, columns + 1):
        _ruler(canvas, str(number), Spot(edge.row, 2 * number - shift), gap.imag * 1j)
    if shift:
        _note(canvas, Spot(last.row, 2 - shift), canvas.plan.at(last).real - canvas.plan.at(first).real)
    for cell in dict.fromkeys(each for each in drawn if each.is_cell and min(each) > 0):
        frame = svg.Box(canvas.plan.at(cell), 2 * canvas.plan.radius(cell) - 4 - 4j)
        frame.draw(canvas.content, fill="none", data_cell="{},{}".format(*_numbers(cell)))


def _ruler(canvas: Canvas, text: str, beside: Spot, shift: complex) -> None:
    at = canvas.cover(beside, complex(svg.text_width(text, _SIZE), _SIZE) / 2, shift)
    svg.label(canvas.content, text, at.real, at.imag, _SIZE, fill=_GREY, class_="ruler")


def _note(canvas: Canvas, corner: Spot, across: float) -> None:
    for index, line in enumerate(svg.lines_of(_CORNERS(), max(24, int(across / (0.5 * _SIZE))))):
        half = complex(svg.text_width(line, _SIZE) * 0.8, _SIZE) / 2
        at = canvas.cover(corner, half, complex(half.real, 32 + 21 * index))
        svg.label(canvas.content, line, at.real - half.real, at.imag, _SIZE, fill=_GREY, text_anchor="start")
