"""What a kind's picture.lp gave, read as places and marks."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeGuard

from pyrunner.errors import RulesError
from pyrunner.language.characters import printable, shortened
from pyrunner.language.english import listing
from pyrunner.language.near_misses import did_you_mean, nearest
from pyrunner.puzzles.examples import lacking
from pyrunner.puzzles.programs import setting_of
from pyrunner.puzzles.standard.model import FolderPuzzle
from pyrunner.puzzles.standard.strays import refuse_strays
from pyrunner.rules.scan import scan
from pyrunner.rules.source import Source
from pyrunner.rules.source_reader import SourceReader
from pyrunner.rules.terms import Atoms, Term, in_order, spoken
from pyrunner.runner import call
from pyrunner.solver import tasks

_FARTHEST = 10_000
_MARKS = {
    "square": ("Place", "Colour"),
    "circle": ("Place", "Colour"),
    "dot": ("Place",),
    "text": ("Place", "Value", "Style"),
    "line": ("Place", "Place", "Style"),
}
_PLACES = {"cell": ("R", "C"), "corner": ("R", "C"), "node": ("Name",), "between": ("Place", "Place")}
_STYLES = {"text": ("clue", "answer", "note"), "line": ("grid", "wall", "answer", "double", "arrow")}


class Spot(NamedTuple):
    """A place on the grid, in half cells: cell(R, C) is at 2R and 2C."""

    row: float
    column: float

    @property
    def is_cell(self) -> bool:
        return self.row % 2 == self.column % 2 == 0


class Node(NamedTuple):
    name: Term


class Midway(NamedTuple):
    """Between two places, one of which is a node."""

    one: "Location"
    other: "Location"


Location = Spot | Node | Midway


def is_cell(place: Location) -> TypeGuard[Spot]:
    return isinstance(place, Spot) and place.is_cell


class Mark(NamedTuple):
    shape: str
    places: tuple[Location, ...]
    style: str = ""
    """For a square or a circle, its colour: a name or a number."""
    text: str = ""


class Play(NamedTuple):
    atom: Term
    place: Location
    key: str
    ends: tuple[Location, ...] = ()
    """The two places that it lies between, if it does."""


class Sketch(NamedTuple):
    marks: list[Mark]
    plays: list[Play]


def sketch_of(puzzle: FolderPuzzle, shown: Atoms = ()) -> Sketch:
    (program, limits), sources = setting_of(puzzle), _sources(puzzle)
    scene = call(limits, tasks.scene, replace(program, quiet=True, tuning=()), sources, shown)
    reader = _Reader(sources)
    marks = [reader.mark(each.arguments[0]) for each in in_order(scene.draws)]
    plays = [
        Play(atom, reader.place(place), spoken(key), reader.ends(place))
        for atom, place, key in (each.arguments for each in scene.plays)
    ]
    refuse_strays("play", sources, program.sources)
    return Sketch(marks, plays)


def undrawn(puzzle: FolderPuzzle, groups: Iterable[Iterable[Term]], shown: Atoms = ()) -> Atoms:
    """The atoms of each group that the picture does not show: of the answer `shown`, or else of the facts."""
    (program, limits), sources = setting_of(puzzle), _sources(puzzle)
    if shown and program.is_shipped and all(each.released for each in sources):
        return ()  # A shipped picture is tested to show all of its answer.
    program = replace(program, quiet=True, tuning=())
    return call(limits, tasks.undrawn, program, sources, shown, list(map(tuple, groups)))


def undrawn_constants(puzzle: FolderPuzzle, values: dict[str, int]) -> list[str]:
    program, limits = setting_of(puzzle)
    return call(
        limits, tasks.undrawn_constants, replace(program, quiet=True, tuning=()), _sources(puzzle), values
    )


def _sources(puzzle: FolderPuzzle) -> tuple[Source, ...]:
    if not (file := puzzle.folder.path / "picture.lp").is_file():
        raise lacking(puzzle.folder.path, "picture.lp", f"to draw {puzzle.folder.name} puzzles")
    return SourceReader(puzzle.encoding).read([file])


class _Reader:
    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources
        self._places: dict[Term, Location] = {}

    def mark(self, mark: Term) -> Mark:
        shape, parts = mark.name, self._parts(mark, _MARKS, "mark")
        if shape == "dot":
            return Mark(shape, (self.place(parts[0]),))
        if shape in ("square", "circle"):
            return Mark(shape, (self.place(parts[0]),), self._colour(parts[1], mark))
        if (style := str(parts[2])) not in _STYLES[shape]:
            raise self._error(
                parts[2], mark, f"is not a style of {shape}", did_you_mean(style, _STYLES[shape])
            )
        if shape == "text":
            return Mark(shape, (self.place(parts[0]),), style, printable(shortened(spoken(parts[1]))))
        return Mark(shape, (self.place(parts[0]), self.place(parts[1])), style)

    def place(self, place: Term, depth: int = 0) -> Location:
        if place not in self._places:
            self._places[place] = self._located(place, self._parts(place, _PLACES, "place"), depth)
        return self._places[place]

    def ends(self, place: Term) -> tuple[Location, ...]:
        return tuple(map(self.place, place.arguments)) if place.name == "between" else ()

    def _located(self, place: Term, parts: Atoms, depth: int) -> Location:
        if place.name == "node":
            return Node(parts[0])
        if place.name == "between" and depth < 8:
            one, other = (self.place(each, depth + 1) for each in parts)
            if isinstance(one, Spot) and isinstance(other, Spot):
                return Spot((one.row + other.row) / 2, (one.column + other.column) / 2)
            return Midway(one, other)
        row, column = (each.number for each in parts)
        if row is None or column is None or max(abs(row), abs(column)) > _FARTHEST:
            mend = f"A row and a column are numbers, of at most {_FARTHEST:,}. For a name, use node(Name)."
            raise self._error(place, place, "is not a place", mend)
        return Spot(2 * row - (place.name == "corner"), 2 * column - (place.name == "corner"))

    def _colour(self, colour: Term, mark: Term) -> str:
        name = spoken(colour).lower()
        if colour.number is not None or name in ("white", "black"):
            return name
        import webcolors

        if name not in (known := webcolors.names()):
            mend = (
                f"Did you mean {match}?"
                if (match := nearest(name, known))
                else "Use an SVG colour name or a number."
            )
            raise self._error(colour, mark, "is not a colour", mend)
        return name

    def _parts(self, found: Term, forms: Mapping[str, tuple[str, ...]], noun: str) -> Atoms:
        if found.name in forms and len(parts := found.arguments) == len(forms[found.name]):
            return parts
        spelt = {name: f"{name}({', '.join(words)})" for name, words in forms.items()}
        match = nearest(found.name, forms)
        mend = f"Did you mean {spelt[match]}?" if match else f"The {noun}s are {listing(spelt.values())}."
        raise self._error(found, found, f"is not a {noun}", mend)

    def _error(self, wrong: Term, within: Term, cause: str, mend: str) -> RulesError:
        """It points at the wrong word, or failing that at the mark or at `draw`."""
        words = [re.escape(each) for each in (wrong.name or str(wrong), within.name, "draw") if each]
        text = f"{printable(shortened(str(wrong)))} {cause}."
        for word in words:
            for source in self._sources:
                if found := re.search(rf"(?<![\w']){word}(?![\w'])", scan(source).code):
                    return source.error(*found.span(), text, mend)
        return RulesError(f"{self._sources[0].name}: {text} {mend}", self._sources[0].name)
