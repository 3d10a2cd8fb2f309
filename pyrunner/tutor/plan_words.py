"""One step of a plan, put into words."""

import re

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

    stuck = [each for each in turn.others if not each.can_finish]
    when = re.compile(
        rf"\b(?:(?:after|at|in|on) )?(?:step|trip|time|move|turn) {turn.number}\b", re.IGNORECASE
    )
    is_numbered = when.search(actions := said(turn.actions))
    lines = [
        with_full_stop(said(turn.actions, True))
        if is_numbered
        else phrases.STEP.format(number=turn.number, actions=actions)
    ]
    if turn.is_free:
        lines.append(phrases.FREE_CHOICE.format(choices=choices([e for e in turn.others if e.can_finish])))
    for each in stuck:
        if each.repeats is not None:
            phrase = phrases.BACK_TO_STEP if each.repeats else phrases.BACK_TO_START
            lines.append(phrase.format(choices=choices([each]), number=each.repeats))
    if dead_ends := [each for each in stuck if each.repeats is None]:
        lines.append(phrases.DEAD_END.format(choices=choices(dead_ends), last=turn.last))
    if not (turn.is_all or turn.is_free):
        lines.append(phrases.NO_OTHER_FINISHES.format(last=turn.last))
    elif deduction.cited and not turn.is_free:
        phrase = phrases.ELSE_BREAKS_THESE if deduction.cited[1:] else phrases.ELSE_BREAKS_THIS
        lines.append(phrase.format(rules=as_few(deduction.cited)))
    now = (
        phrases.NOW.format(state=re.sub(rf" (?=after|at){when.pattern}", "", said(turn.state)))
        if turn.state
        else ""
    )
    return [lines[0], *filter(None, [joined(*lines[1:-1]), *lines[1:][-1:], now])]
