"""Deductions, put into words."""

import re
from collections import Counter
from collections.abc import Sequence

from pyrunner.api.common.condensing import condensed
from pyrunner.api.common.steps import Case, Step, every_step
from pyrunner.base.text import counted, listing, printable, with_full_stop
from pyrunner.kinds.kind import Puzzle, wording_of
from pyrunner.program.reasons import Reason
from pyrunner.program.reports import Deduction
from pyrunner.program.terms import Literal

_MOST_LEANED_ON = 3
_MOST_RECALLED = 6


def rule_sentence(cited: Reason) -> str:
    if cited.is_worded:
        return with_full_stop(cited.text)
    return with_full_stop(f"The rule at {printable(cited.file)}:{cited.line} says {cited.text}")


class Narrator:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._wording = wording_of(puzzle)

    def state(self, literals: Sequence[Literal], opens: bool = False) -> str:
        return self._wording.state(self._puzzle, literals, opens)

    def step(self, deduction: Deduction) -> Step:
        cases: tuple[Case, ...] = ()
        if not deduction.refutation:
            text = self._direct(deduction) + " That is impossible." * (not deduction.conclusions)
        else:
            (conclusion,) = deduction.conclusions
            supposed, concluded = self.state([conclusion.opposite]), self.state(deduction.conclusions)
            first, *rest = condensed(deduction.refutation)
            refutation = [first._replace(supposed=conclusion.opposite), *rest]
            if deduction.is_by_cases:
                inner = tuple(self.step(each) for each in refutation)
                cases = (
                    Case(f"Suppose {supposed}.", str(conclusion.opposite), inner),
                    Case(f"Only the other case is left: {concluded}.", str(conclusion), ()),
                )
                text = f"Suppose {supposed}. {_summary(inner, refutation[-1].cited)} So {concluded}."
            else:
                *steps, last = (self._direct(each) for each in refutation)
                chain = " ".join([*steps, f"But {re.sub('^The ', 'the ', last)}"])
                text = f"Suppose {supposed}. {chain} That is impossible, so {concluded}."
        premises, conclusions = (
            tuple(map(str, each)) for each in (deduction.premises, deduction.conclusions)
        )
        return Step(text, deduction.cited, premises, conclusions, cases)

    def _direct(self, deduction: Deduction) -> str:
        if (
            len(deduction.cited) == 1
            and deduction.cited[0].is_released
            and self._wording.step
            and (words := self._wording.step(self._puzzle, deduction))
        ):
            return words
        told = deduction.premises_to_tell
        if deduction.conclusions and not deduction.cited and len(told) > _MOST_RECALLED:
            rest = self.state(deduction.conclusions)
            return f"By the definitions in the rules, it follows from the above that {rest}."
        parts = [with_full_stop(self.state(told, opens=True))] if told else []
        parts += map(rule_sentence, deduction.cited)
        if not (deduction.cited or deduction.conclusions):
            parts.append("The definitions in the rules do not allow that.")
        if deduction.conclusions:
            parts.append(
                f"{'So' if deduction.cited else 'By the definitions in the rules,'}"
                f" {self.state(deduction.conclusions)}."
            )
        return " ".join(parts)


def _summary(refutation: Sequence[Step], last: Sequence[Reason]) -> str:
    steps = list(every_step(refutation))
    splits = sum(bool(step.cases) for step in steps)
    uses = Counter(reason.rule for step in steps for reason in step.rules)
    leaning = listing(name for name, _ in uses.most_common(_MOST_LEANED_ON))
    size = counted(len(steps), "step") + f" and {counted(splits, 'more split')}" * bool(splits)
    effort = f"In {size}{f', mostly using {leaning}' * bool(leaning)},"
    if splits or len(last) != 1:
        return f"{effort} every way to continue from there breaks a rule."
    return f"{effort} that breaks a rule. {rule_sentence(last[0])}"
