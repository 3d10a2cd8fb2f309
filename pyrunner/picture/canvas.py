"""A sketch's marks as SVG, layer by layer. Points are complex numbers."""

import cmath
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import count, pairwise
from xml.etree.ElementTree import Element

from pyrunner.language.characters import is_wide, width
from pyrunner.limits import checked
from pyrunner.picture import cages, svg
from pyrunner.picture.contents import CELL, LABEL_LINE, NAME_SIZE, Contents
from pyrunner.picture.icons_and_colours import ACCENT, ANSWER, INK, LINES, PAPER, ROADS, colour_of, ink_on
from pyrunner.picture.marks import Location, Mark, Node, Sketch, Spot, Way, is_a_point, is_cell
from pyrunner.picture.people import BUBBLE_WIDTH, FIGURE, bubble_lines, draw_bubble, draw_person
from pyrunner.picture.plan import PagePlan
from pyrunner.picture.svg import Box
from pyrunner.picture.tallies_and_legend import ROW_HEIGHT, SMALL_TEXT, draw_legend, draw_row
from pyrunner.rules.terms import Term, worded

_CELL_SIZE, _CAPTION_SIZE, _CORNER_SIZE = 27, 17, 13
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_SIDES = {"above": -1j, "below": 1j, "left": -1, "right": 1}


