"""Symbols with their amounts, and the legend that names them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from xml.etree.ElementTree import Element

from pyrunner.picture import svg
from pyrunner.picture.icons_and_colours import ICONS, INK, ROADS, SHAPE_FILLS, SHAPES
from pyrunner.picture.marks import Mark

SMALL_TEXT = 17
ROW_HEIGHT = 26


def _width_of(symbol: str) -> int:
    return 25 if symbol in ICONS else 20


def _draw(parent: Element, symbol: str, at: complex) -> None:
    group = svg.add(parent, "g", transform=f"translate({at.real:.1f} {at.imag:.1f})", class_="symbol")
    group.extend(_strokes(symbol))


@lru_cache(maxsize=32)
def _strokes(symbol: str) -> Element:
    """A large maze has thousands of each, so they share their elements."""
    group = svg.canvas()
    index = 0 if symbol in ICONS else int(symbol) - 1
    plain = SHAPES[index % len(SHAPES)], SHAPE_FILLS[index % len(SHAPE_FILLS)], INK
    for path, fill, outline in ICONS.get(symbol, [plain]):
        svg.add(group, "path", d=path, fill=fill, stroke=outline, stroke_linejoin="round")
    return group


def row_width(tallies: Iterable[Mark]) -> float:
    return sum(_width_of(each.style) + 3 + svg.text_width(each.text, SMALL_TEXT) for each in tallies)


def draw_row(parent: Element, tallies: Sequence[Mark], centre: complex, ink: str = INK) -> None:
    x = centre.real - row_width(tallies) / 2
    for each in tallies:
        _draw(parent, each.style, complex(x + _width_of(each.style) / 2, centre.imag))
        if each.text:
            svg.label(
                parent,
                each.text,
                x + _width_of(each.style),
                centre.imag,
                SMALL_TEXT,
                text_anchor="start",
                fill=ink,
            )
        x += row_width([each])


def draw_legend(parent: Element, entries: Iterable[Mark], corner: complex, across: float) -> complex:
    """Gives its bottom right corner."""
    at, right = corner, corner.real
    for entry in entries:
        symbol = entry.style
        indent = 46 if symbol in ROADS else 0 if symbol == "none" else _width_of(symbol) + 4
        size = indent + svg.text_width(entry.text, SMALL_TEXT)
        if at.real > corner.real and at.real + size > corner.real + across:
            at = complex(corner.real, at.imag + 30)
        if symbol in ROADS:
            svg.add(parent, "path", None, d=svg.path_through(at + 5, at + 33), **ROADS[symbol])
        elif indent:
            _draw(parent, symbol, at + _width_of(symbol) / 2)
        svg.label(parent, entry.text, at.real + indent, at.imag, SMALL_TEXT, text_anchor="start")
        right = max(right, at.real + size)
        at += size + 8
    return complex(right, at.imag + 12)
