"""Checking an answer that is not finished."""

from dataclasses import dataclass, field

from pyrunner.language.messages import numeral
from pyrunner.limits import Limits
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.pictures import sketch_of
from pyrunner.results import Result
from pyrunner.rules.program import Program
from pyrunner.rules.reasons import Reason
from pyrunner.rules.reports import Typed
from pyrunner.rules.terms import Term
from pyrunner.tutor import phrases


@dataclass(frozen=True)
class Progress(Result):
    correct: bool
    """Whether what is typed can still be completed."""
    left: int | None
    """How many places are open. None after a mistake."""
    broken: tuple[Reason, ...] = ()
    """The rule instances that show the mistake."""
    mistake: str | None = None
    _text: str = field(default="", repr=False, compare=False)

    def __str__(self) -> str:
        return self._text


def progress(puzzle: Puzzle, program: Program, typed: Typed, limits: Limits) -> Progress:
    from pyrunner.tutor.hint import advice_on, hint_from

    advice = advice_on(puzzle, program, typed, limits, wants_move=False)
    if advice.is_whole:
        return Progress(True, 0, _text=phrases.WHOLE_ANSWER())
    if (hint := hint_from(advice, puzzle, typed)).mistake:
        cited = (rule for step in (*hint.earlier, hint.step) if step for rule in step.rules)
        broken = advice.broken or tuple(dict.fromkeys(cited))
        return Progress(
            False, None, broken, hint.mistake, str(hint).removesuffix(phrases.MORE_WITH_FULL()).rstrip()
        )
    left = _open_places(puzzle, typed) or advice.unwritten
    return Progress(True, left, _text=phrases.NO_MISTAKES(left=numeral(left)))


def _open_places(puzzle: Puzzle, typed: Typed) -> int:
    """Those of its picture that have no mark, and could still get one."""
    places: dict[object, set[Term]] = {}
    for play in sketch_of(puzzle).plays if puzzle._kind.file("picture.lp") else ():
        places.setdefault((play.place, play.ends), set()).add(play.atom)
    marked, denied = (
        {atom for atoms, holds in typed.choices if holds == value for atom in atoms}
        for value in (True, False)
    )
    distinct = set(map(frozenset, places.values()))  # A letter may stand in several places.
    return sum(marked.isdisjoint(atoms) and not atoms <= denied.union(typed.obvious) for atoms in distinct)
