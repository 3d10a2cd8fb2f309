"""The curve of each way, and where its tag and its arrow go."""

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import combinations
from typing import NamedTuple

from pyrunner.limits import checked
from pyrunner.picture.marks import Location, Way
from pyrunner.picture.svg import Box

CHECKED_UP_TO = 150


class Curve(NamedTuple):
    start: complex
    bend: complex
    end: complex

    def at(self, part: float) -> complex:
        return (1 - part) ** 2 * self.start + 2 * part * (1 - part) * self.bend + part**2 * self.end

    def __str__(self) -> str:
        return "M{} Q{} {}".format(*(f"{each.real:.1f} {each.imag:.1f}" for each in self))


class Load(NamedTuple):
    """What a way carries."""

    tag: complex = 0j
    has_arrow: bool = False


class Roads:
    """`clashes` counts what overlaps. In a large picture, nothing is checked."""

    def __init__(self, boxes: Mapping[Location, Box], ways: Mapping[Way, Load]) -> None:
        self._boxes = boxes
        self._is_checked = len(ways) <= CHECKED_UP_TO
        self.curves = self._curves(ways)
        self.tags: dict[Way, Box] = {}
        self.clashes = 0
        taken = list(boxes.values())
        if self._is_checked:
            self.clashes = sum(one.meets(other, 12) for one, other in combinations(taken, 2))
            self._dots = [
                (way, Box(curve.at(part / 12), 0j))
                for way, curve in self.curves.items()
                for part in range(1, 12)
            ]
        for way, load in ways.items():
            if load.tag:
                self._place_tag(way, load, taken)

    def _curves(self, ways: Collection[Way]) -> dict[Way, Curve]:
        """Parallel ways bend apart."""
        siblings = Counter(frozenset(way[1:]) for way in ways)
        drawn = Counter[frozenset[object]]()
        curves = {}
        for way in checked(ways):
            start, end, pair = self._boxes[way.one].centre, self._boxes[way.other].centre, frozenset(way[1:])
            a, b = sorted((start, end), key=lambda point: (point.real, point.imag))
            bow = 0.5 * (drawn[pair] - (siblings[pair] - 1) / 2) / max(1, siblings[pair] / 3)
            if self._is_checked and self._is_in_the_way(a, b):
                bow += 0.45
            drawn[pair] += 1
            curves[way] = Curve(start, (a + b) / 2 + (b - a) * bow * 1j, end)
        return curves

    def _is_in_the_way(self, a: complex, b: complex) -> bool:
        """Whether a straight line would seem to call at another place."""
        places = ((box.centre - a) / (b - a or 1) for box in self._boxes.values())
        return any(0.01 < at.real < 0.99 and abs(at.imag * (b - a)) < 14 for at in places)

    def _place_tag(self, way: Way, load: Load, taken: list[Box]) -> None:
        if not self._is_checked:
            self.tags[way] = Box(self.curves[way].at(0.5), load.tag)
            return

        def clashes(box: Box) -> int:
            is_crossed = any(box.meets(dot) for owner, dot in self._dots if owner is not way)
            is_on_the_arrow = load.has_arrow and box.meets(Box(self.arrow(way)[0], 18 + 18j))
            return is_crossed + is_on_the_arrow + sum(map(box.meets, taken))

        choices = (
            Box(self.curves[way].at(part), load.tag) for part in (0.5, 0.45, 0.55, 0.4, 0.6, 0.35, 0.65)
        )
        self.tags[way] = best = min(choices, key=clashes)
        self.clashes += clashes(best)
        taken.append(best)

    def arrow(self, way: Way) -> tuple[complex, complex]:
        """Its place and its direction, just short of the far end."""
        curve, target = self.curves[way], self._boxes[way.other]
        parts = (each / 40 for each in range(39, 19, -1))
        part = next((each for each in parts if not target.meets(Box(curve.at(each), 0j), 13)), 0.5)
        return curve.at(part), curve.at(part + 0.01) - curve.at(part)
