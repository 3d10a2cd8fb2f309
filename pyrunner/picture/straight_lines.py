"""Moves nodes until those on each line stand in a row. Points are complex numbers."""

import cmath
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, pairwise
from statistics import median

from pyrunner.limits import checked
from pyrunner.picture.marks import Node

Points = dict[Node, complex]

_ROUNDS = 400
_MOST_WORK = 400_000
_CLOSEST = 0.25
"""As a part of the usual step along a line."""


def straightened(points: Points, lines: Sequence[Sequence[Node]], pinned: Collection[Node]) -> Points:
    """Lines that cannot all be straight, or only with nodes on top of each other, stay as they were."""
    if not (lines := [each for each in lines if len(set(each)) > 1]):
        return points
    moved, rounds = dict(points), min(_ROUNDS, _MOST_WORK // sum(map(len, lines)))
    for done in checked(range(rounds)):
        # Even steps give a regular figure. Then they give way, since lines cross where they must.
        evenness = max(0, 1 - 2 * done / rounds)
        wanted: dict[Node, list[complex]] = {}
        for line in lines:
            for node, point in _in_a_row(line, moved, evenness, bool(pinned)):
                wanted.setdefault(node, []).append(point)
        moved |= {node: sum(each) / len(each) for node, each in wanted.items() if node not in pinned}
    step = median(abs(moved[one] - moved[other]) for line in lines for one, other in pairwise(line))
    if not step or any(abs(one - other) < _CLOSEST * step for one, other in combinations(moved.values(), 2)):
        return points
    turn = 1 if pinned else _upright(moved, lines[0], step)
    return {node: point * turn / step for node, point in moved.items()}


def _in_a_row(
    line: Sequence[Node], points: Mapping[Node, complex], evenness: float, keeps_length: bool
) -> list[tuple[Node, complex]]:
    """The nearest points on the straight line that fits them best."""
    centre = sum(points[each] for each in line) / len(line)
    ranks = [index - (len(line) - 1) / 2 for index in range(len(line))]
    slope = sum(rank * points[each] for rank, each in zip(ranks, line, strict=True))
    step, angle = cmath.polar(slope / sum(rank**2 for rank in ranks))
    way, step = cmath.rect(1, angle), step if keeps_length else 1
    along = [((points[each] - centre) / way).real for each in line]
    return [
        (node, centre + way * (evenness * step * rank + (1 - evenness) * at))
        for node, rank, at in zip(line, ranks, along, strict=True)
    ]


def _upright(points: Points, base: Sequence[Node], step: float) -> complex:
    """The turn that makes this line level, with fewer nodes at the top than at the bottom."""
    turn = cmath.rect(1, -cmath.phase(points[base[-1]] - points[base[0]]))
    heights = [(point * turn).imag / step for point in points.values()]
    top, bottom = (
        sum(abs(each - end) < _CLOSEST for each in heights) for end in (min(heights), max(heights))
    )
    return turn if top <= bottom else -turn
