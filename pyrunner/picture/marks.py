"""What a kind's picture.lp gave, read as places and marks."""

import cmath
import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple, TypeGuard

from pyrunner.errors import RulesError
from pyrunner.language.characters import printable, shortened
from pyrunner.language.grammar import listing
from pyrunner.language.messages import Message, gettext, numeral
from pyrunner.language.near_misses import did_you_mean, nearest
from pyrunner.language.patterns import regex
from pyrunner.limits import checked
from pyrunner.picture.icons_and_colours import ICONS, ROADS
from pyrunner.rules.atom_sentences import sentences_of, values_in
from pyrunner.rules.reports import Scene
from pyrunner.rules.scan import scan
from pyrunner.rules.source import Source
from pyrunner.rules.terms import Atoms, Term, in_order, spoken, worded

_FARTHEST = 10_000
_DEEPEST = 8
_SPOT = regex(r"(?<=[(,])(cell|corner)\(([0-9]{1,4}),([0-9]{1,4})\)")
_MOST_LETTERS = {"text": 60, "label": 60, "split": 60, "tally": 60, "legend": 130}
_MARKS = {
    "square": ("Place", "Colour", "Size"),
    "circle": ("Place", "Colour", "Size"),
    "polygon": ("Places", "Colour"),
    "cage": ("Cell", "Name"),
    "split": ("Cell", "Value", "Value"),
    "dot": ("Place",),
    "text": ("Place", "Value", "Style"),
    "label": ("Place", "Value", "Side"),
    "line": ("Place", "Place", "Style"),
    "straight": ("Places",),
    "road": ("Way", "Style"),
    "arrow": ("Way",),
    "tally": ("Place", "Symbol", "Value"),
    "person": ("Place", "Facing", "Colour"),
    "bubble": ("Place", "Order", "Value"),
    "legend": ("Order", "Symbol", "Value"),
    "pin": ("Node", "Place"),
    "pen": ("Place",),
}
_PLACES = {
    "cell": ("R", "C"),
    "corner": ("R", "C"),
    "point": ("X", "Y"),
    "ring": ("Index", "Count"),
    "node": ("Name",),
    "between": ("Place", "Place"),
    "way": ("Name", "Place", "Place"),
}
_STYLES = {
    "text": ("clue", "answer", "note", "heading"),
    "label": ("above", "below", "left", "right", "beside"),
    "line": ("grid", "wall", "answer", "double", "arrow"),
    "road": tuple(ROADS),
    "person": ("left", "right", "front"),
    "tally": tuple(ICONS),
    "legend": (*ICONS, *ROADS, "none"),
}
_IS_NOT = {
    "mark": Message("{term} is not a mark."),
    "place": Message("{term} is not a place."),
    "way": Message("{term} is not a way."),
    "cell": Message("{term} is not a cell."),
    "node": Message("{term} is not a node."),
    "size": Message("{term} is not a size."),
    "colour": Message("{term} is not a colour."),
    "style": Message("{term} is not a style of {mark}."),
    "side": Message("{term} is not a side of {mark}."),
    "facing": Message("{term} is not a facing of {mark}."),
    "symbol": Message("{term} is not a symbol of {mark}."),
}


class Spot(NamedTuple):
    """A place on the grid, in half cells: cell(R, C) is at 2R and 2C."""

    row: float
    column: float

    @property
    def is_cell(self) -> bool:
        return self.row % 2 == self.column % 2 == 0


class Point(NamedTuple):
    """A place off the grid, in cells across and down."""

    at: complex
    ring: int = 0
    """If it is on a ring, how many places that has. A ring grows to make room for what is on it."""


class Node(NamedTuple):
    name: str
    """As ASP spells it. Places are keys, and text is far quicker to hash than a term."""


class Midway(NamedTuple):
    """Between two places that are not both on the grid."""

    one: "Location"
    other: "Location"


class Way(NamedTuple):
    """A line of its own between two places, and its middle."""

    name: str
    one: "Location"
    other: "Location"


Location = Spot | Point | Node | Midway | Way


def is_a_point(place: Location) -> bool:
    return isinstance(place, Point)


def is_cell(place: Location) -> TypeGuard[Spot]:
    return isinstance(place, Spot) and place.is_cell


def _is_on_a_way(place: Location) -> bool:
    return any(map(_is_on_a_way, place)) if isinstance(place, Midway) else isinstance(place, Way)


class Mark(NamedTuple):
    shape: str
    places: tuple[Location, ...]
    style: str = ""
    """Its style, side, symbol or way of facing, or the name of its cage."""
    text: str = ""
    colour: str = ""
    """A name or a number."""
    size: int = 0
    """In hundredths of a cell, if it is given."""
    other_text: str = ""
    """Above the diagonal of a split cell."""


