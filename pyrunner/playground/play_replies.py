"""What the page asks while a puzzle is played."""

from collections.abc import Sequence
from contextlib import suppress

from pyrunner.classroom.worksheets.paper import paper_for
from pyrunner.errors import PuzzleError
from pyrunner.language.characters import shell_word
from pyrunner.language.messages import gettext
from pyrunner.language.voice import translated
from pyrunner.playground.explanation_replies import move_json, step_json
from pyrunner.playground.work import Json, Work, reasons
from pyrunner.puzzles.pictures import board_of
from pyrunner.rules.reasons import Reason
from pyrunner.rules.reports import Typed
from pyrunner.rules.terms import Literal
from pyrunner.runner.calls import call
from pyrunner.solver import tasks
from pyrunner.tutor import phrases
from pyrunner.tutor.check import check_typed
from pyrunner.tutor.hint import advice_on, hint_from, hint_typed
from pyrunner.tutor.narrator import Narrator
from pyrunner.tutor.typed_answers import read_typed


def board(work: Work) -> Json:
    kind = work.puzzle._kind
    picture, is_redrawn = board_of(work.in_force, work.marked) if kind.file("picture.lp") else (None, False)
    return {
        "story": translated(work.puzzle.story),
        "picture": picture,
        "is_redrawn": is_redrawn,
        "mark": translated(kind.mark),
        "has_lists": bool(getattr(work.puzzle, "lists", None)),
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


def solved(work: Work) -> Json:
    return {"correct": check_typed(work.program, _typed(work, True), work.limits).correct}


def check(work: Work) -> Json:
    """What is left blank is still open, as with `check --so-far`."""
    puzzle, typed = work.in_force, _typed(work, False)
    with suppress(PuzzleError):  # It cannot be read as a whole answer yet.
        if (whole := check_typed(work.program, _typed(work, True), work.limits)).correct:
            # On a board, the givens and what follows are in plain sight.
            return {"correct": True, "filling": "" if work.typed is None else whole._filling}
    advice = advice_on(puzzle, work.program, typed, work.limits, wants_move=False)
    # The first wrong mark may take a long reason, while a later one is plain to see.
    if advice.wrong is not None and (clash := call(work.limits, tasks.clash, work.program, typed)):
        marks = tuple(typed.choices[index] for index in clash[0])
        if len(marks) > 1:
            return _clashing(work, marks, clash[1])
        typed = typed._replace(choices=marks)
        advice = advice_on(puzzle, work.program, typed, work.limits, wants_move=False)
    found = hint_from(advice, puzzle, typed)
    return {
        "correct": advice.is_whole,
        "text": found.mistake or gettext("No mistakes so far."),
        "broken": reasons(advice.broken),
        "wrong": [] if advice.wrong is None else list(map(str, typed.choices[advice.wrong].atoms)),
        "reason": move_json(puzzle, found._reason) if found.mistake and found._reason else None,
    }


def _clashing(work: Work, marks: Sequence[Literal], rule: Reason) -> Json:
    if work.typed is None:
        text = gettext("The red marks break this rule:")
    else:
        text = phrases.CANNOT_BE_RIGHT(choice=Narrator(work.in_force).state(marks))
    return {
        "correct": False,
        "text": text,
        "broken": reasons([rule]),
        "wrong": [str(atom) for each in marks for atom in each.atoms],
    }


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
