"""A tall picture, cut across where nothing is drawn, so that it can go on over several pages."""

from copy import copy
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_MARGIN = 2


def strips_of(picture: str) -> list[str]:
    """Each is a document as wide as the picture. Only rows of people and lines of text are parted."""
    # Without its namespace, ElementTree writes the tags back as they were.
    root = ElementTree.fromstring(picture.replace(" xmlns=", " data-xmlns=", 1))
    root.attrib["xmlns"] = root.attrib.pop("data-xmlns")
    title, _, content = root
    spans = [(span, each) for each in content if (span := _span(each))]
    if len(spans) < len(content):
        return [picture]
    rows: list[tuple[int, int, list[Element]]] = []
    for (top, bottom), element in sorted(spans, key=lambda each: each[0]):
        if rows and top < rows[-1][1]:
            above, below, elements = rows.pop()
            rows.append((above, max(below, bottom), [*elements, element]))
        else:
            rows.append((top, bottom, [element]))
    return [_strip(root, top, bottom, [copy(title), *elements]) for top, bottom, elements in rows]


def _span(element: Element) -> tuple[int, int] | None:
    """Its top and bottom, if they are known."""
    if element.tag == "text":
        base, size = float(element.attrib["y"]), float(element.attrib["font-size"])
        return round(base - 1.25 * size), round(base + 0.4 * size)
    if span := element.get("data-span"):
        top, bottom = map(int, span.split())
        return top, bottom
    return None


def _strip(root: Element, top: int, bottom: int, elements: list[Element]) -> str:
    left, _, across, _ = root.attrib["viewBox"].split()
    down = bottom - top + 2 * _MARGIN
    box = {"viewBox": f"{left} {top - _MARGIN} {across} {down}", "height": str(down)}
    strip = Element("svg", root.attrib | box)
    strip.extend(elements)
    return ElementTree.tostring(strip, encoding="unicode")
