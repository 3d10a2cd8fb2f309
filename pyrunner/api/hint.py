"""The next deduction, for a learner who is stuck."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Unpack

from pyrunner.api.common.condensing import condensed
from pyrunner.api.common.in_force import puzzle_in_force
from pyrunner.api.common.narrator import Narrator, rule_sentence
from pyrunner.api.common.options import Options, limited, limits_of, program_of
from pyrunner.api.common.steps import Step, outline, paragraph, steps_left_out
from pyrunner.api.common.typed_answers import as_typed, read_typed, with_typed
from pyrunner.api.load import as_puzzle
from pyrunner.base.files import File
from pyrunner.base.limits import Limits
from pyrunner.base.results import Result
from pyrunner.engine import tasks
from pyrunner.engine.process import call
from pyrunner.kinds.kind import Puzzle
from pyrunner.program.program import Program
from pyrunner.program.reports import Advice
from pyrunner.program.typed import Typed


@dataclass(frozen=True)
class Hint(Result):
    step: Step | None
    """None if nothing more is forced."""
    earlier: tuple[Step, ...] = ()
    """Any steps that it rests on, beyond what the learner has."""
    mistake: str | None = None
    """Says what cannot be right, if anything. The step then says why."""
    _is_whole: bool = field(default=False, repr=False)

    def __str__(self) -> str:
        return self.text()

    def text(self, full: bool = False) -> str:
        if self._is_whole:
            return "That is the whole answer, and it is correct."
        lines = paragraph(self.mistake or "")
        if self.step is None:
            return (
                "\n".join(lines)
                or "Nothing more is forced. Check your answer. If it is not complete yet, make any choice."
            )
        if self.earlier or (self.step.cases and (full or not steps_left_out(self.step))):
            lines += outline([*self.earlier, self.step], full)
        else:
            lines += paragraph(str(self.step))
        if steps_left_out(self.step) and not full:
            lines.append("Try to see why; --full shows each step.")
        return "\n".join(lines)


@limited
def hint(puzzle: Puzzle | File, so_far: File | Sequence[str | int] = "", **options: Unpack[Options]) -> Hint:
    """The easiest next deduction from what the learner has, or their first choice that cannot be right."""
    puzzle, text, limits = as_puzzle(puzzle), as_typed(so_far), limits_of(options)
    program = program_of(puzzle, options)
    puzzle = puzzle_in_force(puzzle, program, limits)
    return hint_typed(puzzle, program, read_typed(puzzle, text, False), limits)


def hint_typed(puzzle: Puzzle, program: Program, typed: Typed, limits: Limits) -> Hint:
    advice = Advice(broken=typed.objections)
    if not advice.broken:
        advice = call(limits, tasks.hint, program, typed, *with_typed(program, typed))
    broken, deductions = advice.broken, advice.deductions
    if advice.is_impossible:
        step = Step(" ".join(["These cannot all hold.", *map(rule_sentence, broken)]), broken, (), ())
        return Hint(step if broken else None, mistake="The puzzle has no answer.")
    if broken:
        return Hint(Step(broken[0].text, broken[:1], (), ()), mistake="What you have cannot be right.")
    if advice.is_whole:
        return Hint(None, _is_whole=True)
    narrator = Narrator(puzzle)
    steps = tuple(narrator.step(each) for each in (*condensed(deductions[:-1]), *deductions[-1:]))
    mistake = None
    if advice.wrong is not None:
        choice = narrator.state([typed.choices[advice.wrong]])
        mistake = f"It cannot be right that {choice}{', given your earlier choices' * bool(advice.wrong)}."
    return Hint(steps[-1] if steps else None, steps[:-1], mistake)
