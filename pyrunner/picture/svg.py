"""Building SVG. ElementTree escapes every text and attribute, so users' text stays text."""

from functools import cache, lru_cache
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pyrunner.language.characters import printable, width
from pyrunner.language.lines import broken
from pyrunner.language.voice import ENGLISH, language
from pyrunner.picture.icons_and_colours import INK, PAPER


def add(parent: Element, tag: str, text: str | None = None, **attributes: object) -> Element:
    element = ElementTree.SubElement(parent, tag, _spelt(attributes))
    element.text = text and printable(text)
    return element


def set_all(element: Element, **attributes: object) -> None:
    element.attrib |= _spelt(attributes)


def _spelt(attributes: dict[str, object]) -> dict[str, str]:
    return {
        _attribute_name(name): f"{value:.1f}" if isinstance(value, float) else printable(str(value))
        for name, value in attributes.items()
    }


@cache
def _attribute_name(keyword: str) -> str:
    """_ stands for -, and a trailing one is dropped."""
    return keyword.rstrip("_").replace("_", "-")


def label(parent: Element, text: str, x: float, y: float, size: float, **attributes: object) -> Element:
    """Text centred on the point, unless the attributes say otherwise."""
    style = {"text_anchor": "middle", "fill": INK, **attributes}
    return add(parent, "text", text, x=float(x), y=y + 0.35 * size, font_size=size, **style)


@lru_cache(maxsize=1024)
def text_width(text: str, size: float) -> float:
    """A generous guess, since the reader's font is unknown."""
    shown = printable(text)
    return size * (0.6 * width(shown) + 0.15 * sum(each.isupper() or each in "mw" for each in shown))


def lines_of(text: str, columns: int) -> list[str]:
    return broken(printable(text), columns, splits_words=True)


def canvas() -> Element:
    return Element("g")


def document(content: Element, box: tuple[float, float, float, float], title: str) -> str:
    left, top, right, bottom = map(round, box)
    across, down = right - left, bottom - top
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"{left} {top} {across} {down}")
    root.attrib |= {"width": str(across), "height": str(down), "font-family": "Helvetica, Arial, sans-serif"}
    if language() != ENGLISH:  # It picks the shapes of the characters that Chinese has too.
        root.attrib["lang"] = language()
    add(root, "title", title)
    add(root, "rect", x=left, y=top, width=across, height=down, fill=PAPER)
    root.append(content)
    return ElementTree.tostring(root, encoding="unicode")


def size_of(picture: str) -> tuple[int, int]:
    """The width and height of a document."""
    root = ElementTree.fromstring(picture[: picture.index(">")] + "/>")
    return int(root.attrib["width"]), int(root.attrib["height"])


class Box(NamedTuple):
    centre: complex
    size: complex

    def meets(self, other: "Box", margin: float = 3) -> bool:
        apart, reach = self.centre - other.centre, (self.size + other.size) / 2
        return abs(apart.real) < reach.real + margin and abs(apart.imag) < reach.imag + margin

    def draw(self, parent: Element, **style: object) -> Element:
        corner = self.centre - self.size / 2
        place = {"x": corner.real, "y": corner.imag, "width": self.size.real, "height": self.size.imag}
        return add(parent, "rect", None, **place, **style)


def path_through(*points: complex) -> str:
    return "M" + "L".join(f"{each.real:.1f} {each.imag:.1f}" for each in points)
