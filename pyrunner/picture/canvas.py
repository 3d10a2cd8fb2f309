"""A folder kind's marks as SVG. All sizes, layers and margins are chosen here. Points are complex numbers."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count

import webcolors

from pyrunner.errors import RulesError
from pyrunner.language.characters import width
from pyrunner.picture import svg
from pyrunner.picture.marks import Location, Mark, Node, Sketch, Spot, is_cell, sketch_of
from pyrunner.picture.plan import NAME_SIZE, PagePlan
from pyrunner.puzzles.plain.answers import PlainAnswer
from pyrunner.puzzles.standard.model import FolderPuzzle
from pyrunner.rules.source_reader import shown_name
from pyrunner.rules.terms import Atoms

_ANSWER = "#1d4ed8"
_THIN = "#7b8794"
# Each is clearly lighter or darker than the ones next to it, so that they differ in greyscale too.
_PALETTE = ("#fdf0b0", "#5b9bd9", "#9c2f2a", "#a5dba0", "#33245e", "#f0a050", "#2f7d62", "#e6d0f2")
_LINES: dict[str, dict[str, object]] = {
    "grid": {"stroke": _THIN, "stroke_width": 1.5},
    "edge": {"stroke": "#3e4c59", "stroke_width": 2.5},
    "wall": {"stroke": svg.INK, "stroke_width": 4, "stroke_linecap": "square"},
    "answer": {"stroke": _ANSWER, "stroke_width": 7, "stroke_linecap": "round"},
    "double": {"stroke": _ANSWER, "stroke_width": 3.5},
    "arrow": {"stroke": _ANSWER, "stroke_width": 2.5},
}
_CELL_SIZE, _CAPTION_SIZE, _CORNER_SIZE = 27, 17, 13


def draw(puzzle: FolderPuzzle, answer: PlainAnswer | None) -> str:
    canvas, _ = canvas_of(puzzle, answer.terms if answer else ())
    return svg.document(canvas.content, canvas.box(), puzzle.title or puzzle.name)


def canvas_of(puzzle: FolderPuzzle, shown: Atoms) -> "tuple[Canvas, Sketch]":
    """With the sketch of the unsolved puzzle."""
    sketch = sketch_of(puzzle, shown)
    if not sketch.marks:
        raise RulesError(
            f"{shown_name(puzzle.folder.path / 'picture.lp')} draws nothing for {puzzle.name}."
            " Derive a mark, as in: draw(square(cell(R, C), white)) :- row(R), column(C)."
        )
    # A graph is laid out from the unsolved puzzle, so that the answer moves nothing.
    blank = sketch_of(puzzle) if shown else sketch
    return Canvas(PagePlan(sketch.marks, blank), sketch.marks, set(blank.marks)), blank


class Canvas:
    def __init__(self, plan: PagePlan, marks: Sequence[Mark], given: Collection[Mark]) -> None:
        self.content = svg.canvas()
        self.plan = plan
        self._corners: list[complex] = []
        self._fills: dict[Location, str] = {}
        shapes = sorted(
            (each for each in marks if each.shape in ("square", "circle")),
            key=lambda each: each.style != "white",
        )
        cells = {
            each.places[0]: each for each in shapes if each.shape == "square" and is_cell(each.places[0])
        }
        for mark in cells.values():
            self._shape(mark)
        self._rule_cells({place for place in cells if isinstance(place, Spot)})
        for style in _LINES:
            lines = [each for each in marks if _line_style(each) == style]
            self._lines(style, [each.places for each in lines if each in given], is_given=True)
            self._lines(style, [each.places for each in lines if each not in given])
        for mark in sorted(shapes, key=lambda each: each.shape == "circle"):
            if mark.shape == "circle" or mark.places[0] not in cells:
                # A node's given colour gets a heavy ring, as a given number is bold.
                is_clue = mark in given and isinstance(mark.places[0], Node) and mark.style != "white"
                self._shape(mark, outline=6 if is_clue else 2)
        for mark in (each for each in marks if each.shape == "dot"):
            at = self.cover(mark.places[0], 4 + 4j)
            svg.add(
                self.content, "circle", cx=at.real, cy=at.imag, r=3.5, fill=self._ink(mark.places[0], svg.INK)
            )
        texts: dict[Location, dict[str, str]] = {}
        for mark in (each for each in marks if each.shape == "text"):
            styles = texts.setdefault(mark.places[0], {})
            styles[mark.style] = f"{styles.get(mark.style, '')} {mark.text}".strip()
        for place, styles in texts.items():
            self._texts(place, styles)

    def box(self) -> tuple[float, float, float, float]:
        xs, ys = [each.real for each in self._corners], [each.imag for each in self._corners]
        return min(xs) - 12, min(ys) - 12, max(xs) + 12, max(ys) + 12

    def cover(self, place: Location, radius: complex, shift: complex = 0j) -> complex:
        at = self.plan.at(place) + shift
        self._corners += at - radius, at + radius
        return at

    def _shape(self, mark: Mark, outline: int = 0) -> None:
        place, radius = mark.places[0], self.plan.radius(mark.places[0])
        if mark.shape == "circle" and is_cell(place):
            radius -= 5 + 5j
        corner = self.cover(place, radius) - radius
        self._fills[place] = fill = _colour(mark.style)
        box = {"x": corner.real, "y": corner.imag, "width": 2 * radius.real, "height": 2 * radius.imag}
        rounding = {"rx": radius.imag} if mark.shape == "circle" else {}
        stroke = {"stroke": svg.INK, "stroke_width": outline} if outline else {}
        svg.add(self.content, "rect", None, **box, **rounding, **stroke, fill=fill)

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
        for one, other in lines:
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
            segments = "".join(f"M{a.real:.1f} {a.imag:.1f}L{b.real:.1f} {b.imag:.1f}" for a, b in path)
            look = _LINES[style] | (
                {"stroke": svg.INK} if is_given and _LINES[style]["stroke"] == _ANSWER else {}
            )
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

    def _ink(self, place: Location, usual: str) -> str:
        red, green, blue = webcolors.hex_to_rgb(self._fills.get(place, svg.PAPER))
        return svg.PAPER if 0.3 * red + 0.59 * green + 0.11 * blue < 115 else usual

    def _texts(self, place: Location, styles: Mapping[str, str]) -> None:
        """One text takes the middle. In a cell the others go in its corners, and elsewhere below it."""
        radius, in_cell = self.plan.radius(place), is_cell(place)
        ranked = [each for each in (("answer", "clue") if in_cell else ("clue", "answer")) if each in styles]
        ranked += ["note"] * ("note" in styles)
        for rank, style in enumerate(ranked):
            text, is_main = styles[style], rank == 0 and (style != "note" or not in_cell)
            size: float = NAME_SIZE if is_main else _CAPTION_SIZE
            if in_cell:
                room = (2 * radius.real - 8) / max(0.1, svg.text_width(text, 1))
                usual = NAME_SIZE if width(text) > 2 else _CELL_SIZE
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
            if not (is_inside and (in_cell or place in self._fills)):
                svg.add(
                    self.content,
                    "rect",
                    x=at.real - half.real - 2,
                    y=at.imag - half.imag,
                    width=2 * half.real + 4,
                    height=2 * half.imag,
                    rx=5,
                    fill=svg.PAPER,
                )
            ink = _ANSWER if style == "answer" else svg.INK
            weight = "bold" if style == "clue" else "normal"
            svg.label(
                self.content,
                text,
                at.real,
                at.imag,
                round(size, 1),
                fill=self._ink(place, ink) if is_inside else ink,
                font_weight=weight,
                class_=style,
            )


def _line_style(mark: Mark) -> str | None:
    """A graph's edges are what its puzzle is about, so they are firmer than a grid's ruling."""
    if mark.shape != "line":
        return None
    return "edge" if mark.style == "grid" and isinstance(mark.places[0], Node) else mark.style


def _colour(name: str) -> str:
    if name[0].isalpha():
        return svg.INK if name == "black" else str(webcolors.name_to_hex(name))
    return _PALETTE[(int(name) - 1) % len(_PALETTE)]
