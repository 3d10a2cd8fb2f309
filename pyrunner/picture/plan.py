"""Where the places of a picture are on the page. Points are complex numbers."""

import cmath
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from pyrunner.language.characters import width
from pyrunner.language.voice import translated
from pyrunner.limits import checked
from pyrunner.picture import svg
from pyrunner.picture.contents import CELL, NAME_SIZE, Contents, contents_of
from pyrunner.picture.marks import Location, Mark, Midway, Node, Play, Point, Sketch, Spot, Way, is_cell
from pyrunner.picture.node_places import place_nodes
from pyrunner.picture.roads import Load, Roads
from pyrunner.picture.straight_lines import is_clear
from pyrunner.picture.svg import Box


def _within(place: Location) -> list[Location]:
    """The place, and those that it lies between."""
    return [place, *_within(place.one), *_within(place.other)] if isinstance(place, Midway | Way) else [place]


class PagePlan:
    """It is made from the `blank` sketch of the unsolved puzzle, so that an answer moves nothing."""

    def __init__(self, marks: Sequence[Mark], blank: Sketch) -> None:
        self.contents = contents_of(marks)
        is_blank = marks is blank.marks
        self._first = self.contents if is_blank else self.contents | contents_of(blank.marks)
        every = marks if is_blank else [*blank.marks, *marks]
        self._pins = {mark.places[0]: mark.places[1] for mark in every if mark.shape == "pin"}
        self._widths: dict[float, float] = {}
        self._heights: dict[float, float] = {}
        self._radii: dict[Location, complex] = {}
        self._shaped = {mark.places[0] for mark in every if mark.shape in ("square", "circle")}
        self._writable = _widest_writing(marks, blank.plays)
        self._fit_cells()
        self._ring_scale = self._room_on_rings()
        pens = [mark.places[0] for mark in every if mark.shape == "pen"]
        named = [
            *pens,
            *(place for mark in every for place in mark.places),
            *(each.place for each in blank.plays),
        ]
        within = (each for place in checked(dict.fromkeys(named)) for each in _within(place))
        places = list(dict.fromkeys(within))
        ways = {each: self._load(each) for each in places if isinstance(each, Way)}
        lines = [mark.places for mark in blank.marks if mark.shape == "line"]
        straights = [mark.places for mark in blank.marks if mark.shape == "straight"]
        lines += [pair for each in straights for pair in pairwise(each)]
        self._lines = lines
        lines += [play.place for play in blank.plays if isinstance(play.place, Midway)]
        self._nodes = self._place_nodes(places, [*lines, *(way[1:] for way in ways)], ways, straights)
        self._straights = straights
        ends = dict.fromkeys(end for way in ways for end in (way.one, way.other))
        self.roads = Roads({each: self._solid(each) for each in (*self._nodes, *ends)}, ways)

    def unclear_lines(self) -> list[list[Node]]:
        """All the straight lines through nodes that were placed here, if the eye could not follow them."""
        if not self._pins.keys().isdisjoint(self._nodes):
            return []
        rows = (
            [each for each in row if isinstance(each, Node) and each in self._nodes]
            for row in self._straights
        )
        lines = [row for row in rows if len(set(row)) > 1]
        return [] if not lines or is_clear(self._nodes, lines) else lines

    def _load(self, way: Way) -> Load:
        own = self._first.get(way)
        return Load(own.tag_size(), own.has_arrow) if own else Load()

    def _solid(self, place: Location) -> Box:
        """What a road must stop short of. A road runs right into a cell."""
        return Box(self.at(place), 20 + 20j if is_cell(self.home(place)) else 2 * self.radius(place))

    def _fit_cells(self) -> None:
        """A cell has room for whatever may be written in it. People all get the same width."""
        for place, text in self._writable.items():
            if is_cell(place) and width(text) > 3:
                needed = svg.text_width(text, NAME_SIZE) + 14
                self._widths[place.column] = max(self._widths.get(place.column, CELL), needed)
        people = [(self.home(place), own.person_size()) for place, own in self._first.items() if own.person]
        widest = max((size.real for _, size in people), default=0)
        for place, size in people:
            if is_cell(place):
                self._widths[place.column] = max(self._widths.get(place.column, CELL), widest)
                self._heights[place.row] = max(self._heights.get(place.row, CELL), size.imag)

    def _room_on_rings(self) -> float:
        """All rings grow alike, until no two places on one overlap."""
        seats = [each for each in (*self._shaped, *self._first) if isinstance(each, Point) and each.ring > 1]
        widest = max((2 * max(self.radius(each).real, self.radius(each).imag) for each in seats), default=0)
        return max(1, (widest + 10) / (2 * CELL))

    def _place_nodes(
        self,
        places: Sequence[Location],
        ends: Iterable[Sequence[Location]],
        ways: Mapping[Way, Load],
        straights: Iterable[Sequence[Location]],
    ) -> dict[Node, complex]:
        free = {
            each: 2 * self.radius(each)
            for each in places
            if isinstance(each, Node) and self.home(each) == each
        }
        if not free:
            return {}
        pins = tuple((each, pin.at) for each in free if isinstance(pin := self._pins.get(each), Point))
        edges = tuple(
            (a, b) for a, b in ends if isinstance(a, Node) and isinstance(b, Node) and a in free and b in free
        )
        loads = tuple((way, load) for way, load in ways.items() if way.one in free and way.other in free)
        rows = tuple(
            tuple(each for each in row if isinstance(each, Node) and each in free) for row in straights
        )
        nodes = place_nodes(tuple(free.items()), pins, edges, loads, rows)
        pinned = {self._pins.get(each) for each in free}
        if not (
            fixed := [
                self.at(each) for each in places if isinstance(each, Spot | Point) and each not in pinned
            ]
        ):
            return nodes
        # The graph stands to the right of all the rest.
        across = max(each.real for each in fixed) + 3 * CELL - min(each.real for each in nodes.values())
        shift = complex(across, sum(each.imag for each in fixed) / len(fixed))
        return {node: point + shift for node, point in nodes.items()}

    def home(self, place: Location) -> Location:
        """The place on the grid that a node is pinned to, or else the place itself."""
        pin = self._pins.get(place)
        return pin if isinstance(pin, Spot) else place

    def at(self, place: Location) -> complex:
        match home := self.home(place):
            case Spot():
                return complex(_along(home.column, self._widths), _along(home.row, self._heights))
            case Point():
                return home.at * CELL * (self._ring_scale if home.ring else 1)
            case Node():
                return self._nodes[home]
            case Way():
                return self.roads.curves[home].at(0.5)
            case Midway():
                return (self.at(home.one) + self.at(home.other)) / 2

    def radius(self, place: Location) -> complex:
        """Half the width and the height of its room."""
        if place not in self._radii:
            self._radii[place] = self._measured(place)
        return self._radii[place]

    def _measured(self, place: Location) -> complex:
        own = self._first.get(place) or Contents()
        if is_cell(home := self.home(place)):
            return complex(self._widths.get(home.column, CELL), self._heights.get(home.row, CELL)) / 2
        if own.person:
            return own.person_size() / 2
        if own.is_a_badge:
            return own.badge_size() / 2
        if isinstance(place, Node | Point):
            text = own.texts.get("clue") or (self._writable.get(place, "") if place in self._shaped else "")
            return complex(max(24, svg.text_width(text, NAME_SIZE) / 2 + 12), 24)
        return 13 + 13j

    def open_side(self, place: Location) -> complex:
        """The direction from a place that is farthest from its lines. Of two, the one that faces outwards."""
        others = (other for ends in self._lines if place in ends for other in ends if other != place)
        angles = sorted(cmath.phase(self.at(each) - self.at(place)) for each in others) or [cmath.pi / 2]
        gaps = pairwise([*angles, angles[0] + 2 * cmath.pi])
        sides = {cmath.rect(1, (start + end) / 2): end - start for start, end in gaps}
        outwards = self.at(place) - sum(self._nodes.values()) / max(1, len(self._nodes))
        return max(sides, key=lambda side: (round(sides[side], 1), (outwards / side).real))


def _widest_writing(marks: Sequence[Mark], plays: Sequence[Play]) -> dict[Location, str]:
    """At each place, of all that is written there or may be. A short note fits in a cell's corner."""
    texts = [
        (mark.places[0], mark.text)
        for mark in marks
        if mark.shape == "text"
        and not (mark.style == "note" and is_cell(mark.places[0]) and width(mark.text) < 7)
    ]
    texts += [(play.place, translated(play.key)) for play in plays]
    return dict(sorted(texts, key=lambda each: (width(each[1]) > 3, svg.text_width(each[1], 1))))


def _along(half_cells: float, sizes: Mapping[float, float]) -> float:
    """`sizes` has the rows, or the columns, that are larger than usual."""
    extra = sum((size - CELL) * min(1, max(0, (half_cells - at + 1) / 2)) for at, size in sizes.items())
    return half_cells * CELL / 2 + extra