class Play(NamedTuple):
    atom: Term
    place: Location
    key: str
    ends: tuple[Location, ...] = ()
    """The two places that it lies between, if it does."""
    opposite: str = ""
    """If it is switched between two words, the one for when it is false."""


class Sketch(NamedTuple):
    marks: list[Mark]
    plays: list[Play]


def read_sketch(scene: Scene, sources: tuple[Source, ...]) -> Sketch:
    reader = _Reader(sources)
    marks = [reader.mark(each.arguments[0]) for each in checked(in_order(scene.draws))]
    return Sketch(marks, [reader.play(*each.arguments) for each in checked(scene.plays)])


class _Reader:
    def __init__(self, sources: tuple[Source, ...]) -> None:
        self._sources = sources
        self._sentences = [each for each in sentences_of(sources).all if each.holds]
        self._places: dict[Term, Location] = {}
        self._alike: dict[tuple[str, ...], Mark] = {}

    def mark(self, term: Term) -> Mark:
        """A grid has thousands of marks that differ only in their spots, so one of each is read in full."""
        pieces = _SPOT.split(str(term))
        spots = tuple(map(_spot, pieces[1::4], map(int, pieces[2::4]), map(int, pieces[3::4])))
        if alike := self._alike.get(form := (*pieces[::4], *pieces[1::4])):
            return alike._replace(places=spots)
        if (mark := self._read(term)).places == spots:
            self._alike[form] = mark
        return mark

    def _read(self, term: Term) -> Mark:
        shape, style, colour, size = term.name, "", "", 0
        places: list[Location] = []
        texts: list[str] = []
        for role, part in self._parts(term, _MARKS, "mark"):
            if role in ("Way", "Node", "Cell") and part.name != (form := role.lower()):
                raise self._error(
                    part, term, _IS_NOT[form], gettext("Write {spelt}.", spelt=_spelt(form, _PLACES))
                )
            if role == "Places" and part.arguments and not part.name:
                places += map(self._place, _unnested(part))
            elif role in ("Place", "Places", "Way", "Node", "Cell"):
                places.append(self._place(part))
            elif role == "Colour":
                colour = self._colour(part, term)
            elif role == "Value":
                texts.append(printable(shortened(self._words(part), _MOST_LETTERS.get(shape, 2000))))
            elif role == "Name":
                style = str(part)
            elif role == "Size":
                size = self._size(part, term)
            elif role != "Order":
                style = self._style(part, term, role)
        if shape == "pin" and not isinstance(places[1], Spot | Point):
            raise self._error(
                term,
                term,
                Message("{term} has no fixed place."),
                gettext("Pin a node to a cell, a point or a ring."),
            )
        text, other_text, *_ = (*texts, "", "")
        return Mark(shape, tuple(places), style, text, colour, size, other_text)

    def play(self, atom: Term, place: Term, key: Term) -> Play:
        at = self._place(place)
        ends: tuple[Location, ...] = (at.one, at.other) if isinstance(at, Way) else ()
        if place.name == "between":
            ends = tuple(map(self._place, place.arguments))
        yes, no = (self._words(key), "") if key.name and key.arguments else _keys(key)
        return Play(atom, at, yes, ends, no)

    def _words(self, value: Term, depth: int = 0) -> str:
        """A term with a sentence in the picture's own files is written in those words."""
        if not value.name or not (parts := value.arguments) or depth > _DEEPEST:
            return worded(value)
        numbers = [each.number for each in parts]
        if value.name == "decimal" and len(parts) == 2 and None not in numbers:
            return f"{Decimal(numbers[0] or 0).scaleb(-min(abs(numbers[1] or 0), 40)).normalize():f}"
        for sentence in self._sentences:
            if (values := values_in(sentence.pattern, value)) is not None:
                return sentence.in_voice.filled(
                    {name: self._words(each, depth + 1) for name, each in values.items()}
                )
        return spoken(value)

    def _place(self, place: Term, depth: int = 0) -> Location:
        if (known := self._places.get(place)) is None:
            parts = tuple(part for _, part in self._parts(place, _PLACES, "place"))
            self._places[place] = known = self._located(place, parts, depth)
        return known

    def _located(self, place: Term, parts: Atoms, depth: int) -> Location:
        if place.name == "node":
            return Node(str(parts[0]))
        if place.name in ("between", "way") and depth < _DEEPEST:
            one, other = (self._place(each, depth + 1) for each in parts[-2:])
            if place.name == "way" and (_is_on_a_way(one) or _is_on_a_way(other)):
                raise self._error(place, place, _IS_NOT["place"], gettext("A way cannot end on another way."))
            if place.name == "way":
                return Way(str(parts[0]), one, other)
            if isinstance(one, Spot) and isinstance(other, Spot):
                return Spot((one.row + other.row) / 2, (one.column + other.column) / 2)
            return Midway(one, other)
        first, second = (each.number for each in parts[:2])
        most = _FARTHEST * (100 if place.name == "point" else 1)
        if first is None or second is None or max(abs(first), abs(second)) > most:
            mend = gettext(
                "It takes two numbers, of at most {most}. For a name, use node(Name).", most=numeral(most)
            )
            raise self._error(place, place, _IS_NOT["place"], mend)
        if place.name == "point":
            return Point(complex(first, second) / 100)
        if place.name == "ring":
            # Clockwise from the top, with neighbours two cells apart.
            turn = 2 * cmath.pi / max(1, second)
            radius = 1 / max(cmath.sin(turn / 2).real, 1e-9) if second > 1 else 0
            return Point(cmath.rect(radius, (first - 1) * turn) / 1j, second)
        return _spot(place.name, first, second)

    def _style(self, style: Term, mark: Term, role: str) -> str:
        known = _STYLES[mark.name]
        if str(style) in known or (role == "Symbol" and style.number is not None):
            return str(style)
        raise self._error(style, mark, _IS_NOT[role.lower()], did_you_mean(str(style), known))

    def _size(self, size: Term, mark: Term) -> int:
        if size.number is None or not 0 < size.number <= _FARTHEST:
            raise self._error(size, mark, _IS_NOT["size"], gettext("Give hundredths of a cell, as in 50."))
        return size.number

    def _colour(self, colour: Term, mark: Term) -> str:
        name = spoken(colour).lower()
        if colour.number is not None or name in ("white", "black", "none"):
            return name
        if name not in (known := _colour_names()):
            match = nearest(name, known)
            mend = (
                gettext("Did you mean {match}?", match=match)
                if match
                else gettext("Use an SVG colour name or a number.")
            )
            raise self._error(colour, mark, _IS_NOT["colour"], mend)
        return name

    def _parts(self, found: Term, forms: Mapping[str, Sequence[str]], noun: str) -> list[tuple[str, Term]]:
        """Each argument, with the name of its role. A size may be left out."""
        roles, parts = forms.get(found.name, ()), found.arguments
        if roles and len(parts) in (len(roles), len(roles) - (roles[-1] == "Size")):
            return list(zip(roles, parts, strict=False))
        match = nearest(found.name, forms)
        every = listing((_spelt(name, forms) for name in forms), most=len(forms))
        choices = (
            gettext("The marks are {every}.", every=every)
            if forms is _MARKS
            else gettext("The places are {every}.", every=every)
        )
        mend = gettext("Did you mean {match}?", match=_spelt(match, forms)) if match else choices
        raise self._error(found, found, _IS_NOT[noun], mend)

    def _error(self, wrong: Term, within: Term, cause: Message, mend: str) -> RulesError:
        """It points at the wrong word, or failing that at the mark or at `draw`."""
        words = [re.escape(each) for each in (wrong.name or str(wrong), within.name, "draw") if each]
        text = cause(term=printable(shortened(str(wrong))), mark=within.name)
        for word in words:
            for source in self._sources:
                if found := re.search(rf"(?<![\w']){word}(?![\w'])", scan(source).code):
                    return source.error(*found.span(), text, mend)
        return RulesError(f"{self._sources[0].name}: {text} {mend}", self._sources[0].name)


def _spot(name: str, row: int, column: int) -> Spot:
    return Spot(2 * row - (name == "corner"), 2 * column - (name == "corner"))


def _unnested(places: Term) -> Iterator[Term]:
    """Rules can build a list of any length only by nesting, as in ((A, B), C)."""
    waiting = [places]
    while waiting:
        if (each := waiting.pop()).arguments and not each.name:
            waiting += reversed(each.arguments)
        else:
            yield each


@lru_cache(maxsize=256)
def _keys(key: Term) -> tuple[str, str]:
    """The words for true and, if it is a pair, for false."""
    yes, no = key.arguments if key.signature == ("", 2) else (key, Term(""))
    return spoken(yes), spoken(no)


def _spelt(name: str, forms: Mapping[str, Sequence[str]]) -> str:
    return f"{name}({', '.join(role for role in forms[name] if role != 'Size')})"


@cache
def _colour_names() -> frozenset[str]:
    import webcolors

    return frozenset(webcolors.names())
