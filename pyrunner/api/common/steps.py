"""The steps of an explanation, and their outline."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pyrunner.base.results import Result
from pyrunner.program.reasons import Reason

_SHORT_CASE = 4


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