class Canvas:
    def __init__(self, marks: Sequence[Mark], blank: Sketch) -> None:
        """`blank` is the sketch of the unsolved puzzle."""
        self.content = svg.canvas()
        self.plan = PagePlan(marks, blank)
        self._corners: list[complex] = []
        self._fills: dict[Location, str] = {}
        self._caged = {each.places[0] for each in marks if each.shape == "cage"}
        self._bricks = {
            each.places[0] for each in marks if each.shape == "square" and is_a_point(each.places[0])
        }
        """Squares off the grid, whose text is set as a cell's is."""
        self._groups: dict[Location, Element] = {}
        self._legend = [each for each in marks if each.shape == "legend"]
        self._legend += map(_as_listed, self.plan.unclear_lines())
        given = set(blank.marks)
        shapes = [each for each in marks if each.shape in ("square", "circle")]
        shapes.sort(key=lambda each: (each.shape == "circle", each.colour != "white"))
        self._ground([each for each in marks if each.shape == "polygon"], list(filter(_is_a_tile, shapes)))
        self._cages([each for each in marks if each.shape == "cage"])
        for mark in (each for each in marks if each.shape == "split"):
            self._split(mark)
        self._lines(
            "edge", [pair for each in marks if each.shape == "straight" for pair in pairwise(each.places)]
        )
        every_line = [each for each in marks if each.shape == "line"]
        for style in LINES:
            lines = [each for each in every_line if _line_style(each) == style]
            self._lines(style, [each.places for each in lines if each in given], is_given=True)
            self._lines(style, [each.places for each in lines if each not in given])
        for way in checked(self.plan.roads.curves):
            self._road(way, self.plan.contents.get(way) or Contents())
        for mark in (each for each in shapes if not _is_a_tile(each)):
            # A node's given colour gets a heavy ring, as a given number is bold.
            is_clue = mark in given and isinstance(mark.places[0], Node) and mark.colour != "white"
            self._shape(mark, outline=6 if is_clue and not mark.size else 2)
        for mark in (each for each in marks if each.shape == "dot"):
            at = self.cover(mark.places[0], 4 + 4j)
            svg.add(
                self.content, "circle", cx=at.real, cy=at.imag, r=3.5, fill=self._ink(mark.places[0], INK)
            )
        for place, own in checked(self.plan.contents.items()):
            self._contents(place, own)

    def document(self, title: str) -> str:
        xs, ys = [each.real for each in self._corners or [0j]], [each.imag for each in self._corners or [0j]]
        end = complex(max(xs), max(ys))
        if self._legend:
            end = draw_legend(
                self.content, self._legend, complex(min(xs), max(ys) + 32), max(max(xs) - min(xs), 420)
            )
        return svg.document(
            self.content, (min(xs) - 12, min(ys) - 12, max(*xs, end.real) + 12, end.imag + 12), title
        )

    def cover(self, place: Location, radius: complex, shift: complex = 0j) -> complex:
        at = self.plan.at(place) + shift
        self._corners += at - radius, at + radius
        return at

    def group(self, place: Location) -> Element:
        """All that is drawn for a node or a way is in one group, which the page can light."""
        if not isinstance(place, Node | Way):
            return self.content
        if place not in self._groups:
            named = {"data_place": place.name} if isinstance(place, Node) else {}
            self._groups[place] = svg.add(self.content, "g", None, **named)
        return self._groups[place]

    def _ground(self, polygons: Iterable[Mark], tiles: Iterable[Mark]) -> None:
        for mark in sorted(polygons, key=self._extent, reverse=True):  # A small one must not be covered.
            outline = svg.path_through(*(self.cover(each, 2 + 2j) for each in mark.places)) + "Z"
            svg.add(self.content, "path", d=outline, fill=colour_of(mark.colour), stroke=INK, stroke_width=2)
        # Squares with a size are not ruled. One path for each colour leaves no seam between them.
        blocks: dict[str, list[str]] = {}
        cells = {}
        for mark in checked(tiles):
            if mark.size:
                box = self._box(mark)
                corners = (
                    box.centre + complex(box.size.real * x, box.size.imag * y) / 2 for x, y in _CORNERS
                )
                blocks.setdefault(mark.colour, []).append(svg.path_through(*corners) + "Z")
                self._fills[mark.places[0]] = colour_of(mark.colour)
            else:
                cells[mark.places[0]] = mark
        for mark in checked(cells.values()):
            self._shape(mark)
        self._rule_cells({place for place in cells if isinstance(place, Spot)})
        for colour, paths in blocks.items():
            svg.add(self.content, "path", d="".join(paths), fill=colour_of(colour))

    def _cages(self, marks: Iterable[Mark]) -> None:
        by_name: dict[str, set[Spot]] = {}
        for mark in marks:
            by_name.setdefault(mark.style, set()).update(filter(is_cell, mark.places))
        sides = (side for cells in checked(by_name.values()) for side in cages.outline(self.plan, cells))
        if path := "".join(svg.path_through(*each) for each in sides):
            svg.add(self.content, "path", d=path, fill="none", stroke=INK, stroke_dasharray="4 2.5")

    def _split(self, mark: Mark) -> None:
        place = mark.places[0]
        radius, ink = self.plan.radius(place), self._ink(place, INK)
        at = self.cover(place, radius)
        svg.add(
            self.content, "path", d=svg.path_through(at - radius, at + radius), stroke=ink, stroke_width=1.5
        )
        for text, side in ((mark.text, -1), (mark.other_text, 1)):
            middle = at + side * 0.44 * radius.conjugate()
            size = round(min(_CAPTION_SIZE, 0.9 * radius.real / max(0.1, svg.text_width(text, 1))), 1)
            if text:
                svg.label(self.content, text, middle.real, middle.imag, size, fill=ink, font_weight="bold")

    def _extent(self, mark: Mark) -> float:
        corners = list(map(self.plan.at, mark.places))
        return max(abs(one - other) for one in corners for other in corners)

    def _box(self, mark: Mark) -> Box:
        place = mark.places[0]
        size = 2 * self.plan.radius(place)
        if is_cell(place) and mark.size:
            size *= mark.size / 100
        elif mark.size and (own := self.plan.contents[place]):
            size = own.badge_size()
        elif mark.shape == "circle" and is_cell(self.plan.home(place)):
            size -= 10 + 10j
        return Box(self.cover(place, size / 2), size)

    def _shape(self, mark: Mark, outline: int = 0) -> None:
        place, box = mark.places[0], self._box(mark)
        self._fills[place] = colour_of(mark.colour)
        look: dict[str, object] = (
            {"stroke": INK, "stroke_width": outline, "class_": "label"} if outline else {}
        )
        if mark.shape == "circle":
            look["rx"] = min(box.size.imag, CELL * mark.size / 100 or box.size.imag) / 2
        box.draw(self.group(place), **look, fill=self._fills[place])

    def _road(self, way: Way, own: Contents) -> None:
        """A way that is only played on has a line too, for the page to colour."""
        roads, group = self.plan.roads, self.group(way)
        self.cover(way, 5 + 5j)
        look = ROADS.get(own.road, {"stroke": "none"})
        svg.add(group, "path", None, d=roads.curves[way], fill="none", class_="line", **look)
        if own.has_arrow:
            at, heading = roads.arrow(way)
            turn = (
                f"translate({at.real:.1f} {at.imag:.1f}) rotate({cmath.phase(heading) * 180 / cmath.pi:.0f})"
            )
            svg.add(
                group,
                "path",
                d="M10 0L-8 9L-4 0L-8 -9Z",
                fill=INK,
                stroke=PAPER,
                transform=turn,
                class_="arrow",
            )
        if size := own.tag_size():
            tag = Box(roads.tags[way].centre if way in roads.tags else self.plan.at(way), size)
            self._corners += tag.centre - size / 2, tag.centre + size / 2
            tag.draw(
                group, rx=7, fill=PAPER, stroke=ACCENT if own.road == "answer" else "#cbd2d9", class_="label"
            )
            at = tag.centre - (len(own.tag_rows) - 1) * ROW_HEIGHT / 2 * 1j
            if own.tag_text:
                svg.label(
                    group, own.tag_text, at.real - size.real / 2 + 4, at.imag, SMALL_TEXT, text_anchor="start"
                )
            for index, row in enumerate(own.tag_rows):
                indent = 0 if index else svg.text_width(own.tag_text, SMALL_TEXT) / 2
                draw_row(group, row, at + complex(indent, index * ROW_HEIGHT))

    def _contents(self, place: Location, own: Contents) -> None:
        group, radius = self.group(place), self.plan.radius(place)
        labels, top = own.labels, self.plan.at(place) - radius.imag * 1j
        if own.person:
            feet = self.cover(place, radius) + radius.imag * 1j
            top = feet - (own.person_size().imag - own.bubble_height - 4) * 1j
            self._person(group, top, own, own.person)
            # A page may end above or below this span: see strips.py.
            if labels.keys() <= {"below"} and isinstance(place, Node):
                svg.set_all(group, data_span=f"{top.imag - own.bubble_height:.0f} {feet.imag:.0f}")
            labels = {side: texts for side, texts in labels.items() if side != "below"}
        elif own.is_a_badge and not isinstance(place, Way):
            self._badge(place, own)
        elif not isinstance(place, Way):
            self._texts(place, own.texts)
        if own.sayings:
            draw_bubble(group, bubble_lines(own.sayings), top)
            self._corners += top - complex(BUBBLE_WIDTH / 2, own.bubble_height), top + BUBBLE_WIDTH / 2
        for side, texts in labels.items():
            self._label(place, " ".join(texts), _SIDES.get(side) or self.plan.open_side(place))

    def _person(self, group: Element, top: complex, own: Contents, mark: Mark) -> None:
        draw_person(group, top, mark.style, colour_of(mark.colour), own.texts.get("answer", ""))
        y = top.imag + FIGURE.imag + 20
        svg.label(group, own.texts.get("clue", ""), top.real, y, NAME_SIZE - 1, font_weight="bold")
        for index, text in enumerate(own.labels.get("below", ()), 1):
            svg.label(group, text, top.real, y + index * LABEL_LINE, SMALL_TEXT)

    def _badge(self, place: Location, own: Contents) -> None:
        group, size = self.group(place), own.badge_size()
        at = self.cover(place, size / 2)
        if place not in self._fills:
            Box(at, size - 8).draw(group, rx=12, fill=PAPER, class_="label")
        y = at.imag - sum(height for _, height in own.stack) / 2
        for style, height in own.stack:
            ink = self._ink(place, ANSWER if style == "answer" else INK)
            if style == "tally":
                draw_row(group, own.tallies, complex(at.real, y + height / 2), ink)
            else:
                weight = "bold" if style == "clue" else "normal"
                svg.label(
                    group,
                    own.texts[style],
                    at.real,
                    y + height / 2,
                    own.text_size,
                    fill=ink,
                    font_weight=weight,
                    class_=style,
                )
            y += height

    def _label(self, place: Location, text: str, side: complex) -> None:
        size = _CORNER_SIZE if is_cell(place) else _CAPTION_SIZE
        half = complex(svg.text_width(text, size), size) / 2
        reach = self.plan.radius(place) + half + 6 + 6j
        at = self.cover(place, half, complex(side.real * reach.real, side.imag * reach.imag))
        svg.label(self.group(place), text, at.real, at.imag, size, fill="#52606d")

    def _ink(self, place: Location, usual: str) -> str:
        return ink_on(self._fills.get(place, PAPER), usual)

    def _rule_cells(self, cells: Collection[Spot]) -> None:
        """Thin lines between squares, and a heavy one around them all."""
        sides: dict[str, set[tuple[Spot, Spot]]] = {"grid": set(), "wall": set()}
        for row, column in cells:
            for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                middle = row + down, column + right
                ends = (
                    Spot(middle[0] - abs(right), middle[1] - abs(down)),
                    Spot(middle[0] + abs(right), middle[1] + abs(down)),
                )
                sides["grid" if Spot(row + 2 * down, column + 2 * right) in cells else "wall"].add(ends)
        for style, lines in sides.items():
            self._lines(style, sorted(lines))

    def _lines(self, style: str, lines: Iterable[Sequence[Location]], is_given: bool = False) -> None:
        path = []
        for one, other in checked(lines):
            start, end = self.cover(one, 3 + 3j), self.cover(other, 3 + 3j)
            if start == end:
                continue
            way = (end - start) / abs(end - start)
            if style == "arrow":
                start, end = start + way * self._reach(one, way), end - way * self._reach(other, way)
                path += [(end - way * (12 + 8j), end), (end - way * (12 - 8j), end)]
            path += [
                (start + way * side, end + way * side)
                for side in ((4.5j, -4.5j) if style == "double" else (0,))
            ]
        if path:
            segments = "".join(svg.path_through(*each) for each in path)
            look = LINES[style] | ({"stroke": INK} if is_given and LINES[style]["stroke"] == ANSWER else {})
            svg.add(self.content, "path", None, d=segments, fill="none", **look)

    def _reach(self, place: Location, way: complex) -> float:
        """How far from a place an arrow must stop, to stay in sight."""
        if not isinstance(place, Node):
            return 14 if is_cell(place) else 0
        radius = self.plan.radius(place)
        straight = radius.real - radius.imag  # A node is two half circles, with a straight part between them.
        steps = (way * step for step in count())
        return 3 + next(
            abs(at) for at in steps if abs(complex(max(0, abs(at.real) - straight), at.imag)) >= radius.imag
        )

    @cached_property
    def _has_wide_words(self) -> bool:
        """Beside うさぎ, 犬 is a word too, and not a sign."""
        texts = (text for each in self.plan.contents.values() for text in each.texts.values())
        return any(len(text) > 1 and is_wide(text[0]) for text in texts)

    def _texts(self, place: Location, styles: Mapping[str, str]) -> None:
        """One text takes the middle. In a cell the others go in its corners, and elsewhere below it."""
        radius, in_cell = self.plan.radius(place), is_cell(self.plan.home(place)) or place in self._bricks
        ranked = [each for each in (("answer", "clue") if in_cell else ("clue", "answer")) if each in styles]
        if "note" in styles:
            ranked.append("note")
        for rank, style in enumerate(ranked):
            text, is_main = styles[style], rank == 0 and (style != "note" or not in_cell)
            size: float = NAME_SIZE if is_main else _CAPTION_SIZE
            if in_cell:
                room = (2 * radius.real - 8) / max(0.1, svg.text_width(text, 1))
                is_a_word = width(text) > 2 or (not text.isascii() and self._has_wide_words)
                usual = NAME_SIZE if is_a_word else _CELL_SIZE
                size = min(usual if is_main else _CORNER_SIZE, room)
            half = complex(svg.text_width(text, size), size) / 2
            is_inside = is_main or in_cell
            if is_main:
                shift = 5j if in_cell and len(ranked) > 1 else 0j
            elif in_cell:
                shift = complex(
                    half.real + 4 - radius.real, (half.imag + 4 - radius.imag) * (-1 if rank == 2 else 1)
                )
            else:
                shift = complex(0, radius.imag + 19 * rank - 6)
            at = self.cover(place, half + 3 + 3j, shift)
            if not is_main and place in self._caged:
                Box(at, 2 * half + 1).draw(self.group(place), fill=self._fills.get(place, PAPER))
            elif not (is_inside and (in_cell or place in self._fills)):
                Box(at, 2 * half + 4).draw(self.group(place), rx=5, fill=PAPER)
            ink = ANSWER if style == "answer" else INK
            weight = "bold" if style == "clue" else "normal"
            svg.label(
                self.group(place),
                text,
                at.real,
                at.imag,
                round(size, 1),
                fill=self._ink(place, ink) if is_inside else ink,
                font_weight=weight,
                class_=style,
            )


def _as_listed(line: Iterable[Node]) -> Mark:
    return Mark("legend", (), "plain", ", ".join(worded(Term(each.name)) for each in line))


def _line_style(mark: Mark) -> str:
    """A graph's edges are what its puzzle is about, so they are firmer than a grid's ruling."""
    return "edge" if mark.style == "grid" and isinstance(mark.places[0], Node) else mark.style


def _is_a_tile(mark: Mark) -> bool:
    return mark.shape == "square" and is_cell(mark.places[0])
