"""What the page asks while a puzzle is played."""

from pyrunner.classroom.worksheets.paper import paper_for
from pyrunner.errors import PuzzleError
from pyrunner.language.characters import shell_word
from pyrunner.language.voice import translated
from pyrunner.playground.explanation_replies import move_json, step_json
from pyrunner.playground.work import Json, Work, reasons
from pyrunner.puzzles.pictures import board_of
from pyrunner.rules.reports import Typed
from pyrunner.tutor.check import check_typed
from pyrunner.tutor.hint import hint_typed
from pyrunner.tutor.typed_answers import read_typed


def board(work: Work) -> Json:
    kind = work.puzzle._kind
    picture, is_redrawn = board_of(work.in_force, work.marked) if kind.file("picture.lp") else (None, False)
    return {
        "story": translated(work.puzzle.story),
        "picture": picture,
        "is_redrawn": is_redrawn,
        "has_totals": kind.totals(work.in_force, ()) is not None,
        "names": work.switches,
        "addons": work.addons,
        "arguments": " ".join(map(shell_word, work.arguments)),
    }


def totals(work: Work) -> Json:
    found = work.puzzle._kind.totals(work.in_force, work.marked) or ()
    return {"totals": [each._asdict() for each in found]}


def paper(work: Work) -> Json:
    """The rules and clues in words, as a worksheet gives them."""
    try:
        told = paper_for(work.puzzle, work.options, work.limits)
    except PuzzleError:
        return {"story": translated(work.puzzle.story), "lines": []}
    # A maze's or a row's own picture states its clues.
    lines = list(filter(None, [*told.rules, told.question]))
    return {
        "story": told.story,
        "lines": lines,
        "clues": [] if work.puzzle._kind.schema.shows else list(told.rules),
    }


def _typed(work: Work, is_whole: bool) -> Typed:
    if work.typed is not None:
        return read_typed(work.in_force, work.typed, is_whole)
    return work.puzzle._kind.parse_marks(work.in_force, work.marks, is_whole)


def check(work: Work) -> Json:
    result = check_typed(work.program, _typed(work, True), work.limits)
    # On a board, the givens and what follows are in plain sight.
    filling = "" if work.typed is None else result._filling
    return {"correct": result.correct, "broken": reasons(result.broken), "filling": filling}


def hint(work: Work) -> Json:
    result = hint_typed(work.in_force, work.program, _typed(work, False), work.limits)
    steps = [*result.earlier, result.step] if result.step else []
    reason = move_json(work.in_force, result._reason) if result._reason else None
    return {
        "text": result.mistake or ("" if steps else str(result)),
        "nudge": result.nudge,
        "reason": reason or (step_json(result.step) if result.step else None),
        "is_move": bool(result.move),
        "steps": list(map(step_json, steps)),
    }
