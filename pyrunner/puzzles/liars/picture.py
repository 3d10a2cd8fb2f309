"""A row of people as a picture."""

import math
from xml.etree.ElementTree import Element

from pyrunner.language.characters import shortened
from pyrunner.picture import svg
from pyrunner.puzzles.liars import facts as rules
from pyrunner.puzzles.liars.model import LiarsAnswer, Row
from pyrunner.rules.terms import term

_LINE = 19
_FIGURE = 215
_WAYS = {
    "left": (-1, "← left"),
    "right": (1, "right →"),
    "front": (0, "front"),
    "unstated": (0, "(way not given)"),
}


def draw(row: Row, answer: LiarsAnswer | None) -> str:
    speeches: dict[str, list[str]] = {}
    for statement in row.statements:
        lines = speeches.setdefault(statement.speaker, [])
        lines += [""] * bool(lines) + svg.lines_of(statement.words, 20)
    widest = max(svg.text_width(shortened(person, 40), 19) for person in row.people)
    is_open = bool(row.faces) and len(row.faces) < len(row.people)
    column = max(widest + 20, 200 if speeches else 130 if is_open or len(row.people) <= 8 else 96)
    # Bubbles are wide, but a row whose order matters is best kept in one piece.
    most = 12 if not speeches else 6 if row.is_ordered else 4
    across = math.ceil(len(row.people) / math.ceil(len(row.people) / most))
    liars = set(answer.liars if answer else ())
    content, top = svg.canvas(), 0.0
    for first in range(0, len(row.people), across):
        people = row.people[first : first + across]
        top += max(len(speeches[each]) * _LINE + 42 if each in speeches else 0 for each in people)
        for index, person in enumerate(people):
            group = svg.add(
                content, "g", data_atom=rules.lies(person), data_place=term(person), aria_label=person
            )
            group.attrib |= {"data-yes": "liar", "data-no": "honest"}
            group.set("transform", f"translate({(index + 0.5) * column:.1f} {top:.1f})")
            _draw_figure(
                group,
                person,
                min(column - 4, 116),
                row.faces.get(person, "unstated" if row.faces else ""),
                None if answer is None else person in liars,
            )
            if person in speeches:
                _draw_bubble(group, speeches[person])
        top += _FIGURE
        if row.is_ordered and (rest := row.people[first + across :]):
            before, after = shortened(people[-1], 20), shortened(rest[0], 20)
            note = f"It is one row. It goes on below, with {after} to the right of {before}."
            svg.label(content, note, across * column, top - 8, 17, text_anchor="end", font_style="italic")
            top += 30
    return svg.document(
        content, (-10, -16, min(len(row.people), across) * column + 10, top), row.title or row.name
    )


def _draw_figure(group: Element, person: str, reach: float, facing: str, lies: bool | None) -> None:
    """A liar is drawn dark, so that the answer shows in greyscale too."""
    turn, words = _WAYS.get(facing, (0, ""))
    outline = {"stroke": svg.INK, "stroke_width": 2.5}
    svg.add(
        group, "rect", x=-reach / 2, y=-6, width=reach, height=_FIGURE - 6, rx=12, fill="none", class_="reach"
    )
    coat = svg.ACCENT if lies else svg.PAPER if lies is False else "#d9e2ec"
    svg.add(group, "path", None, d="M-34 128V96a34 34 0 0 1 68 0V128Z", fill=coat, class_="coat", **outline)
    if turn:
        svg.add(
            group,
            "path",
            None,
            d=f"M{24 * turn} 23L{40 * turn} 36L{24 * turn} 41",
            fill=svg.WASH,
            stroke_linejoin="round",
            **outline,
        )
    svg.add(group, "circle", None, cx=0, cy=30, r=28, fill=svg.WASH, **outline)
    for x in [14 * turn] if turn else [-10, 10]:
        svg.add(group, "circle", cx=x, cy=24, r=3.2, fill=svg.INK)
    mouth = f"M{8 * turn} 42Q{14 * turn} 47 {21 * turn} 46" if turn else "M-10 41Q0 49 10 41"
    svg.add(group, "path", None, d=mouth, fill="none", stroke_linecap="round", **outline)
    svg.label(group, shortened(person, 40), 0, 148, 19, font_weight="bold")
    role = "" if lies is None else "liar" if lies else "honest"
    svg.label(group, role, 0, 104, 16, fill=svg.PAPER if lies else svg.INK, font_weight="bold", class_="role")
    svg.label(group, words, 0, 175, 17)


def _draw_bubble(group: Element, lines: list[str]) -> None:
    height = len(lines) * _LINE + 16
    outline = f"M0 -5L-9 -20H-84q-10 0 -10 -10v{20 - height}q0 -10 10 -10H84q10 0 10 10V-30q0 10 -10 10H9Z"
    svg.add(group, "path", d=outline, fill=svg.PAPER, stroke=svg.INK, stroke_width=1.5)
    for index, line in enumerate(lines):
        svg.label(group, line, 0, -20 - height + 8 + (index + 0.5) * _LINE, 15)
