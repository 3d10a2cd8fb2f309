"""A drawn maze as a picture of its cells."""

from pyrunner.picture import svg
from pyrunner.puzzles.maze.model import Drawing, Maze, MazeAnswer
from pyrunner.puzzles.maze.picture import Box, draw_arrow, junction_reach, passage_group
from pyrunner.puzzles.maze.symbols import Symbols, line_style, walked_in


def draw(maze: Maze, drawing: Drawing, answer: MazeAnswer | None, is_played: bool) -> str:
    size = 34 if drawing.is_blocks else 56
    cells = {name: complex(*map(int, reversed(name[1:].split("c")))) for name in maze.junctions}
    columns, rows = (
        int(max(values)) for values in zip(*((at.real, at.imag) for at in cells.values()), strict=True)
    )
    content, symbols, walked = svg.canvas(), Symbols(maze), walked_in(answer)
    if drawing.is_blocks:
        columns, rows = max(map(len, drawing.lines)), len(drawing.lines)
        Box(complex(columns + 1, rows + 1) * size / 2, complex(columns, rows) * size).draw(
            content, fill="#52606d"
        )
        floor = "".join(
            f"M{(at.real - 0.5) * size:g} {(at.imag - 0.5) * size:g}h{size}v{size}h-{size}Z"
            for at in cells.values()
        )
        svg.add(content, "path", d=floor, fill=svg.PAPER)
    else:
        svg.add(
            content,
            "path",
            d=_walls(maze, cells, size),
            stroke=svg.INK,
            stroke_width=4,
            stroke_linecap="square",
        )
    for column in range(1, columns + 1):
        svg.label(content, f"c{column}", column * size, size / 2 - 12, 11, fill="#616e7c")
    for row in range(1, rows + 1):
        svg.label(content, f"r{row}", size / 2 - 7, row * size, 11, fill="#616e7c", text_anchor="end")
    for number, passage in enumerate(maze.passages, 1):
        a, b = cells[passage.source] * size, cells[passage.target] * size
        group = passage_group(content, maze, number, is_played)
        line = f"M{a.real:g} {a.imag:g}L{b.real:g} {b.imag:g}"
        svg.add(group, "path", d=line, stroke="none", stroke_width=22, class_="reach")
        svg.add(group, "path", None, d=line, class_="line", **line_style(number, walked, unwalked="none"))
        if passage.one_way:
            draw_arrow(group, (a + b) / 2, b - a)
    for name, junction in maze.junctions.items():
        at, end = cells[name] * size, "S" * (name == maze.start) + "G" * (name in maze.goals)
        # A drawn maze shows no passages, so it is played on its cells, which cover them.
        reach = junction_reach(content, maze, name, Box(at, size + size * 1j)) if is_played else None
        if end or junction.items:
            group = svg.add(content, "g", data_place=name) if reach is None else reach
            Box(at, 26 + 26j).draw(group, rx=13, fill=svg.INK if end else svg.PAPER, class_="label")
            svg.label(group, end, at.real, at.imag, 15, fill=svg.PAPER, font_weight="bold")
            if list(junction.items.values()) == [1] and not end:
                symbols.draw(group, next(iter(junction.items)), at)
            else:
                symbols.draw_row(group, junction.items, at + 20j * bool(end))
    right = (columns + 0.5) * size
    corner = symbols.draw_legend(
        content, answer, complex(size / 2, (rows + 0.5) * size + 30), max(right, 360)
    )
    return svg.document(
        content,
        (size / 2 - 42, size / 2 - 30, max(right, corner.real) + 16, corner.imag + 16),
        maze.title or maze.name,
    )


def _walls(maze: Maze, cells: dict[str, complex], size: int) -> str:
    doors = {(cells[passage.source] + cells[passage.target]) / 2 for passage in maze.passages}
    sides = {at + way / 2: way * 1j for at in cells.values() for way in (1, -1, 1j, -1j)}
    ends = (
        ((middle - along / 2) * size, (middle + along / 2) * size)
        for middle, along in sides.items()
        if middle not in doors
    )
    return "".join(f"M{a.real:g} {a.imag:g}L{b.real:g} {b.imag:g}" for a, b in ends)
