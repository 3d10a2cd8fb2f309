"""Moves nodes until those on each line stand in a row. Points are complex numbers."""

import cmath
import math
import random
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations, pairwise
from statistics import median

from pyrunner.limits import checked
from pyrunner.picture.marks import Node

Points = dict[Node, complex]
Lines = Sequence[Sequence[Node]]

_ROUNDS = 400
_MOST_WORK = 400_000
_MOST_TRIES = 12
_TURNING = 0.1
# These two are parts of the usual step along a line.
_CLOSEST = 0.25
_MOST_BEND = 0.02
_SHARPEST = math.radians(14)


def straightened(points: Points, lines: Lines, pinned: Collection[Node]) -> Points:
    """Lines that cannot all be straight, or only with nodes on top of each other, stay as they were."""
    if not (lines := [each for each in lines if len(set(each)) > 1]):
        return points
    meetings = [] if pinned else _meetings(lines)
    if any(len(set(lines[one]).intersection(lines[other])) > 1 for one, other in meetings):
        return points
    work = sum(map(len, lines)) + len(meetings)
    best = _relaxed(points, lines, pinned, min(_ROUNDS, _MOST_WORK // work), meetings)
    if not (pinned or is_clear(best, lines)):
        starts = _scattered(points, min(_MOST_TRIES, _MOST_WORK // work // _ROUNDS))
        tries = (_relaxed(each, lines, (), _ROUNDS, meetings) for each in starts)
        best = min(
            (each for each in tries if is_clear(each, lines)),
            key=lambda each: (_crossings(each, lines), round(_unevenness(each, lines), 1)),
            default=best,
        )
    if not _are_apart(best, lines):
        return points
    step = _usual_step(best, lines)
    turn = 1 if pinned else _upright(best, lines[0], step)
    return {node: point * turn / step for node, point in best.items()}


def is_clear(points: Points, lines: Lines) -> bool:
    """Whether the eye finds just these lines: each straight, and none seeming to run on into another."""
    if not _are_apart(points, lines):
        return False
    step = _usual_step(points, lines)
    for line in checked(lines):
        first, way = points[line[0]], _way(points, line)
        seen = {node: (point - first) / way / step for node, point in points.items()}
        if any(abs(seen[each].imag) > _MOST_BEND for each in line):
            return False
        end = seen[line[-1]].real + _MOST_BEND
        passed = [
            node for node, at in seen.items() if abs(at.imag) < _CLOSEST and -_MOST_BEND < at.real < end
        ]
        if sorted(passed, key=lambda node: seen[node].real) != list(line):
            return False
    angles = (_way(points, lines[one]) / _way(points, lines[other]) for one, other in _meetings(lines))
    return all(abs(each.imag) > math.sin(_SHARPEST) for each in angles)


def _scattered(nodes: Collection[Node], count: int) -> Iterator[Points]:
    """From one start, a cross can settle with both its lines bent."""
    rng = random.Random(0)
    for _ in range(count):
        yield {node: complex(rng.gauss(), rng.gauss()) for node in nodes}


def _meetings(lines: Lines) -> list[tuple[int, int]]:
    pairs = combinations(enumerate(map(set, lines)), 2)
    return [(one, other) for (one, ours), (other, theirs) in checked(pairs) if ours & theirs]


def _way(points: Points, line: Sequence[Node]) -> complex:
    return cmath.rect(1, cmath.phase(points[line[-1]] - points[line[0]]))


def _steps(points: Points, lines: Lines) -> list[float]:
    return [abs(points[one] - points[other]) for line in lines for one, other in pairwise(line)]


def _usual_step(points: Points, lines: Lines) -> float:
    return median(_steps(points, lines))


def _unevenness(points: Points, lines: Lines) -> float:
    return max(steps := _steps(points, lines)) / min(steps)


def _crossings(points: Points, lines: Lines) -> int:
    """Where two lines cross with no node."""

    def parts(line: Sequence[Node], other: Sequence[Node]) -> bool:
        start, end = ((points[other[at]] - points[line[0]]) / _way(points, line) for at in (0, -1))
        return start.imag * end.imag < 0

    pairs = combinations(lines, 2)
    return sum(parts(a, b) and parts(b, a) for a, b in pairs if set(a).isdisjoint(b))


def _are_apart(points: Points, lines: Lines) -> bool:
    least = _CLOSEST * _usual_step(points, lines)
    return all(abs(one - other) > least for one, other in combinations(points.values(), 2))


def _relaxed(
    points: Points, lines: Lines, pinned: Collection[Node], rounds: int, meetings: Sequence[tuple[int, int]]
) -> Points:
    """The two lines of each meeting turn away from each other."""
    moved = dict(points)
    for done in checked(range(rounds)):
        # Even steps give a regular figure. Then they give way, since lines cross where they must.
        evenness = max(0, 1 - 2 * done / rounds)
        turns = [0.0] * len(lines)
        for one, other in meetings if evenness else ():
            angle = _way(moved, lines[one]) / _way(moved, lines[other])
            push = _TURNING * evenness * max(-2, min(2, angle.real / (angle.imag or 1e-9)))
            turns[one] += push
            turns[other] -= push
        wanted: dict[Node, list[complex]] = {}
        for line, turn in zip(lines, turns, strict=True):
            for node, point in _in_a_row(line, moved, evenness, turn, bool(pinned)):
                wanted.setdefault(node, []).append(point)
        moved |= {node: sum(each) / len(each) for node, each in wanted.items() if node not in pinned}
    return moved


def _in_a_row(
    line: Sequence[Node], points: Mapping[Node, complex], evenness: float, turn: float, keeps_length: bool
) -> list[tuple[Node, complex]]:
    """The nearest points on the straight line that fits them best."""
    centre = sum(points[each] for each in line) / len(line)
    ranks = [index - (len(line) - 1) / 2 for index in range(len(line))]
    slope = sum(rank * points[each] for rank, each in zip(ranks, line, strict=True))
    step, angle = cmath.polar(slope / sum(rank**2 for rank in ranks))
    way, step = cmath.rect(1, angle + turn), step if keeps_length else 1
    along = [((points[each] - centre) / way).real for each in line]
    return [
        (node, centre + way * (evenness * step * rank + (1 - evenness) * at))
        for node, rank, at in zip(line, ranks, along, strict=True)
    ]


def _upright(points: Points, base: Sequence[Node], step: float) -> complex:
    """The turn that makes this line level, with fewer nodes at the top than at the bottom."""
    turn = _way(points, base).conjugate()
    heights = [(point * turn).imag / step for point in points.values()]
    top, bottom = (
        sum(abs(each - end) < _CLOSEST for each in heights) for end in (min(heights), max(heights))
    )
    return turn if top <= bottom else -turn
