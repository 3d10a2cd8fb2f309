"""A picture with a place to press for each place that `play/3` names."""

import json
from collections.abc import Collection, Sequence
from xml.etree.ElementTree import Element

from pyrunner.language.characters import natural_order, width
from pyrunner.language.messages import gettext
from pyrunner.language.voice import translated
from pyrunner.limits import checked
from pyrunner.picture import svg
from pyrunner.picture.canvas import Canvas
from pyrunner.picture.contents import Contents
from pyrunner.picture.marks import Location, Midway, Node, Play, Point, Sketch, Way, is_cell
from pyrunner.picture.svg import Box
from pyrunner.rules.atom_sentences import Sentences
from pyrunner.rules.terms import Term, worded

_GHOST_SIZE = 25
_CAPTION_SIZE = 17
_STRUCK_SIZE = 13
_CIRCLE_RADIUS = 19


def is_marked_by_the_page(blank: Sketch) -> bool:
    """It can colour roads and people itself. Any other picture is drawn again after each move."""
    return all(play.opposite for play in blank.plays)


def add_targets(canvas: Canvas, blank: Sketch, sentences: Sentences) -> None:
    by_place: dict[tuple[Location, tuple[Location, ...]], list[Play]] = {}
    for play in sorted(blank.plays, key=lambda each: (natural_order(each.key), str(each.atom))):
        by_place.setdefault((play.place, play.ends), []).append(play)  # Two lines may cross at their middles.
    ends = dict.fromkeys(end for plays in by_place.values() for end in plays[0].ends)
    circled = {mark.places[0] for mark in blank.marks if mark.shape == "circle"}
    played = {place for place, between in by_place if not between}

    def order(plays: Sequence[Play]) -> tuple[bool, float, float]:
        """A line lies over the places at its ends. Otherwise it is reading order."""
        at = canvas.plan.at(plays[0].place)
        return not played.isdisjoint(plays[0].ends), at.imag, at.real

    for plays in checked(sorted(by_place.values(), key=order)):
        first, *others = plays
        group = _target(canvas, first, circled, played)
        if first.place in ends and not first.ends:  # A click marks it, and a drag draws a line from it.
            svg.set_all(group, data_place=_identity(first.place))
        if first.opposite and not others and isinstance(first.place, Node | Way):
            svg.set_all(
                group,
                data_yes=translated(first.key),
                data_no=translated(first.opposite),
                aria_label=_name(first.place),
            )
        else:
            name = _name(first.place, first.ends) if others else sentences.of(first.atom) or str(first.atom)
            choices = json.dumps([[str(each.atom), translated(each.key)] for each in plays])
            svg.set_all(group, data_choices=choices, aria_label=name)
            _ghost(canvas, group, plays)
    pens = {mark.places[0] for mark in blank.marks if mark.shape == "pen"}
    for end in checked(ends):
        if (end, ()) not in by_place:
            _end(canvas, end, end in pens)


def _group(canvas: Canvas, place: Location) -> Element:
    return canvas.group(place) if isinstance(place, Node | Way) else svg.add(canvas.content, "g")


def _target(
    canvas: Canvas, play: Play, circled: Collection[Location], played: Collection[Location]
) -> Element:
    place, ends, group = play.place, play.ends, _group(canvas, play.place)
    svg.set_all(group, data_atom=play.atom)
    if not ends:
        is_a_person = place in canvas.plan.contents and canvas.plan.contents[place].person
        # The light must show around a shape that has no cell behind it.
        margin, rounding = (-2, 12) if is_a_person else (5, 29) if isinstance(place, Node | Point) else (0, 0)
        _reach(canvas, group, place, canvas.plan.radius(place) + margin * (1 + 1j), rounding)
        return group
    svg.set_all(group, data_ends=json.dumps(list(map(_identity, ends))))
    if isinstance(place, Way):
        curve = canvas.plan.roads.curves[place]
        _to_the_back(
            group,
            svg.add(group, "path", d=curve, fill="none", stroke="none", stroke_width=26, class_="reach"),
        )
        return group
    # The trace stops short of a circle, so that a hint does not cover its clue.
    one, other = map(canvas.plan.at, ends)
    inset = _CIRCLE_RADIUS * (other - one) / max(abs(other - one), 3 * _CIRCLE_RADIUS)
    start = one + inset if ends[0] in circled else one
    end = other - inset if ends[1] in circled else other
    # A place that is played itself keeps its middle free for a click.
    near, far = (
        at + side * inset * 0.8 * (each in played)
        for at, side, each in zip((one, other), (1, -1), ends, strict=True)
    )
    svg.add(group, "path", d=svg.path_through(near, far), stroke="none", stroke_width=22, class_="reach")
    svg.add(group, "path", d=svg.path_through(start, end), stroke="none", class_="trace")
    return group


