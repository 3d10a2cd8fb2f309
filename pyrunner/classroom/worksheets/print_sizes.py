"""How large a picture is on paper. The size of its text decides how far it may shrink."""

from typing import NamedTuple
from xml.etree import ElementTree

from pyrunner.picture import svg
from pyrunner.picture.strips import strips_of

# What A4 and Letter both have inside their margins, in millimetres.
PAGE_WIDTH, PAGE_HEIGHT = 180, 247
MM_A_POINT = 25.4 / 72
SPEECH_POINTS = 10
_OTHER_POINTS = 8
# Scales are in millimetres a pixel. At the least, a cell is 7 mm wide, which is enough to write in.
_USUAL_SCALE, _LEAST_SCALE = 0.28, 0.15
# Browsers round lengths down.
_SPARE = 1.01
_TALLEST_UNCUT, _TALLEST_STRIP = 120, 235


class Strip(NamedTuple):
    svg: str
    pixels: int
    """Its height."""


class Printed(NamedTuple):
    strips: list[Strip]
    """The whole picture, or its rows if a page may have to end between them."""
    across: int = 0
    usual: float = 0
    """The scale if there is room."""
    least: float = 0
    """The least scale at which it can be read and written on, as far as a page allows."""
    speech: float = 0
    """The least scale for its speech bubbles, if it has any."""

    @property
    def down(self) -> int:
        return sum(each.pixels for each in self.strips)

    @property
    def is_large(self) -> bool:
        return self.across * _USUAL_SCALE > 2 * PAGE_WIDTH


def printed(picture: str | None) -> Printed:
    if not picture:
        return Printed([])
    across, down = svg.size_of(picture)
    root = ElementTree.fromstring(picture)
    speech = _scale_for(SPEECH_POINTS, root.findall(".//*[@class='speech']/{*}text"))
    parts = strips_of(picture) if down * speech > _TALLEST_UNCUT else [picture]
    strips = [Strip(each, svg.size_of(each)[1]) for each in parts]
    usual = min(_USUAL_SCALE, PAGE_WIDTH / across, _TALLEST_STRIP / max(each.pixels for each in strips))
    least = max(_LEAST_SCALE, speech, _scale_for(_OTHER_POINTS, root.findall(".//{*}text")))
    return Printed(strips, across, usual, min(least, usual), speech)


def _scale_for(points: float, texts: list[ElementTree.Element]) -> float:
    """At which the smallest of these texts has that size."""
    sizes = [float(each.attrib["font-size"]) for each in texts if each.text]
    return _SPARE * points * MM_A_POINT / max(1, min(sizes)) if sizes else 0
