"""One step of a plan, put into words."""

import re
from collections.abc import Callable, Iterator

from pyrunner.language.english import listing, with_full_stop
from pyrunner.rules.deductions import Deduction, Option, Turn
from pyrunner.rules.terms import Atoms, Literal
from pyrunner.tutor import phrases
from pyrunner.tutor.literal_words import LiteralWords
from pyrunner.tutor.rule_words import as_few, joined


def turn_lines(state: LiteralWords, deduction: Deduction, turn: Turn) -> list[str]:
    """What is done, why, and how things then stand."""

    def said(atoms: Atoms, opens: bool = False) -> str:
        return state([Literal((each,), True) for each in atoms], opens) if atoms else phrases.NO_ACTION

    def choices(options: list[Option]) -> str:
        return listing((f'"{said(each.actions)}"' for each in options), "or")

    # The number of the step is said once: not by us if the action's words have it, and not by the state's.
    when = rf"(?:step|trip|time|move|turn) {turn.number}\b"
    if re.search(rf"\b{when}", said(turn.actions), re.IGNORECASE):
        done = with_full_stop(said(turn.actions, opens=True))
    else:
        done = phrases.STEP.format(number=turn.number, actions=said(turn.actions))
    now = phrases.NOW.format(state=re.sub(rf" (?:after|at) {when}", "", said(turn.state)))
    lines = [
        done,
        joined(*_others(turn, choices)),
        _anything_else(deduction, turn),
        now if turn.state else "",
    ]
    return list(filter(None, lines))


def _others(turn: Turn, choices: Callable[[list[Option]], str]) -> Iterator[str]:
    if turn.is_free:
        yield phrases.FREE_CHOICE.format(choices=choices([each for each in turn.others if each.can_finish]))
    stuck = [each for each in turn.others if not each.can_finish]
    for each in stuck:
        if each.repeats is not None:
            phrase = phrases.BACK_TO_STEP if each.repeats else phrases.BACK_TO_START
            yield phrase.format(choices=choices([each]), number=each.repeats)
    if dead_ends := [each for each in stuck if each.repeats is None]:
        yield phrases.DEAD_END.format(choices=choices(dead_ends), last=turn.last)


def _anything_else(deduction: Deduction, turn: Turn) -> str:
    if turn.is_free:
        return ""
    if not turn.is_all:
        return phrases.NO_OTHER_FINISHES.format(last=turn.last)
    phrase = phrases.ELSE_BREAKS_THESE if deduction.cited[1:] else phrases.ELSE_BREAKS_THIS
    return phrase.format(rules=as_few(deduction.cited)) if deduction.cited else ""
