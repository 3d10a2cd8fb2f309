"""Gathers the steps that only follow the rules' definitions, which are dull one at a time."""

from collections.abc import Iterable, Iterator, Sequence

from pyrunner.program.reports import Deduction


def condensed(deductions: Iterable[Deduction]) -> Iterator[Deduction]:
    """Such steps wait until another step needs them, or until the end, and are then told as one."""
    waiting: list[Deduction] = []
    for deduction in deductions:
        if deduction.conclusions and not (deduction.cited or deduction.refutation):
            waiting.append(deduction)
            continue
        needed = set(deduction.premises)
        due: list[Deduction] = []
        later: list[Deduction] = []
        for each in reversed(waiting):
            if deduction.conclusions and needed.isdisjoint(each.conclusions):
                later.append(each)
            else:
                due.append(each)
                needed.update(each.premises)
        waiting = later[::-1]
        yield from _as_one(due[::-1])
        yield deduction
    yield from _as_one(waiting)


def _as_one(deductions: Sequence[Deduction]) -> Iterator[Deduction]:
    if deductions:
        conclusions = dict.fromkeys(literal for each in deductions for literal in each.conclusions)
        premises = dict.fromkeys(
            literal for each in deductions for literal in each.premises if literal not in conclusions
        )
        yield Deduction(tuple(conclusions), (), tuple(premises))
