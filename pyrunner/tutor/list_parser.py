"""Reads a typed answer where the picture is played in one column, as a plan's steps are."""

import re
from dataclasses import replace

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import folded
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.language.patterns import regex
from pyrunner.language.voice import AS_WRITTEN, is_as_written, speaking, translated
from pyrunner.picture.marks import is_cell
from pyrunner.puzzles.kind import Puzzle, Setting
from pyrunner.puzzles.pictures import sketch_of
from pyrunner.puzzles.programs import MOST_STEPS, setting_of
from pyrunner.rules.reports import Typed
from pyrunner.rules.terms import Literal, Term

_FROM_TO = regex(r"(?m)(^|[,;] *)(\S+) +(?:in)?to +(?=[^\s,;.]+ *(?:[,;.]|$))")


def _plain(text: str) -> str:
    return re.sub(r"\s*(?:-*>|→)\s*", "→", _FROM_TO.sub(r"\1\2→", folded(text)))


def _with_more_steps(puzzle: Puzzle, more: int) -> Puzzle | None:
    program, limits = setting_of(puzzle)
    if program.least_value is None or program.least_value + more > MOST_STEPS:
        return None
    return replace(puzzle, _setting=Setting(program.with_least(program.least_value + more), limits))


def read_list(puzzle: Puzzle, text: str, may_grow: bool = True) -> Typed | None:
    """Its keys in order. Numbers and the picture's own words may stand among them, as they are printed."""
    sketch = as_written = sketch_of(puzzle)
    if not is_as_written():
        with speaking(AS_WRITTEN):
            as_written = sketch_of(puzzle)
    places = {each.place for each in sketch.plays}
    cells = sorted(filter(is_cell, places))
    plays = (*sketch.plays, *as_written.plays)
    keys = {_plain(each.key) for each in plays}
    if len(cells) < len(places) or len({each.column for each in cells}) != 1 or any(map(str.isalnum, keys)):
        return None
    by_place: dict[object, dict[str, Term]] = {}
    for play in plays:
        by_place.setdefault(play.place, {})[_plain(play.key)] = play.atom
    drawn = {_plain(translated(word)) for mark in sketch.marks for word in mark.text.split()}
    words = [each for each in re.split(r"[\s,;、.]+", _plain(text)) if each and not each.isdecimal()]
    typed = [each for each in words if each not in drawn]
    if keys.isdisjoint(typed) and not (typed and all("→" in each for each in typed)):
        return None
    for word, cell in zip(typed, cells, strict=False):
        if word not in by_place[cell]:
            mend = did_you_mean(word, by_place[cell])
            raise PuzzleError(
                gettext("the answer has {word}, which is no step. {mend}", word=quoted(word), mend=mend)
            )
    if len(typed) > len(cells):
        if may_grow and (longer := _with_more_steps(puzzle, len(typed) - len(cells))):
            return read_list(longer, text, may_grow=False)
        raise PuzzleError(
            gettext(
                "the answer has {count} entries, but there is room for only {room}. Find a shorter one.",
                count=len(typed),
                room=len(cells),
            )
        )
    choices = (Literal((by_place[cell][word],), True) for word, cell in zip(typed, cells, strict=False))
    return Typed(tuple(choices), omits_givens=True)
