"""A maze of junctions and passages as a picture. Points are complex numbers."""

import cmath
import json
import statistics
from collections import Counter
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from pyrunner.language.characters import shortened
from pyrunner.picture import svg
from pyrunner.puzzles.maze import facts as rules
from pyrunner.puzzles.maze.model import Maze, MazeAnswer
from pyrunner.puzzles.maze.symbols import Symbols, line_style, walked_in
from pyrunner.puzzles.maze.wording import passage_name
from pyrunner.rules.terms import term

_PASSAGE_LENGTH = 105
_NAME_SIZE = 17
_CHECKED_UP_TO = 150


@dataclass(frozen=True)
class Box:
    centre: complex
    size: complex

    def meets(self, other: "Box", margin: float = 3) -> bool:
        apart, reach = self.centre - other.centre, (self.size + other.size) / 2
        return abs(apart.real) < reach.real + margin and abs(apart.imag) < reach.imag + margin

    def draw(self, parent: Element, **style: object) -> None:
        corner = self.centre - self.size / 2
        svg.add(
            parent,
            "rect",
            None,
            x=corner.real,
            y=corner.imag,
            width=self.size.real,
            height=self.size.imag,
            **style,
        )


@dataclass(frozen=True)
class _Curve:
    start: complex
    bend: complex
    end: complex

    def at(self, part: float) -> complex:
        return (1 - part) ** 2 * self.start + 2 * part * (1 - part) * self.bend + part**2 * self.end

    def __str__(self) -> str:
        return "M{} Q{} {}".format(
            *(f"{each.real:.1f} {each.imag:.1f}" for each in (self.start, self.bend, self.end))
        )


def _positions(maze: Maze) -> dict[str, complex]:
    """With passages about 1 long. Junctions with no `at` go among their neighbours that have one."""
    given = {name: complex(*junction.at) for name, junction in maze.junctions.items() if junction.at}
    if len(set(given.values())) < 2 or len(given) < len(maze.junctions):
        from pyrunner.picture.graph_layout import lay_out

        index = {name: number for number, name in enumerate(maze.junctions)}
        edges = tuple((index[passage.source], index[passage.target]) for passage in maze.passages)
        points = dict(zip(index, lay_out(len(index), edges, index[maze.start]), strict=True))
        if len(set(given.values())) > 1:
            # Turn, scale and move the layout to fit the given points as nearly as it can.
            ours, theirs = (sum(each[name] for name in given) / len(given) for each in (points, given))
            fit = sum((given[name] - theirs) * (points[name] - ours).conjugate() for name in given)
            fit /= sum(abs(points[name] - ours) ** 2 for name in given) or 1
            points = {name: theirs + (fit or 1) * (point - ours) for name, point in points.items()} | given
        given = points
    length = statistics.median(abs(given[each.source] - given[each.target]) for each in maze.passages)
    return {name: point / (length or 1) for name, point in given.items()}


