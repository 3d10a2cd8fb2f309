"""Reads a typed answer: atoms, their sentences, or the puzzle's grid filled in."""

import math
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import folded, narrowed, natural_order, printable
from pyrunner.language.grammar import listing, quoted
from pyrunner.language.messages import Message, gettext, ngettext
from pyrunner.language.voice import translated
from pyrunner.picture.marks import Location, Mark, Sketch, Spot, is_cell
from pyrunner.picture.terminal import signs_of
from pyrunner.puzzles.examples import lacking
from pyrunner.puzzles.kind import sentences_for
from pyrunner.puzzles.pictures import sketch_of
from pyrunner.puzzles.standard.grids import read_grid
from pyrunner.puzzles.standard.model import Grid, StandardPuzzle
from pyrunner.puzzles.standard.referee import AnswerReferee, GridSource
from pyrunner.rules.reasons import Reason
from pyrunner.rules.reports import Typed
from pyrunner.rules.terms import Literal, Term, in_order
from pyrunner.tutor.block_parser import is_drawn, parts_cells, read_blocks, read_walls
from pyrunner.tutor.list_parser import read_list
from pyrunner.tutor.sentence_parser import known_sentences, read_statements


def read_grid_or_sentences(puzzle: StandardPuzzle, text: str) -> Typed:
    if puzzle._kind.least and puzzle._kind.file("picture.lp") and (steps := read_list(puzzle, text)):
        return steps
    sketch = None
    if (all(puzzle.shape) or puzzle._kind.file("picture.lp")) and _looks_like_a_grid(puzzle, text):
        if not puzzle._kind.file("picture.lp"):
            purpose = Message(
                "type atoms or sentences. Or, to read a grid as an answer, add the file {file}."
            )
            raise lacking(puzzle._kind.folder, "picture.lp", purpose)
        sketch = sketch_of(puzzle)
    if sketch and all(shape := puzzle.shape if all(puzzle.shape) else _played_shape(sketch)):
        return _read_cells(puzzle, text, sketch, shape)
    try:
        return read_statements(puzzle, text, puzzle.listed)._replace(omits_givens=True)
    except PuzzleError:
        # A table of names looks like sentences, until it fails to read as them.
        if puzzle._kind.file("picture.lp") and puzzle.lists and "\n" in text.strip():
            with suppress(PuzzleError):
                if all(shape := _played_shape(sketch := sketch_of(puzzle))):
                    return _read_cells(puzzle, text, sketch, shape)
        raise


