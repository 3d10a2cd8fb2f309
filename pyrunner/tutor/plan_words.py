"""One step of a plan, put into words."""

import re
from collections.abc import Callable, Iterator
from functools import reduce

from pyrunner.language.grammar import in_quotes, joined, listing, with_full_stop
from pyrunner.rules.deductions import Deduction, Option, Trail, Turn
from pyrunner.rules.terms import Atoms, Literal
from pyrunner.tutor import phrases
from pyrunner.tutor.literal_words import LiteralWords
from pyrunner.tutor.rule_words import as_few


def turn_lines(state: LiteralWords, deduction: Deduction, turn: Turn) -> list[str]:
    """What is done, why, and how things then stand."""

    def said(atoms: Atoms, opens: bool = False) -> str:
        return state([Literal((each,), True) for each in atoms], opens) if atoms else phrases.NO_ACTION()

    def choices(options: list[Option]) -> str:
        return listing((in_quotes(said(each.actions)) for each in options), "or")

    # The number of the step is said once: not by us if the action's words have it, and not by the state's.
    number = turn.number - turn.is_a_mistake
    when = rf"(?:step|trip|time|move|turn) {number}\b"
    counted = rf"(?<![0-9]){number}(?:回目|手目)"
    timeless = re.sub(rf" (?:after|at) {when}|{counted}の(?:あと|後)[には、]*", "", said(turn.state))
    now = (phrases.BEFORE if turn.is_a_mistake else phrases.NOW)(state=timeless) if turn.state else ""
    rejected = [
        joined(*_others(turn, choices)),
        *(_trail(state, turn, choices([each]), each.trail) for each in turn.others if each.trail),
    ]
    if turn.is_a_mistake:
        broken = phrases.WOULD_BREAK(rules=as_few(deduction.cited)) if deduction.cited else ""
        return [joined(now, *rejected, broken)]
    if re.search(rf"\b{when}|{counted}", said(turn.actions), re.IGNORECASE):
        done = with_full_stop(said(turn.actions, opens=True))
    else:
        done = phrases.STEP(number=turn.number, actions=said(turn.actions))
    return list(filter(None, [done, *rejected, _anything_else(deduction, turn), now]))


def _others(turn: Turn, choices: Callable[[list[Option]], str]) -> Iterator[str]:
    if turn.is_free:
        yield phrases.FREE_CHOICE(choices=choices([each for each in turn.others if each.can_finish]))
    stuck = [each for each in turn.others if not each.can_finish]
    for each in stuck:
        if each.repeats is not None:
            phrase = phrases.BACK_TO_STEP if each.repeats else phrases.BACK_TO_START
            yield phrase(choices=choices([each]), number=each.repeats)
    if dead_ends := [each for each in stuck if each.repeats is None and not each.trail]:
        yield phrases.DEAD_END(choices=choices(dead_ends), last=turn.last)


def _trail(words: LiteralWords, turn: Turn, choices: str, trail: Trail) -> str:
    def row(values: Atoms) -> str:
        return f"({', '.join(map(words.value, values))})"

    if turn.number + 1 == turn.last and trail.met_at is None:
        return phrases.ONE_STEP_LEFT(choices=choices)
    (first,), *later = trail.states
    layers = [
        phrases.LAYER(number=number, states=listing(map(row, states), "or"))
        for number, states in enumerate(later, turn.number + 1)
        if states
    ]
    if trail.met_at is not None:
        ending = phrases.MET_BEFORE(number=trail.met_at)
    elif trail.states[-1]:
        ending = phrases.TOO_SLOW(last=turn.last)
    else:
        ending = phrases.NOTHING_NEW(number=turn.number + len(later))
    return joined(
        phrases.LEAVES(choices=choices, places=row(trail.places), state=row(first)),
        phrases.LEADS_ON(
            layers=reduce(lambda first, second: phrases.NEXT_LAYER(first=first, second=second), layers)
        )
        if layers
        else "",
        ending,
    )


def _anything_else(deduction: Deduction, turn: Turn) -> str:
    if turn.is_free:
        return ""
    if not turn.is_all:
        return phrases.NO_OTHER_FINISHES(last=turn.last)
    phrase = phrases.ELSE_BREAKS_THESE if deduction.cited[1:] else phrases.ELSE_BREAKS_THIS
    return phrase(rules=as_few(deduction.cited)) if deduction.cited else ""
