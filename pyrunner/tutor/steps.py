"""The steps of an explanation, and their outline."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pyrunner.language.lines import paragraph
from pyrunner.language.messages import numeral
from pyrunner.results import Result
from pyrunner.rules.deductions import Deduction
from pyrunner.rules.reasons import Reason
from pyrunner.tutor import phrases

_MOST_INSTANCES = 5


@dataclass(frozen=True)
class Case(Result):
    text: str
    supposes: str
    steps: tuple["Step", ...]


@dataclass(frozen=True)
class Step(Result):
    """Its rules and premises force its conclusions. With no conclusions, they contradict each other."""

    text: str
    rules: tuple[Reason, ...]
    premises: tuple[str, ...]
    """Literals, such as `walked(3)` and `not liar("A")`."""
    conclusions: tuple[str, ...]
    cases: tuple[Case, ...] = ()

    def __str__(self) -> str:
        names = ", ".join(dict.fromkeys(reason.rule for reason in self.rules))
        return f"{self.text} [{names}]" if names else self.text

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in super().to_json().items() if value or key != "cases"}


def outline(steps: Sequence[Step], indent: str = "") -> Iterator[str]:
    """Every step, with those of a case set in."""
    for index, step in enumerate(steps, 1):
        label = f"{index}."
        if step.cases:
            refuted, left = step.cases
            yield from paragraph(refuted.text, f"{indent}{label} ")
            yield from outline(refuted.steps, indent + "    ")
            yield from paragraph(left.text, f"{indent}{' ' * len(label)} ")
        else:
            yield from paragraph(str(step), f"{indent}{label} ")


def conflict_text(conflict: Sequence[Reason], full: bool = False) -> str:
    heading = phrases.CONFLICT_OF_ONE if len(conflict) == 1 else phrases.CONFLICT
    return "\n".join([heading(), *grouped(conflict, full)])


def grouped(reasons: Iterable[Reason], full: bool = False) -> Iterator[str]:
    """A list with an item for each rule. Many instances of one rule stand under it."""
    by_rule: dict[tuple[str, int, str], list[Reason]] = {}
    for reason in reasons:
        by_rule.setdefault((reason.file, reason.line, reason.rule), []).append(reason)
    for (*_, name), group in by_rule.items():
        if len(group) <= (2 if group[0].is_worded else 1):
            yield from (f"- {each}" for each in group)
            continue
        heading = phrases.INSTANCES_OF if group[0].is_worded else phrases.INSTANCES_OF_CODE
        yield f"- {heading(count=numeral(len(group)), rule=name, code=group[0].code)}"
        shown = group if full or len(group) <= _MOST_INSTANCES else group[: _MOST_INSTANCES - 2]
        lines = [(each.quoted or each.text) if each.is_worded else each.case for each in shown]
        more = [phrases.MORE_INSTANCES(count=numeral(len(group) - len(lines)))] if group[len(lines) :] else []
        yield from (f"    {each}" for each in (*lines, *more))


def condensed(deductions: Iterable[Deduction]) -> Iterator[Deduction]:
    """Such steps wait until another step needs them, or until the end, and are then told as one."""
    waiting: list[Deduction] = []
    for deduction in deductions:
        if deduction.conclusions and not (
            deduction.rules or deduction.refutation or deduction.technique or deduction.turn
        ):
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
