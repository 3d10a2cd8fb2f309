"""Items' symbols, the route's line, and their legend. Shapes differ, so colour is never needed."""

from collections.abc import Collection, Mapping
from xml.etree.ElementTree import Element

from pyrunner.language.characters import shortened
from pyrunner.picture.svg import ACCENT, FAINT, INK, add, label, text_width
from pyrunner.puzzles.maze.model import STEPS, Amount, Maze, MazeAnswer, Need

_SHAPES = (
    "M0 -8L8 7H-8Z",
    "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0 -14 0",
    "M0 -8.5L8 0L0 8.5L-8 0Z",
    "M-6.5 -6.5h13v13h-13Z",
    "M0 -9L2.4 -3L8.6 -2.8L3.8 1.3L5.3 7.4L0 4L-5.3 7.4L-3.8 1.3L-8.6 -2.8L-2.4 -3Z",
    "M-2.5 -8h5v5.5h5.5v5h-5.5v5.5h-5v-5.5h-5.5v-5h5.5Z",
    "M0 8L8 -7H-8Z",
)
_FILLS = ("#2f855a", "#f6d365", INK, "#ffffff", "#7fb3e6")
_DIGITS = 17


def line_style(number: int, answer_passages: Mapping[int, bool], unwalked: str = FAINT) -> dict[str, object]:
    """`answer_passages` says of each walked passage whether it is on the route."""
    if number not in answer_passages:
        return {"stroke": unwalked, "stroke_width": 3}
    if answer_passages[number]:
        return {"stroke": ACCENT, "stroke_width": 9, "stroke_linecap": "round"}
    return {"stroke": "#1d4ed8", "stroke_width": 9, "stroke_dasharray": "10 6"}


def walked_in(answer: MazeAnswer | None) -> dict[int, bool]:
    return (
        dict.fromkeys(answer.passages, False) | dict.fromkeys(answer.route_passages, True) if answer else {}
    )


class Symbols:
    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._order = {item: index for index, item in enumerate(each for each in maze.needs if each != STEPS)}

    def draw(self, parent: Element, item: str, at: complex) -> None:
        index = self._order[item]
        shape, fill = _SHAPES[index % len(_SHAPES)], _FILLS[index % len(_FILLS)]
        add(
            parent,
            "path",
            d=shape,
            fill=fill,
            stroke=INK,
            stroke_width=1.2,
            transform=f"translate({at.real:.1f} {at.imag:.1f})",
        )

    def row_width(self, items: Mapping[str, Amount]) -> float:
        return sum(
            20.8 + text_width(str(amount), _DIGITS)
            for item, amount in items.items()
            if amount and item != STEPS
        )

    def draw_row(self, parent: Element, items: Mapping[str, Amount], centre: complex) -> None:
        x = centre.real - self.row_width(items) / 2
        for item in sorted(
            (each for each in items if items[each] and each != STEPS), key=self._order.__getitem__
        ):
            self.draw(parent, item, complex(x + 10, centre.imag))
            label(parent, str(items[item]), x + 20, centre.imag, _DIGITS, text_anchor="start")
            x += self.row_width({item: items[item]})

    def draw_legend(
        self, parent: Element, answer: MazeAnswer | None, corner: complex, across: float
    ) -> complex:
        """Returns its bottom right corner."""
        entries: list[tuple[str | bool, str]] = []
        changed = self._maze._changed_rules
        for item, need in self._maze.needs.items():
            found = f" (found {answer.items[item]})" if answer and item in answer.items else ""
            entries.append(
                (item, ": ".join(filter(None, [shortened(item, 30), _asked(need, changed)])) + found)
            )
        if self._maze.visit and "must_visit" not in changed:
            everywhere = len(self._maze.visit) == len(self._maze.junctions)
            entries.append(
                (
                    STEPS,
                    "pass every junction" if everywhere else shortened(f"pass {', '.join(self._maze.visit)}"),
                )
            )
        if answer:
            entries += [
                (True, "route"),
                *[(False, "walked, but not on the route")] * (not all(walked_in(answer).values())),
            ]
        at, right = corner, corner.real
        for key, text in entries:
            indent = 46 if isinstance(key, bool) else 24 * (key != STEPS)
            size = indent + text_width(text, 17)
            if at.real > corner.real and at.real + size > corner.real + across:
                at = complex(corner.real, at.imag + 30)
            if isinstance(key, bool):
                add(parent, "path", d=f"M{at.real + 5:.1f} {at.imag:.1f}h28", **line_style(0, {0: key}))  # type: ignore[arg-type]
            elif key != STEPS:
                self.draw(parent, key, at + 9)
            label(parent, text, at.real + indent, at.imag, 17, text_anchor="start")
            right = max(right, at.real + size)
            at += size + 8
        return complex(right, at.imag + 12 if entries else corner.imag - 30)


def _asked(need: Need, changed: Collection[str]) -> str:
    """If the rule for a need is changed, only its number is known."""
    if need.aim:
        return f"the {need.aim}"
    if need.is_exact:
        return str(need.least) if "exact_count" in changed else f"exactly {need.least}"
    if need.is_range and "count_range" in changed:
        return "..".join("" if each is None else str(each) for each in (need.least, need.most))
    if need.least is None:
        return "how many?" * need.is_question if need.most is None else f"at most {need.most}"
    return f"at least {need.least}" if need.most is None else f"{need.least} to {need.most}"
