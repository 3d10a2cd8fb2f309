"""Runs a kind's picture.lp on the atoms in force."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pyrunner.errors import RulesError
from pyrunner.language.messages import Message, gettext
from pyrunner.language.voice import translated
from pyrunner.limits import Limits, checked
from pyrunner.picture.marks import Sketch, read_sketch
from pyrunner.puzzles.examples import lacking
from pyrunner.puzzles.in_force import added_facts, edits_of
from pyrunner.puzzles.kind import Puzzle, sentences_for
from pyrunner.puzzles.programs import setting_of
from pyrunner.rules.program import Program, Signature
from pyrunner.rules.scan import scan
from pyrunner.rules.source import Source
from pyrunner.rules.source_reader import SourceReader, shown_name
from pyrunner.rules.strays import refuse_strays
from pyrunner.rules.terms import Atoms, Term, function, term
from pyrunner.runner.calls import call
from pyrunner.solver import tasks

if TYPE_CHECKING:
    from pyrunner.picture.canvas import Canvas


class _Stage(NamedTuple):
    limits: Limits
    program: Program
    picture: tuple[Source, ...]


def _stage(puzzle: Puzzle) -> _Stage:
    """The program gets the facts that are for the picture alone."""
    kind, (program, limits) = puzzle._kind, setting_of(puzzle)
    if not (file := kind.file("picture.lp")):
        raise lacking(
            kind.folder or Path(), "picture.lp", Message("to draw {kind} puzzles, add the file {file}.")
        )
    picture = SourceReader(puzzle.encoding).read([file])
    facts = list(kind.picture_facts(puzzle))
    if any(re.search(r"\brule\(", scan(each).masked) for each in picture):
        edits = edits_of(puzzle)
        state = {name: "changed" if name in edits.changed else "intact" for name in sorted(edits.names)}
        facts += (function("rule", term(name), term(each)) for name, each in state.items())
    stated = "".join(f"{each}.\n" for each in checked(facts))
    return _Stage(limits, program._replace(facts=program.facts + stated, quiet=True, tuning=()), picture)


def sketch_of(puzzle: Puzzle, shown: Atoms | None = None) -> Sketch:
    """With None, of the unsolved puzzle. Only that is played."""
    limits, program, picture = _stage(puzzle)
    atoms = () if shown is None else (*shown, Term("showing_answer"))
    sketch = read_sketch(call(limits, tasks.scene, program, picture, atoms, shown is None), picture)
    refuse_strays("play", picture, program.sources, [name for name, _ in program.schema.shows or ()])
    return sketch


def _canvas(puzzle: Puzzle, sketch: Sketch, blank: Sketch, has_rulers: bool = True) -> "Canvas":
    from pyrunner.picture.canvas import Canvas
    from pyrunner.picture.rulers import add_rulers

    if not sketch.marks:
        raise RulesError(
            gettext(
                "{file} draws nothing for {name}. Derive a mark, as in: draw(square(cell(R, C), white)) :-"
                " row(R), column(C).",
                file=shown_name(puzzle._kind.file("picture.lp") or Path()),
                name=puzzle.name,
            )
        )
    canvas = Canvas(sketch.marks, blank)
    if has_rulers:
        add_rulers(canvas, blank)
    return canvas


def picture_of(puzzle: Puzzle, shown: Atoms | None, has_rulers: bool = False) -> str:
    blank = sketch_of(puzzle)
    sketch = blank if shown is None else sketch_of(puzzle, shown)
    return _canvas(puzzle, sketch, blank, has_rulers).document(translated(puzzle.title) or puzzle.name)


def board_of(puzzle: Puzzle, marked: Atoms) -> tuple[str, bool]:
    """The picture to play on, and whether it must be drawn again to show what is marked."""
    from pyrunner.picture.board import add_targets, is_marked_by_the_page

    blank = sketch_of(puzzle)
    is_redrawn = not (blank.plays and is_marked_by_the_page(blank))
    canvas = _canvas(puzzle, sketch_of(puzzle, marked) if marked and is_redrawn else blank, blank)
    add_targets(canvas, blank, sentences_for(puzzle))
    return canvas.document(translated(puzzle.title) or puzzle.name), is_redrawn


def atoms_in_force(puzzle: Puzzle, wanted: Sequence[Signature]) -> Atoms:
    """Of these predicates: the facts, and what the rules and the picture derive from those alone."""
    program, limits = setting_of(puzzle)
    limits, program, picture = _stage(puzzle) if puzzle._kind.file("picture.lp") else (limits, program, ())
    return call(limits, tasks.atoms_in_force, program, picture, wanted)


def undrawn(puzzle: Puzzle, groups: Iterable[Iterable[Term]], shown: Atoms = ()) -> Atoms:
    """The atoms of each group that the picture does not show: of the answer `shown`, or else of the facts."""
    limits, program, picture = _stage(puzzle)
    return call(limits, tasks.undrawn, program, picture, shown, list(map(tuple, groups)))


def undrawn_additions(puzzle: Puzzle) -> Atoms:
    """What the rules add to the puzzle's facts, and the picture of the unsolved puzzle cannot show."""
    always, sometimes = added_facts(puzzle)
    return (*(undrawn(puzzle, ([each] for each in always)) if always else ()), *sometimes)


def undrawn_constants(puzzle: Puzzle, values: dict[str, int]) -> list[str]:
    limits, program, picture = _stage(puzzle)
    return call(limits, tasks.undrawn_constants, program, picture, values)
