"""People and their speech bubbles."""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element

from pyrunner.picture import svg
from pyrunner.picture.icons_and_colours import INK, PAPER, SKIN, ink_on

FIGURE = 68 + 128j
"""Its width and height."""
BUBBLE_WIDTH = 188
# As large as a picture's other small text, so that four bubbles across a page print at 10 pt.
_TEXT_SIZE = 17
_COLUMNS = 18
_LINE = 20
_TAIL = 22


def draw_person(parent: Element, top: complex, facing: str, coat: str, role: str) -> None:
    """The page finds the coat and the role by their classes, so both stand directly in the parent."""
    turn = {"left": -1, "right": 1}.get(facing, 0)
    place = f"translate({top.real:.1f} {top.imag:.1f})"
    outline = {"stroke": INK, "stroke_width": 2.5, "stroke_linejoin": "round", "stroke_linecap": "round"}
    shape = "M-34 128V96a34 34 0 0 1 68 0V128Z"
    svg.add(parent, "path", None, d=shape, fill=coat, transform=place, class_="coat", **outline)
    head = svg.add(parent, "g", transform=place)
    if turn:
        svg.add(head, "path", None, d=f"M{24 * turn} 23L{40 * turn} 36L{24 * turn} 41", fill=SKIN, **outline)
    svg.add(head, "circle", None, cx=0, cy=30, r=28, fill=SKIN, **outline)
    for x in [14 * turn] if turn else [-10, 10]:
        svg.add(head, "circle", cx=x, cy=24, r=3.2, fill=INK)
    mouth = f"M{8 * turn} 42Q{14 * turn} 47 {21 * turn} 46" if turn else "M-10 41Q0 49 10 41"
    svg.add(head, "path", None, d=mouth, fill="none", **outline)
    size = round(min(16, 74 / max(1, svg.text_width(role, 1))), 1)
    svg.label(
        parent, role, top.real, top.imag + 104, size, fill=ink_on(coat), font_weight="bold", class_="role"
    )


def bubble_lines(sayings: Iterable[str]) -> list[str]:
    """With an empty line between two sayings."""
    return [line for each in sayings for line in ("", *svg.lines_of(each, _COLUMNS))][1:]


def bubble_height(lines: Sequence[str]) -> float:
    return len(lines) * _LINE + 16 + _TAIL if lines else 0


def draw_bubble(parent: Element, lines: Sequence[str], tip: complex) -> None:
    height = len(lines) * _LINE + 16
    group = svg.add(parent, "g", transform=f"translate({tip.real:.1f} {tip.imag:.1f})", class_="speech")
    outline = f"M0 -5L-9 -20H-84q-10 0 -10 -10v{20 - height}q0 -10 10 -10H84q10 0 10 10V-30q0 10 -10 10H9Z"
    svg.add(group, "path", d=outline, fill=PAPER, stroke=INK, stroke_width=1.5)
    for index, line in enumerate(lines):
        svg.label(group, line, 0, -12 - height + (index + 0.5) * _LINE, _TEXT_SIZE)