def _ghost(canvas: Canvas, group: Element, plays: Sequence[Play]) -> None:
    """The text in which the page shows a mark that is not drawn yet."""
    place = plays[0].place
    is_named = isinstance(place, Node) and "clue" in canvas.plan.contents.get(place, Contents()).texts
    if is_named:
        # A value goes below the name. That room is kept, so that no move shifts the picture.
        widest = max(svg.text_width(translated(each.key), _CAPTION_SIZE) for each in plays)
        at = canvas.cover(place, complex(widest / 2 + 3, 12), complex(0, canvas.plan.radius(place).imag + 13))
    else:
        at = canvas.plan.at(place)
    is_small = is_named or max(width(translated(each.key)) for each in plays) > 2
    svg.label(group, "", at.real, at.imag, _CAPTION_SIZE if is_small else _GHOST_SIZE, class_="ghost")
    if len(plays) > 1 and not plays[0].ends:
        svg.label(group, "", at.real, at.imag + 14 * (not is_named), _STRUCK_SIZE, class_="struck")
        svg.label(group, "", at.real, at.imag - (-14 if is_named else 12), _STRUCK_SIZE, class_="pencilled")
        svg.set_all(group, data_heading=f"{place.column / 2:g}" if is_cell(place) else _name(place))


def _end(canvas: Canvas, place: Location, is_the_start: bool) -> None:
    """A place that lines are drawn from and to."""
    group = _group(canvas, place)
    svg.set_all(group, data_place=_identity(place), aria_label=_name(place))
    if is_the_start:
        svg.set_all(group, data_start="")
    if not isinstance(place, Node):
        radius = (16 if is_cell(place) else 12) * (1 + 1j)
    else:
        radius = canvas.plan.radius(place) + (0 if is_cell(canvas.plan.home(place)) else 6 + 6j)
    _reach(canvas, group, place, radius, min(20, radius.imag))


def _reach(canvas: Canvas, group: Element, place: Location, radius: complex, rounding: float) -> None:
    box = Box(canvas.cover(place, radius), 2 * radius)
    _to_the_back(group, box.draw(group, rx=rounding, fill="none", class_="reach"))


def _to_the_back(group: Element, child: Element) -> None:
    group.remove(child)
    group.insert(0, child)


def _identity(place: Location) -> str:
    return place.name if isinstance(place, Node) else str(place)


def _name(place: Location, ends: Sequence[Location] = ()) -> str:
    match place:
        case Way():
            return f"{translated(Term(place.name).name)} {_name(place.one)}–{_name(place.other)}".strip()
        case _ if ends:
            return _name(Midway(*ends))
        case Node():
            return worded(Term(place.name))
        case Midway():
            return gettext("between {one} and {other}", one=_name(place.one), other=_name(place.other))
        case Point():
            return gettext("point ({x}, {y})", x=round(100 * place.at.real), y=round(100 * place.at.imag))
    if place.is_cell:
        return gettext("row {row}, column {column}", row=f"{place.row / 2:g}", column=f"{place.column / 2:g}")
    return gettext(
        "corner ({row}, {column})", row=f"{(place.row + 1) / 2:g}", column=f"{(place.column + 1) / 2:g}"
    )
