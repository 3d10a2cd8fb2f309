"""Where the nodes go that are not pinned to the grid. Points are complex numbers."""

import cmath
import statistics
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from pyrunner.picture.marks import Location, Node, Way
from pyrunner.picture.roads import CHECKED_UP_TO, Load, Roads
from pyrunner.picture.straight_lines import straightened
from pyrunner.picture.svg import Box

_ROAD_LENGTH = 105
_LINE_LENGTH = 60.0
_MOST_STRETCH = 1.3


@lru_cache(maxsize=8)
def place_nodes(
    sizes: tuple[tuple[Node, complex], ...],
    pins: tuple[tuple[Node, complex], ...],
    edges: tuple[tuple[Node, Node], ...],
    ways: tuple[tuple[Way, Load], ...],
    straights: tuple[tuple[Node, ...], ...],
) -> dict[Node, complex]:
    """The first node goes to the left. The graph is as small as it can be with nothing overlapping."""
    points = _shape([node for node, _ in sizes], dict(pins), edges)
    if straights:
        points = straightened(points, straights, dict(pins).keys() if len(pins) > 1 else ())
    if ways:
        return _with_room_for_roads(points, dict(sizes), dict(ways), dict(pins).keys())
    scale = _scale_for_lines(points, dict(sizes))
    return {node: point * scale for node, point in points.items()}


def _shape(
    nodes: Sequence[Node], pins: Mapping[Node, complex], edges: Sequence[tuple[Node, Node]]
) -> dict[Node, complex]:
    """With edges about 1 long. Nodes with no pin go among their neighbours that have one."""
    is_pinned = len(set(pins.values())) > 1
    points = dict(pins) if is_pinned and len(pins) == len(nodes) else _laid_out(nodes, edges)
    if not is_pinned:
        return points
    # Turn, scale and move the layout to fit the pins as nearly as it can.
    ours, theirs = (sum(each[node] for node in pins) / len(pins) for each in (points, pins))
    fit = sum((pins[node] - theirs) * (points[node] - ours).conjugate() for node in pins)
    fit /= sum(abs(points[node] - ours) ** 2 for node in pins) or 1
    points = {node: theirs + (fit or 1) * (point - ours) for node, point in points.items()} | dict(pins)
    length = statistics.median([abs(points[a] - points[b]) for a, b in edges] or [1])
    return {node: point / (length or 1) for node, point in points.items()}


def _laid_out(nodes: Sequence[Node], edges: Iterable[tuple[Node, Node]]) -> dict[Node, complex]:
    index = {node: number for number, node in enumerate(nodes)}
    if pairs := {(min(index[a], index[b]), max(index[a], index[b])) for a, b in edges if a != b}:
        from pyrunner.picture.graph_layout import lay_out

        return dict(zip(nodes, lay_out(len(nodes), tuple(sorted(pairs)), 0), strict=True))
    turn = 2 * cmath.pi / max(1, len(nodes))
    return {
        node: cmath.rect(max(0.6, 0.8 / turn), number * turn - cmath.pi / 2) for node, number in index.items()
    }


def _scale_for_lines(points: Mapping[Node, complex], sizes: Mapping[Node, complex]) -> float:
    """It leaves room for a note below each node."""
    scale = _LINE_LENGTH
    for a, b in combinations(points, 2) if len(points) < 300 else ():
        apart, room = points[a] - points[b], (sizes[a] + sizes[b]) / 2 + 36 + 34j
        scale = max(
            scale, min(room.real / (abs(apart.real) or 1e-9), room.imag / (abs(apart.imag) or 1e-9), 400)
        )
    return scale


def _with_room_for_roads(
    points: Mapping[Node, complex],
    sizes: Mapping[Node, complex],
    ways: Mapping[Way, Load],
    pinned: Collection[Node],
) -> dict[Node, complex]:
    tried = []
    for growth in range(24):
        scale = _ROAD_LENGTH * (1.4 if len(points) > 100 else 1) * 1.05**growth
        scaled = {node: point * scale for node, point in points.items()}
        for way, load in ways.items() if not pinned else ():
            _lengthen(scaled, sizes, way, load.tag)
        if len(ways) > CHECKED_UP_TO:
            return scaled
        boxes: dict[Location, Box] = {node: Box(point, sizes[node]) for node, point in scaled.items()}
        tried.append((Roads(boxes, ways).clashes, scaled))
        if not tried[-1][0]:
            break
    return min(tried, key=lambda each: each[0])[1]


def _lengthen(points: dict[Node, complex], sizes: Mapping[Node, complex], way: Way, tag: complex) -> None:
    """Moves its ends a little apart if its tag does not fit, so that one short way need not enlarge all."""
    _, one, other = way
    assert isinstance(one, Node) and isinstance(other, Node)
    apart, room = points[other] - points[one], (sizes[one] + sizes[other]) / 2 + tag + 14 + 14j
    stretch = min(room.real / (abs(apart.real) or 1e-9), room.imag / (abs(apart.imag) or 1e-9), _MOST_STRETCH)
    if tag and stretch > 1:
        points[one] -= apart * (stretch - 1) / 2
        points[other] += apart * (stretch - 1) / 2
