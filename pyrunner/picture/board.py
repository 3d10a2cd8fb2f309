"""A folder kind's picture, with a place to press for each place that `play/3` names."""

import json
from collections.abc import Collection, Sequence
from xml.etree.ElementTree import Element

from pyrunner.language.characters import natural_order, width
from pyrunner.picture import svg
from pyrunner.picture.canvas import Canvas, canvas_of
from pyrunner.picture.marks import Location, Midway, Node, Play, is_cell
from pyrunner.puzzles.kind import sentences_for
from pyrunner.puzzles.standard.model import FolderPuzzle
from pyrunner.rules.terms import Atoms, spoken

_GHOST_SIZE = 25
_CAPTION_SIZE = 17
_CIRCLE_RADIUS = 19


def draw(puzzle: FolderPuzzle, shown: Atoms) -> str:
    canvas, blank = canvas_of(puzzle, shown)
    by_place: dict[tuple[Location, tuple[Location, ...]], list[Play]] = {}
    for play in sorted(blank.plays, key=lambda each: (natural_order(each.key), str(each.atom))):
        by_place.setdefault((play.place, play.ends), []).append(play)  # Two lines may cross at their middles.
    sentences = sentences_for(puzzle)
    circled = {mark.places[0] for mark in blank.marks if mark.shape == "circle"}
    for plays in sorted(by_place.values(), key=lambda each: _reading_order(canvas.plan.at(each[0].place))):
        first, *others = plays
        name = _name(first.place, first.ends) if others else sentences.of(first.atom) or str(first.atom)
        _choice(canvas, plays, circled).set("aria-label", name)
    for end in dict.fromkeys(end for plays in by_place.values() for end in plays[0].ends):
        if (end, ()) not in by_place:
            group = svg.add(canvas.content, "g", data_place=_identity(end), aria_label=_name(end))
            radius = (
                canvas.plan.radius(end) if isinstance(end, Node) else (16 if is_cell(end) else 12) * (1 + 1j)
            )
            _reach(canvas, group, end, radius, radius.imag)
    return svg.document(canvas.content, canvas.box(), puzzle.title or puzzle.name)


def _reading_order(at: complex) -> tuple[float, float]:
    return at.imag, at.real


def _choice(canvas: Canvas, plays: Sequence[Play], circled: Collection[Location]) -> Element:
    atom, place, _, ends = plays[0]
    choices = json.dumps([[str(each.atom), each.key] for each in plays])
    group = svg.add(canvas.content, "g", data_atom=atom, data_choices=choices)
    if ends:
        group.set("data-ends", json.dumps(list(map(_identity, ends))))
        # The trace stops short of a circle, so that a hint does not cover its clue.
        one, other = map(canvas.plan.at, ends)
        inset = _CIRCLE_RADIUS * (other - one) / max(abs(other - one), 3 * _CIRCLE_RADIUS)
        start, end = one + inset * (ends[0] in circled), other - inset * (ends[1] in circled)
        line = "M{0.real:.1f} {0.imag:.1f}L{1.real:.1f} {1.imag:.1f}".format
        svg.add(group, "path", d=line(one, other), stroke="none", stroke_width=22, class_="reach")
        svg.add(group, "path", d=line(start, end), stroke="none", class_="trace")
    else:
        _reach(canvas, group, place, canvas.plan.radius(place), 24 if isinstance(place, Node) else 0)
    if isinstance(place, Node):
        # A value goes below the name. That room is kept, so that no move shifts the picture.
        group.set("data-place", _identity(place))
        widest = max(svg.text_width(each.key, _CAPTION_SIZE) for each in plays)
        at = canvas.cover(place, complex(widest / 2 + 3, 12), complex(0, canvas.plan.radius(place).imag + 13))
        svg.label(group, "", at.real, at.imag, _CAPTION_SIZE, class_="ghost")
    else:
        at = canvas.plan.at(place)
        size = _CAPTION_SIZE if max(width(each.key) for each in plays) > 2 else _GHOST_SIZE
        svg.label(group, "", at.real, at.imag, size, class_="ghost")
    return group


def _reach(canvas: Canvas, group: Element, place: Location, radius: complex, rounding: float) -> None:
    corner, size = canvas.cover(place, radius) - radius, 2 * radius
    box = {"x": corner.real, "y": corner.imag, "width": size.real, "height": size.imag}
    svg.add(group, "rect", None, **box, rx=rounding, fill="none", class_="reach")


def _identity(place: Location) -> str:
    return str(place.name) if isinstance(place, Node) else str(place)


def _name(place: Location, ends: Sequence[Location] = ()) -> str:
    if ends:
        return _name(Midway(*ends))
    if isinstance(place, Node):
        return spoken(place.name)
    if isinstance(place, Midway):
        return f"between {_name(place.one)} and {_name(place.other)}"
    if is_cell(place):
        return f"row {place.row / 2:g}, column {place.column / 2:g}"
    return f"corner ({(place.row + 1) / 2:g}, {(place.column + 1) / 2:g})"
