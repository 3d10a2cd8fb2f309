"""Deductions, put into words."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pyrunner.api.common.condensing import condensed
from pyrunner.base.results import Result
from pyrunner.base.text import counted, listing, printable
from pyrunner.kinds.kind import Puzzle
from pyrunner.kinds.registry import kind_of
from pyrunner.program.program import Cited, Deduction, Literal
from pyrunner.program.reasons import Reason, reasons

_SHORT_CASE = 4
_MOST_LEANED_ON = 3
_MOST_RECALLED = 6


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


def every_step(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        for case in step.cases:
            yield from every_step(case.steps)


def steps_left_out(step: Step) -> int:
    """How many steps inside its cases an outline leaves out. A short case is told in full."""
    inner = len(list(every_step([step]))) - 1
    return inner if inner > _SHORT_CASE else 0


def _literal(literal: Literal) -> str:
    return literal[0] if literal[1] else f"not {literal[0]}"


def _sentence(clause: str) -> str:
    """Only our own opening word gets a capital: a name or an atom is left as the user spelt it."""
    text = re.sub("^the route", "The route", clause)
    return text if text.endswith((".", "。", "!", "?")) else f"{text}."


def rule_sentence(cited: Cited) -> str:
    if cited.is_worded:
        return _sentence(cited.text)
    return _sentence(f"The rule at {printable(cited.file)}:{cited.line} says {cited.text}")


class Narrator:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._kind = kind_of(puzzle)

    def state(self, literals: Sequence[Literal]) -> str:
        return self._kind.state(self._puzzle, literals)

    def step(self, deduction: Deduction) -> Step:
        cases: tuple[Case, ...] = ()
        if not deduction.refutation:
            text = self._direct(deduction) + " That is impossible." * (not deduction.conclusions)
        else:
            ((atom, holds),) = deduction.conclusions
            supposed, concluded = self.state([(atom, not holds)]), self.state(deduction.conclusions)
            first, *rest = condensed(deduction.refutation)
            refutation = [replace(first, supposed=(atom, not holds)), *rest]
            if deduction.is_by_cases:
                inner = tuple(map(self.step, refutation))
                cases = (
                    Case(f"Suppose {supposed}.", _literal((atom, not holds)), inner),
                    Case(f"Only the other case is left: {concluded}.", _literal((atom, holds)), ()),
                )
                text = f"Suppose {supposed}. {_summary(inner, refutation[-1].cited)} So {concluded}."
            else:
                *steps, last = map(self._direct, refutation)
                chain = " ".join([*steps, f"But {re.sub('^The ', 'the ', last)}"])
                text = f"Suppose {supposed}. {chain} That is impossible, so {concluded}."
        premises, conclusions = (
            tuple(map(_literal, each)) for each in (deduction.premises, deduction.conclusions)
        )
        return Step(text, reasons(deduction.cited), premises, conclusions, cases)

    def _direct(self, deduction: Deduction) -> str:
        if (
            len(deduction.cited) == 1
            and deduction.cited[0].released
            and (words := self._kind.word_step(self._puzzle, deduction))
        ):
            return words
        told = deduction.premises_to_tell
        if deduction.conclusions and not deduction.cited and len(told) > _MOST_RECALLED:
            rest = self.state(deduction.conclusions)
            return f"By the definitions in the rules, it follows from the above that {rest}."
        parts = [_sentence(self.state(told))] if told else []
        parts += map(rule_sentence, deduction.cited)
        if not (deduction.cited or deduction.conclusions):
            parts.append("The definitions in the rules do not allow that.")
        if deduction.conclusions:
            parts.append(
                f"{'So' if deduction.cited else 'By the definitions in the rules,'}"
                f" {self.state(deduction.conclusions)}."
            )
        return " ".join(parts)


def _summary(refutation: Sequence[Step], last: Sequence[Cited]) -> str:
    steps = list(every_step(refutation))
    splits = sum(bool(step.cases) for step in steps)
    uses = Counter(reason.rule for step in steps for reason in step.rules)
    leaning = listing(name for name, _ in uses.most_common(_MOST_LEANED_ON))
    size = counted(len(steps), "step") + f" and {counted(splits, 'more split')}" * bool(splits)
    effort = f"In {size}{f', leaning most on {leaning}' * bool(leaning)},"
    if splits or len(last) != 1:
        return f"{effort} every way on from there breaks a rule."
    return f"{effort} that breaks a rule. {rule_sentence(last[0])}"


def outline(steps: Sequence[Step], full: bool, indent: str = "") -> Iterator[str]:
    for index, step in enumerate(steps, 1):
        label = f"{index}."
        if step.cases and (full or not steps_left_out(step)):
            refuted, left = step.cases
            yield from paragraph(refuted.text, f"{indent}{label} ")
            yield from outline(refuted.steps, full, indent + "    ")
            yield from paragraph(left.text, f"{indent}{' ' * len(label)} ")
        else:
            yield from paragraph(str(step), f"{indent}{label} ")


def paragraph(text: str, opening: str = "") -> list[str]:
    hanging = " " * len(opening)
    return textwrap.wrap(
        text,
        max(100, len(opening) + 50),
        initial_indent=opening,
        subsequent_indent=hanging,
        break_long_words=False,
        break_on_hyphens=False,
    )
