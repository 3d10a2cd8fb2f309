"""Deductions, put into words."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pyrunner.engine.program import Deduction, Literal
from pyrunner.kinds import kind_of
from pyrunner.kinds.base import Puzzle
from pyrunner.results import Result
from pyrunner.text import counted
from pyrunner.tutor.reasons import Reason, reasons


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


def _literal(literal: Literal) -> str:
    return literal[0] if literal[1] else f"not {literal[0]}"


def _sentence(clause: str) -> str:
    """Only our own opening word gets a capital: a name or an atom is left as the user spelt it."""
    text = re.sub("^the route", "The route", clause)
    return text if text.endswith((".", "。", "!", "?")) else f"{text}."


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
            if deduction.is_by_cases:
                inner = tuple(map(self.step, deduction.refutation))
                cases = (
                    Case(f"Suppose {supposed}.", _literal((atom, not holds)), inner),
                    Case(f"Only the other case is left: {concluded}.", _literal((atom, holds)), ()),
                )
                text = f"Suppose {supposed}. {_summary(inner)} So {concluded}."
            else:
                *steps, last = map(self._direct, deduction.refutation)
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
        parts = [_sentence(self.state(deduction.premises))] if deduction.premises else []
        parts += [_sentence(cited.text) for cited in deduction.cited]
        if deduction.conclusions:
            parts.append(
                f"{'So' if deduction.cited else 'By the definitions in the rules,'}"
                f" {self.state(deduction.conclusions)}."
            )
        return " ".join(parts)


def _summary(refutation: Sequence[Step]) -> str:
    steps = list(every_step(refutation))
    splits = sum(bool(step.cases) for step in steps)
    last, size = refutation[-1].rules, counted(len(steps), "step")
    if splits or len(last) != 1:
        return f"Every way on from there breaks a rule ({size}, {counted(splits, 'more split')})."
    return f'In {size}, that runs into "{last[0].text.rstrip(".")}".'


def outline(steps: Sequence[Step], full: bool, indent: str = "") -> Iterator[str]:
    for index, step in enumerate(steps, 1):
        label = f"{index}."
        if full and step.cases:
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
