"""A picture of cells, as lines of text."""

from collections.abc import Sequence
from math import ceil, floor

from pyrunner.language.characters import width
from pyrunner.picture.marks import Mark, Spot, is_a_point

_MOST_SPOTS = 250_000
_LAYERS = ("square", "dot", "line", "circle", "split", "text")
_BELOW_THE_REST = ("white", "", "wall", "heading", "note", "clue")
_LIGHT = ("none", "white", "ivory", "snow", "lemonchiffon", "gainsboro")


def as_lines(marks: Sequence[Mark]) -> list[str] | None:
    """None unless the picture is of cells and plain marks. An unused gap between cells is left out.

    If the answer is written in the cells, a drawing beside them is left out too.
    """
    if any(mark.style == "answer" and isinstance(mark.places[0], Spot) for mark in marks):
        marks = [mark for mark in marks if not all(map(is_a_point, mark.places))]
    marks = [mark for mark in marks if mark.shape != "cage"]
    if any(mark.shape not in _LAYERS for mark in marks):
        return None
    places = [place for mark in marks for place in mark.places]
    spots = [each for each in places if isinstance(each, Spot)]
    if not spots or len(spots) < len(places):
        return None
    top, bottom = floor(min(each.row for each in spots)), ceil(max(each.row for each in spots))
    left, right = floor(min(each.column for each in spots)), ceil(max(each.column for each in spots))
    if (bottom - top + 1) * (right - left + 1) > _MOST_SPOTS:
        return None
    canvas, across = _canvas(marks)
    used_rows, used_columns = ({spot[axis] for spot in canvas if spot not in across[axis]} for axis in (0, 1))
    rows = [row for row in range(top, bottom + 1) if row % 2 == 0 or row in used_rows]
    columns = [column for column in range(left, right + 1) if column % 2 == 0 or column in used_columns]
    widest = max((width(text) for (_, column), text in canvas.items() if column % 2 == 0), default=1)
    sizes = {
        column: widest
        if column % 2 == 0 and widest < 4
        else max(1, *(width(canvas.get((row, column), "")) for row in rows))
        for column in columns
    }

    def line(row: int) -> str:
        text = ""
        for index, column in enumerate(columns):
            here = canvas.get((row, column), "")
            fill = here if (row, column) in across[1] else " "
            before = (row, columns[index - 1]) if index else None
            joint = fill if fill != " " else canvas[before] if before and before in across[1] else " "
            if index and joint == " " and column - columns[index - 1] == 2 and (row, column - 1) in across[1]:
                joint = canvas[row, column - 1]
            text += (joint if index else "") + fill * (sizes[column] - width(here)) + here
        return text.rstrip()

    return list(map(line, rows))


Point = tuple[int, int]


def signs_of(marks: Sequence[Mark]) -> dict[Spot, str]:
    """What `as_lines` prints at each spot."""
    on_grid = [
        mark
        for mark in marks
        if mark.shape in _LAYERS and all(isinstance(place, Spot) for place in mark.places)
    ]
    return {Spot(*point): sign for point, sign in _canvas(on_grid)[0].items()}


def _canvas(marks: Sequence[Mark]) -> tuple[dict[Point, str], tuple[set[Point], set[Point]]]:
    """What stands at each point, and the points that a line merely runs through, downwards and across."""
    canvas: dict[Point, str] = {}
    through: tuple[set[Point], set[Point]] = (set(), set())
    has_answer_lines = any(mark.shape == "line" and mark.style not in ("grid", "wall") for mark in marks)
    has_text = any(mark.shape == "text" for mark in marks)
    for mark in sorted(marks, key=_depth):
        points = [(round(each.row), round(each.column)) for each in mark.places if isinstance(each, Spot)]
        if mark.style == "note" and canvas.get(points[0]) == "#":
            continue  # That the cell is black matters more.
        if mark.shape != "line":
            canvas[points[0]] = _sign(mark, has_text)
            for each in through:
                each.discard(points[0])
        elif mark.style != "grid":
            _draw_line(
                canvas,
                through,
                points[0],
                points[1],
                "#" if has_answer_lines and mark.style == "wall" else mark.style,
            )
    return canvas, through


def _depth(mark: Mark) -> tuple[int, int]:
    look = mark.colour or mark.style
    return _LAYERS.index(mark.shape), (*_BELOW_THE_REST, look).index(look)


def _sign(mark: Mark, has_text: bool) -> str:
    if mark.shape in ("text", "split"):
        return mark.text if mark.shape == "text" else f"{mark.text}\\{mark.other_text}"
    if mark.shape == "dot":
        return "." if isinstance(mark.places[0], Spot) and not mark.places[0].is_cell else "*"
    # Beside text, a colour's number would be read as a cell's value.
    if mark.colour in _LIGHT or (has_text and mark.shape == "square" and not mark.colour[0].isalpha()):
        return "." if mark.shape == "square" else "o"
    if mark.colour == "black":
        return "#" if mark.shape == "square" else "@"
    return mark.colour[0] if mark.colour[0].isalpha() else mark.colour


def _draw_line(
    canvas: dict[Point, str], through: tuple[set[Point], set[Point]], start: Point, end: Point, style: str
) -> None:
    down, right = end[0] - start[0], end[1] - start[1]
    if not (steps := max(abs(down), abs(right))):
        return
    axis = int(down == 0)
    sign = "\\/"[down * right < 0] if down and right else {"double": "‖=", "#": "##"}.get(style, "|-")[axis]
    for step in range(steps + 1):
        point = start[0] + round(down * step / steps), start[1] + round(right * step / steps)
        is_end = step in (0, steps)
        if is_end and style not in ("wall", "#"):
            canvas[point] = "+"
            for each in through:
                each.discard(point)
        elif style == "arrow" and step == steps // 2 and not (down and right):
            canvas[point] = ("v^"[down < 0], "><"[right < 0])[axis]
        elif point in through[1 - axis] or canvas.get(point) == "+":
            canvas[point] = "+" if style != "#" else "#"
            through[1 - axis].discard(point)
        else:
            canvas[point] = sign
            # A line between a cell and the one below it can be seen only in the gap.
            is_only_here = axis == 0 and steps == 2 and point[0] % 2 and style not in ("wall", "#")
            if not ((down and right) or is_only_here):
                through[axis].add(point)