def _played_shape(sketch: Sketch) -> tuple[int, int]:
    """For rules that make their own grid."""
    cells = [each.place for each in sketch.plays if is_cell(each.place)]
    rows, columns = zip((0, 0), *cells, strict=True)
    return int(max(rows) // 2), int(max(columns) // 2)


def _without_decoration(
    text: str, marks: Sequence[Mark], shape: tuple[int, int], keys: Collection[str]
) -> str:
    """An answer may be pasted as it was printed: with signs between its cells, and clues around them."""
    texts = {mark.places[0]: mark.text for mark in marks if mark.shape == "text"}
    spots = [place for place in texts if isinstance(place, Spot)]
    signs = {texts[spot] for spot in spots if not spot.is_cell and not texts[spot].isalnum()}.difference(keys)
    for sign in signs:
        text = re.sub(rf"(?<!\S){re.escape(sign)}(?!\S)", " ", text)
    (height, width), cells = shape, [spot for spot in spots if spot.is_cell]
    lines = [line for line in text.split("\n") if line.strip()]
    above = len({spot.row for spot in cells if spot.row < 2})
    if len(lines) != above + height + len({spot.row for spot in cells if spot.row > 2 * height}):
        return text
    rows = []
    for row, line in enumerate(lines[above : above + height], 1):
        beside = [spot.column for spot in cells if spot.row == 2 * row and not 2 <= spot.column <= 2 * width]
        left, words = sum(column < 2 for column in beside), line.split()
        rows.append(
            " ".join(words[left : left + width]) if beside and len(words) == width + len(beside) else line
        )
    return "\n".join(rows)


def _in_rows(text: str, shape: tuple[int, int]) -> str:
    """A caller may have given a list of rows."""
    listed = text.split(", ")
    return "\n".join(listed) if len(listed) == shape[0] > 1 and "\n" not in text.strip() else text


def _grid_of(
    text: str, shape: tuple[int, int], blank: Collection[str], values: Collection[str] | None
) -> Grid:
    source = GridSource(
        lambda index: gettext("the answer, line {index}", index=index + 1),
        blank,
        AnswerReferee(shape, values),
    )
    grid = read_grid(text, source)
    sizes = (
        ngettext("{count} row", "{count} rows", grid.shape[0]),
        ngettext("{count} column", "{count} columns", grid.shape[1]),
    )
    for size, typed, wanted in zip(sizes, grid.shape, shape, strict=True):
        if typed != wanted:
            raise PuzzleError(
                gettext(
                    "the answer has {size}, but the puzzle has {wanted}. Write every row in full, with ."
                    " for an empty cell.",
                    size=size,
                    wanted=wanted,
                )
            )
    return grid


def _not_in_cells(puzzle: StandardPuzzle, sketch: Sketch) -> PuzzleError:
    between = in_order(play.atom for play in sketch.plays if not is_cell(play.place))
    return PuzzleError(
        gettext(
            "an answer to this puzzle is not written in its cells."
            " Give atoms or sentences, such as {example}.",
            example=sentences_for(puzzle).name(between[0]),
        )
    )


def _read_cells(puzzle: StandardPuzzle, text: str, sketch: Sketch, shape: tuple[int, int]) -> Typed:
    keys: dict[Location, dict[str, Term]] = {}
    for play in sketch.plays:
        keys.setdefault(play.place, {})[narrowed(play.key)] = play.atom
    if keys and not any(map(is_cell, keys)):
        if parts_cells(sketch, shape):
            if is_drawn(text):
                return read_walls(text, sketch, shape)
            return read_blocks(puzzle, _grid_of(_in_rows(text, shape), shape, (), None), sketch)
        raise _not_in_cells(puzzle, sketch)
    all_keys = {key for each in keys.values() for key in each}
    blank = [each for each in puzzle._kind.blank if each not in all_keys]
    given = {(row, column): value for row, column, value in puzzle.grid.cells()} if puzzle.grid else {}
    values = {*all_keys, *given.values()}
    grid = _grid_of(
        _without_decoration(_in_rows(text, shape), sketch.marks, shape, all_keys), shape, blank, values
    )
    if _is_in_bits(grid, keys):
        marked = (Spot(2 * row, 2 * column) for row, column, value in grid.cells() if value == "1")
        grid = _with_keys(grid, {cell: next(iter(keys[cell])) for cell in marked if cell in keys})
    choices, objections, repeated = [], [], set()
    unsolved = signs_of(sketch.marks)
    unwritten = signs_of([mark for mark in sketch.marks if mark.shape == "square"])
    printed: dict[str, str] = {}

    def is_printed_as(value: str, key: str, atom: Term, cell: Spot) -> bool:
        if key not in printed:
            printed[key] = narrowed(signs_of(sketch_of(puzzle, (atom,)).marks).get(cell, ""))
        return printed[key] == value

    def is_a_value(value: str) -> bool:
        """Whether it could stand in some cell. A number that is out of range is just a wrong one."""
        known = {*values, *printed.values(), *unsolved.values()}
        if value.isdecimal() and any(map(str.isdecimal, values)):
            return True
        return folded(value) in map(folded, known)

    for row, column, value in grid.cells():
        here = keys.get(cell := Spot(2 * row, 2 * column), {})
        if atom := here.get(value) or next(
            (each for key, each in here.items() if folded(key) == folded(value)), None
        ):
            choices.append(Literal((atom,), True))
        elif folded(value) == folded(given.get((row, column), "")) or value in (
            narrowed(unsolved.get(cell, "")),
            unwritten.get(cell),
        ):
            repeated.add((row, column))
        elif atom := next(
            (each for key, each in here.items() if is_printed_as(value, key, each, cell)), None
        ):
            choices.append(Literal((atom,), True))
        elif keys and not is_a_value(value):
            if not all(map(is_cell, keys)):
                raise _not_in_cells(puzzle, sketch)
            raise PuzzleError(
                gettext(
                    "{place}: row {row}, column {column} holds {value}, which is no value of this puzzle."
                    " Write {all_keys}, and . for an empty cell.",
                    place=grid.places[row - 1],
                    row=row,
                    column=column,
                    value=quoted(value),
                    all_keys=listing(sorted(all_keys, key=natural_order), "or", most=16),
                )
            )
        elif (row, column) in given:
            text = gettext(
                "Row {row}, column {column} is given as {given}, not {value}.",
                row=row,
                column=column,
                given=given[row, column],
                value=value,
            )
            objections.append(Reason("given", printable(text)))
        elif not keys:
            raise PuzzleError(
                gettext(
                    "{path} does not say what can be typed in a cell."
                    " Add a rule such as: play(put(R, C, N), cell(R, C), N) :- row(R), column(C), row(N).",
                    path=puzzle._kind.folder / "picture.lp",
                )
            )
        else:
            taken = listing(map(translated, sorted(here, key=natural_order)), "or", most=16)
            text = (
                gettext(
                    "Row {row}, column {column} takes {values}, not {value}.",
                    row=row,
                    column=column,
                    values=taken,
                    value=value,
                )
                if here
                else gettext(
                    "Row {row}, column {column} stays empty, not {value}.",
                    row=row,
                    column=column,
                    value=value,
                )
            )
            objections.append(Reason("choices", printable(text)))
    return Typed(
        tuple(choices), omits_givens=True, repeated_cells=frozenset(repeated), objections=tuple(objections)
    )


def _is_in_bits(grid: Grid, keys: Mapping[Location, Collection[str]]) -> bool:
    """Where a cell is only marked or not, other programs write 1 and 0."""
    is_marked = all(len(each) == 1 and {"0", "1"}.isdisjoint(each) for each in keys.values())
    return is_marked and {value for row in grid.rows for value in row} <= {"0", "1"}


def _with_keys(grid: Grid, marks: Mapping[Spot, str]) -> Grid:
    """Each 1 as its cell's mark, and each 0 as an empty cell."""
    return grid._replace(
        rows=tuple(
            tuple(
                marks.get(Spot(2 * row, 2 * column), value.strip("0"))
                for column, value in enumerate(values, 1)
            )
            for row, values in enumerate(grid.rows, 1)
        )
    )


def _looks_like_a_grid(puzzle: StandardPuzzle, text: str) -> bool:
    """A grid has no atom with arguments, and its last line is no sentence."""
    lines = [line for line in narrowed(text).splitlines() if line.strip()]
    if not lines or re.search(r"[a-z]\w*\(|\([0-9]+, *[0-9]+\)", "\n".join(lines[len(lines) > 1 :])):
        return False
    rows = lines[0].split("/") if len(lines) == 1 else lines
    if len(rows) < (puzzle.shape[0] or math.inf) and re.search(r"[^\W\d_]{2} +\S+ +\S|[ぁ-ん]", lines[-1]):
        return False
    return known_sentences(puzzle, lines[-1]) is None