class Plan:
    """Where everything goes, at one scale."""

    def __init__(self, maze: Maze, symbols: Symbols, points: dict[str, complex], scale: float) -> None:
        self._passages = maze.passages
        self.junctions = {}
        for name, junction in maze.junctions.items():
            caption, items = _caption(maze, name), symbols.row_width(junction.items)
            across = (
                max(
                    svg.text_width(shortened(name, 40), _NAME_SIZE),
                    svg.text_width(caption, _NAME_SIZE) - 10,
                    items,
                    20,
                )
                + 12
            )
            self.junctions[name] = Box(
                points[name] * scale, complex(across, 32 + 18 * bool(caption) + 20 * bool(items))
            )
        self.numbers: dict[int, str] = {}
        """Of the parallel passages, which words can tell apart in no other way."""
        self.curves = self._curves(maze)
        self.labels: dict[int, Box] = {}
        self.clashes = 0
        self._is_checked = len(maze.passages) <= _CHECKED_UP_TO
        boxes = list(self.junctions.values())
        if self._is_checked:
            self.clashes = sum(
                box.meets(other, 12) for index, box in enumerate(boxes) for other in boxes[:index]
            )
            self._dots = [
                (index, Box(curve.at(part / 12), 0j))
                for index, curve in enumerate(self.curves)
                for part in range(1, 12)
            ]
        for index, passage in enumerate(maze.passages):
            if across := symbols.row_width(passage.items) + svg.text_width(
                self.numbers.get(index, ""), _NAME_SIZE
            ):
                self._place_label(index, complex(across + 6, 23), boxes, passage.one_way)

    def _curves(self, maze: Maze) -> list[_Curve]:
        pairs = [tuple(sorted((passage.source, passage.target))) for passage in maze.passages]
        siblings, drawn = Counter(pairs), Counter[tuple[str, ...]]()
        curves: list[_Curve] = []
        for (number, passage), pair in zip(maze.numbered.items(), pairs, strict=True):
            a, b = (self.junctions[name].centre for name in pair)
            bend = (a + b) / 2 + (b - a) * 0.5j * (drawn[pair] - (siblings[pair] - 1) / 2) / max(
                1, siblings[pair] / 3
            )
            if len(pairs) <= _CHECKED_UP_TO and self._is_in_the_way(a, b):
                bend += (b - a) * 0.45j
            if siblings[pair] > 1:
                self.numbers[len(curves)] = f"#{number} "
            drawn[pair] += 1
            curves.append(
                _Curve(self.junctions[passage.source].centre, bend, self.junctions[passage.target].centre)
            )
        return curves

    def _is_in_the_way(self, a: complex, b: complex) -> bool:
        """Whether a straight line would seem to call at another junction."""
        places = ((box.centre - a) / (b - a or 1) for box in self.junctions.values())
        return any(0.01 < at.real < 0.99 and abs(at.imag * (b - a)) < 14 for at in places)

    def _place_label(self, index: int, size: complex, taken: list[Box], has_arrow: bool) -> None:
        curve = self.curves[index]

        def clashes(box: Box) -> int:
            if not self._is_checked:
                return 0
            crossed = any(box.meets(dot) for owner, dot in self._dots if owner != index)
            return (
                crossed
                + sum(map(box.meets, taken))
                + (has_arrow and box.meets(Box(self.arrow(index)[0], 18 + 18j)))
            )

        self.labels[index] = best = min(
            (Box(curve.at(part), size) for part in (0.5, 0.43, 0.57, 0.36, 0.64)), key=clashes
        )
        self.clashes += clashes(best)
        taken.append(best)

    def arrow(self, index: int) -> tuple[complex, complex]:
        """The place and the direction of a one-way passage's arrow, just short of its far end."""
        curve = self.curves[index]
        target = self.junctions[self._passages[index].target]
        part = next(
            (each / 40 for each in range(39, 8, -1) if not target.meets(Box(curve.at(each / 40), 0j), 13)),
            0.5,
        )
        return curve.at(part), curve.at(part + 0.01) - curve.at(part)


def _caption(maze: Maze, name: str) -> str:
    return " / ".join(word for word, ends in (("START", [maze.start]), ("GOAL", maze.goals)) if name in ends)


def plan_of(maze: Maze, symbols: Symbols) -> Plan:
    """The smallest scale at which no label overlaps anything, within reason."""
    points = _positions(maze)
    plans = []
    for growth in range(12):
        plans.append(
            Plan(maze, symbols, points, _PASSAGE_LENGTH * (1.4 if len(points) > 100 else 1) * 1.1**growth)
        )
        if not plans[-1].clashes:
            break
    return min(plans, key=lambda plan: plan.clashes)


def draw_arrow(parent: Element, at: complex, direction: complex) -> None:
    turn = f"translate({at.real:.1f} {at.imag:.1f}) rotate({cmath.phase(direction) * 180 / cmath.pi:.0f})"
    svg.add(
        parent,
        "path",
        d="M10 0L-8 9L-4 0L-8 -9Z",
        fill=svg.INK,
        stroke=svg.PAPER,
        transform=turn,
        class_="arrow",
    )


