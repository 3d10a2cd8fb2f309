"""The deductions that lead to a puzzle's answer."""

from dataclasses import dataclass, field
from typing import Any, Unpack

from pyrunner.api.common.condensing import condensed
from pyrunner.api.common.in_force import in_force_if_in_time
from pyrunner.api.common.narrator import Narrator
from pyrunner.api.common.options import Options, limited, limits_of, program_of
from pyrunner.api.common.steps import Step, outline, paragraph, steps_left_out
from pyrunner.api.load import as_puzzle
from pyrunner.api.solve import Status, solution_of
from pyrunner.base.files import File
from pyrunner.base.results import Result
from pyrunner.base.text import counted, printable
from pyrunner.engine import tasks
from pyrunner.engine.process import run
from pyrunner.kinds.kind import Puzzle, brief_of, read_answers, with_setting
from pyrunner.program.reasons import Reason
from pyrunner.program.reports import Deduction, Found, Patience
from pyrunner.program.terms import Literal


@dataclass(frozen=True)
class Explanation(Result):
    puzzle: Puzzle = field(repr=False, compare=False)
    status: Status
    steps: tuple[Step, ...]
    conflict: tuple[Reason, ...]
    answers: tuple[Any, ...]
    parting: str | None
    """With several answers, where the two shown differ."""
    complete: bool
    limit: str | None = None

    def __str__(self) -> str:
        return self.text()

    def text(self, full: bool = False) -> str:
        """An outline, or with `full` every step inside every case."""
        if self.status == "none":
            return (
                _no_answer(self.conflict)
                if self.complete
                else "There is no answer. The reason was not found in time."
            )
        lines = list(outline(self.steps, full))
        if self.status == "multiple":
            opening = (
                "These steps hold in all of them:" if self.steps else "Nothing is forced." * self.complete
            )
            lines = [f"There is more than one answer. {opening}".strip(), *[""] * bool(lines), *lines]
        lines += [""] * bool(lines)
        if not self.complete:
            lines.append(
                f"Incomplete: a limit ended the explanation after {counted(len(self.steps), 'step')}."
            )
        elif self.status == "multiple":
            for title, answer in zip(("One answer", "Another"), self.answers, strict=True):
                first, *rest = brief_of(self.puzzle, answer)
                lines += [f"{title}: {first}".rstrip(), *(f"  {line}" for line in rest)]
            lines += paragraph(self.parting or "")
        else:
            first, *rest = brief_of(self.puzzle, self.answers[0])
            lines += [f"That leaves one answer: {first}".rstrip(), *rest]
        if not full and (folded := sum(map(steps_left_out, self.steps))):
            lines += ["", f"This is an outline: --full shows the {counted(folded, 'step')} inside the cases."]
        return printable("\n".join(lines), keep="\n")


def _no_answer(conflict: tuple[Reason, ...]) -> str:
    if not conflict:
        return "There is no answer, even with every constraint off: the other rules contradict each other."
    heading = (
        "This cannot hold:"
        if len(conflict) == 1
        else "These cannot all hold, but if you remove any one of them, the rest can:"
    )
    return "\n".join([f"There is no answer. {heading}", *(f"- {reason}" for reason in conflict)])


@limited
def explain(puzzle: Puzzle | File, **options: Unpack[Options]) -> Explanation:
    """The deductions that lead to the answer, or a minimal conflict if there is none."""
    puzzle = as_puzzle(puzzle)
    return explain_up_to(Patience(), puzzle, options)


def explain_up_to(patience: Patience, puzzle: Puzzle, options: Options) -> Explanation:
    """When the patience is spent, the explanation is left incomplete."""
    limits, program = limits_of(options), program_of(puzzle, options)
    worded = in_force_if_in_time(puzzle, program, limits)
    puzzle = with_setting(puzzle, program, limits)
    outcome = run(limits, tasks.explain, program, patience)
    solution = solution_of(puzzle, outcome, first=False)
    narrator = Narrator(worded)
    deductions = [each for each in outcome.reports if isinstance(each, Deduction)]
    steps = tuple(narrator.step(each) for each in condensed(deductions))
    steps = () if solution.status == "none" else steps
    parting = None
    if solution.status == "multiple":
        found = [atoms for each in outcome.reports if isinstance(each, Found) for atoms in each.answers][-2:]
        is_in_order = read_answers(puzzle, found[:1])[0] == solution.answers[0]
        one, other = (each.shown for each in (found if is_in_order else found[::-1]))
        differing = [
            Literal((atom,), atom in one)
            for atom in dict.fromkeys((*one, *other))
            if (atom in one) != (atom in other)
        ]
        differing = differing[:1] if len(differing) > 6 else differing
        opposite = [each.opposite for each in differing]
        parting = (
            f"They differ here: in the first, {narrator.state(differing)}; in the second,"
            f" {narrator.state(opposite)}."
        )
    complete = not outcome.limit and (solution.status == "none" or not patience.is_spent_by(deductions))
    conflict = outcome.value or ()
    return Explanation(
        puzzle, solution.status, steps, conflict, solution.answers, parting, complete, outcome.limit
    )
