"""Where the places of a picture are on the page. Points are complex numbers."""

import cmath
from collections.abc import Iterable, Sequence
from itertools import combinations

from pyrunner.language.characters import width
from pyrunner.picture import svg
from pyrunner.picture.marks import Location, Mark, Midway, Node, Sketch, Spot, is_cell

_CELL = 48
NAME_SIZE = 20
"""Of a node's name, and of a word in a cell."""


def _nodes_in(place: Location) -> list[Node]:
    if isinstance(place, Midway):
        return [*_nodes_in(place.one), *_nodes_in(place.other)]
    return [place] if isinstance(place, Node) else []


class PagePlan:
    """Where each place is, and how much room it has."""

    def __init__(self, marks: Sequence[Mark], blank: Sketch) -> None:
        self._widths: dict[float, float] = {}
        self._radii: dict[Node, complex] = {}
        # A cell has room for whatever may be written in it, too.
        texts = [
            *((mark.places[0], mark.text) for mark in marks),
            *((play.place, play.key) for play in blank.plays),
        ]
        for place, text in texts:
            if is_cell(place) and width(text) > 3:
                needed = svg.text_width(text, NAME_SIZE) + 14
                self._widths[place.column] = max(self._widths.get(place.column, _CELL), needed)
        for mark in blank.marks:
            if isinstance(place := mark.places[0], Node) and mark.style == "clue":
                self._radii[place] = complex(max(24, svg.text_width(mark.text, NAME_SIZE) / 2 + 12), 24)
        spots = [self._on_grid(place) for mark in marks for place in mark.places if isinstance(place, Spot)]
        places = [place for mark in (*blank.marks, *marks) for place in mark.places]
        places += [play.place for play in blank.plays]
        nodes = list(dict.fromkeys(node for place in places for node in _nodes_in(place)))
        ends = [mark.places for mark in blank.marks if mark.shape == "line"]
        ends += [play.place for play in blank.plays if isinstance(play.place, Midway)]
        self._nodes = self._spread(nodes, ends)
        if spots and nodes:
            shift = (
                max(each.real for each in spots) + 3 * _CELL - min(each.real for each in self._nodes.values())
            )
            middle = sum(each.imag for each in spots) / len(spots)
            self._nodes = {node: point + complex(shift, middle) for node, point in self._nodes.items()}

    def _spread(self, nodes: Sequence[Node], ends: Iterable[Sequence[Location]]) -> dict[Node, complex]:
        index = {node: number for number, node in enumerate(nodes)}
        pairs = ([index[each] for each in pair if isinstance(each, Node) and each in index] for pair in ends)
        edges = tuple(sorted({(min(pair), max(pair)) for pair in pairs if len(set(pair)) == 2}))
        if edges:
            from pyrunner.picture.graph_layout import lay_out

            points: Sequence[complex] = lay_out(len(nodes), edges, 0)
        else:
            turn = 2 * cmath.pi / max(1, len(nodes))
            points = [
                cmath.rect(max(0.6, 0.8 / turn), number * turn - cmath.pi / 2) for number in range(len(nodes))
            ]
        scale = 60.0
        for a, b in combinations(range(len(nodes)), 2) if len(nodes) < 300 else ():
            apart, room = points[a] - points[b], self.radius(nodes[a]) + self.radius(nodes[b]) + 36 + 34j
            scale = max(
                scale, min(room.real / (abs(apart.real) or 1e-9), room.imag / (abs(apart.imag) or 1e-9), 400)
            )
        return {node: point * scale for node, point in zip(nodes, points, strict=True)}

    def _on_grid(self, spot: Spot) -> complex:
        wider = sum(
            (size - _CELL) * min(1, max(0, (spot.column - column + 1) / 2))
            for column, size in self._widths.items()
        )
        return complex(spot.column * _CELL / 2 + wider, spot.row * _CELL / 2)

    def at(self, place: Location) -> complex:
        if isinstance(place, Midway):
            return (self.at(place.one) + self.at(place.other)) / 2
        return self._nodes[place] if isinstance(place, Node) else self._on_grid(place)

    def radius(self, place: Location) -> complex:
        """Half the width and the height of its room."""
        if isinstance(place, Node):
            return self._radii.get(place, 24 + 24j)
        if is_cell(place):
            return complex(self._widths.get(place.column, _CELL), _CELL) / 2
        return 13 + 13j