def junction_reach(parent: Element, maze: Maze, name: str, box: Box) -> Element:
    """A junction as a place to press."""
    group = svg.add(parent, "g", data_place=term(name), aria_label=name)
    group.attrib |= {"data-start": ""} if name == maze.start else {}
    box.draw(group, rx=min(20, box.size.imag / 3), fill="none", class_="reach")
    return group


def passage_group(parent: Element, maze: Maze, number: int, is_played: bool) -> Element:
    label = f"passage {passage_name(maze, number)}"
    group = svg.add(parent, "g", data_atom=rules.passage_atom(maze, number), aria_label=label)
    if is_played:
        passage = maze.passage(number)
        ends = json.dumps([str(term(passage.source)), str(term(passage.target))])
        group.attrib |= {"data-ends": ends, "data-yes": "taken", "data-no": "ruled out"}
    return group


def draw(maze: Maze, answer: MazeAnswer | None, is_played: bool) -> str:
    symbols, walked = Symbols(maze), walked_in(answer)
    plan = plan_of(maze, symbols)
    content = svg.canvas()
    for index, ((number, passage), curve) in enumerate(zip(maze.numbered.items(), plan.curves, strict=True)):
        group = passage_group(content, maze, number, is_played)
        svg.add(group, "path", d=curve, fill="none", stroke="none", stroke_width=26, class_="reach")
        svg.add(group, "path", None, d=curve, fill="none", class_="line", **line_style(number, walked))
        if passage.one_way:
            draw_arrow(group, *plan.arrow(index))
        if box := plan.labels.get(index):
            box.draw(
                group,
                rx=7,
                fill=svg.PAPER,
                stroke=svg.ACCENT if walked.get(number) else "#cbd2d9",
                class_="label",
            )
            if tag := plan.numbers.get(index, ""):
                svg.label(
                    group,
                    tag,
                    box.centre.real - box.size.real / 2 + 5,
                    box.centre.imag,
                    _NAME_SIZE,
                    text_anchor="start",
                )
            symbols.draw_row(group, passage.items, box.centre + svg.text_width(tag, _NAME_SIZE) / 2)
    on_route = set(answer.route if answer else ())
    for name, box in plan.junctions.items():
        caption = _caption(maze, name)
        if is_played:
            group = junction_reach(content, maze, name, Box(box.centre, box.size + 12 + 12j))
        else:
            group = svg.add(content, "g", data_place=term(name))
        fill = svg.INK if caption else svg.WASH if name in on_route else svg.PAPER
        box.draw(
            group,
            rx=16,
            fill=svg.PAPER if maze.junctions[name].items and caption else fill,
            stroke=svg.INK,
            stroke_width=2,
            class_="label",
        )
        ink = svg.PAPER if caption and not maze.junctions[name].items else svg.INK
        x, top = box.centre.real, box.centre.imag - box.size.imag / 2 + 18 * bool(caption)
        if caption:
            svg.label(group, caption, x, top - 3, _NAME_SIZE, fill=ink)
        svg.label(group, shortened(name, 40), x, top + 16, _NAME_SIZE, fill=ink, font_weight="bold")
        symbols.draw_row(group, maze.junctions[name].items, complex(x, top + 37))
    boxes = [
        *plan.junctions.values(),
        *plan.labels.values(),
        *(Box(curve.at(0.5), 10 + 10j) for curve in plan.curves),
    ]
    corners = [box.centre + sign * box.size / 2 for box in boxes for sign in (-1, 1)]
    xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
    end = symbols.draw_legend(content, answer, complex(min(xs), max(ys) + 36), max(max(xs) - min(xs), 420))
    return svg.document(
        content, (min(xs) - 20, min(ys) - 20, max(*xs, end.real) + 20, end.imag + 16), maze.title or maze.name
    )
