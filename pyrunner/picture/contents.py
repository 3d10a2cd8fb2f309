"""What stands at each place of a picture, and how much room that takes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from pyrunner.picture import svg
from pyrunner.picture.marks import Location, Mark, is_cell
from pyrunner.picture.people import BUBBLE_WIDTH, FIGURE, bubble_height, bubble_lines
from pyrunner.picture.tallies_and_legend import ROW_HEIGHT, SMALL_TEXT, row_width

CELL = 48
NAME_SIZE = 20
"""Of a node's name, and of a word in a cell."""
LABEL_LINE = 26


@dataclass
class Contents:
    texts: dict[str, str] = field(default_factory=dict)
    """By style."""
    labels: dict[str, list[str]] = field(default_factory=dict)
    """By side."""
    tallies: list[Mark] = field(default_factory=list)
    sayings: list[str] = field(default_factory=list)
    person: Mark | None = None
    size: int = 0
    road: str = ""
    has_arrow: bool = False

    @property
    def is_a_badge(self) -> bool:
        """Whether its heading, name and tallies are stacked in a shape that grows to hold them."""
        return bool(self.size or self.tallies or "heading" in self.texts)

    @property
    def text_size(self) -> int:
        return SMALL_TEXT if 0 < self.size < 100 else NAME_SIZE

    @property
    def stack(self) -> list[tuple[str, float]]:
        """The lines of a badge, each with its height."""
        lines: list[tuple[str, float]] = [
            (style, self.text_size + 1.0)
            for style in ("heading", "clue", "answer", "note")
            if style in self.texts
        ]
        return [*lines, ("tally", ROW_HEIGHT - 2)] if self.tallies else lines

    def badge_size(self) -> complex:
        least = CELL * (self.size or 50) / 100
        widths = (
            svg.text_width(text, self.text_size) - (10 if style == "heading" else 0)
            for style, text in self.texts.items()
        )
        across = max([row_width(self.tallies), *widths]) + 12
        down = sum(height for _, height in self.stack) + (12 if self.texts else 2)
        return complex(max(least, across), max(least, down))

    def tag_size(self) -> complex:
        """Of the small box that stands on a way. 0 if it has none."""
        first, *rest = map(row_width, self.tag_rows)
        across = max([first + svg.text_width(self.tag_text, SMALL_TEXT), *rest])
        return complex(across + 8, ROW_HEIGHT * len(self.tag_rows) + 2) if across else 0j

    @property
    def tag_text(self) -> str:
        return "".join(f"{text} " for text in self.texts.values())

    @property
    def tag_rows(self) -> list[list[Mark]]:
        """Two tallies a row, since a long tag needs a long way."""
        return [self.tallies[start : start + 2] for start in range(0, len(self.tallies) or 1, 2)]

    def person_size(self) -> complex:
        """With the name and the labels below it, and any bubble above."""
        lines = [self.texts.get("clue", ""), *self.labels.get("below", ())]
        across = max(FIGURE.real + 36, *(svg.text_width(each, NAME_SIZE - 2) + 16 for each in lines))
        down = FIGURE.imag + LABEL_LINE * len(lines) + 22
        return complex(max(across, BUBBLE_WIDTH + 12 if self.sayings else 0), down + self.bubble_height)

    @property
    def bubble_height(self) -> float:
        return bubble_height(bubble_lines(self.sayings))


def contents_of(marks: Sequence[Mark]) -> dict[Location, Contents]:
    """Tallies stand in the order of the legend."""
    found: defaultdict[Location, Contents] = defaultdict(Contents)
    order = {mark.style: index for index, mark in enumerate(marks) if mark.shape == "legend"}
    for mark in sorted(marks, key=lambda each: order.get(each.style, 0) if each.shape == "tally" else 0):
        match mark.shape:
            case "text":
                texts = found[mark.places[0]].texts
                texts[mark.style] = f"{texts.get(mark.style, '')} {mark.text}".strip()
            case "label":
                found[mark.places[0]].labels.setdefault(mark.style, []).append(mark.text)
            case "tally":
                found[mark.places[0]].tallies.append(mark)
            case "bubble":
                found[mark.places[0]].sayings.append(mark.text)
            case "person":
                found[mark.places[0]].person = mark
            case "square" | "circle" if mark.size and not is_cell(mark.places[0]):
                found[mark.places[0]].size = mark.size
            case "road":
                found[mark.places[0]].road = mark.style
            case "arrow":
                found[mark.places[0]].has_arrow = True
    return dict(found)
