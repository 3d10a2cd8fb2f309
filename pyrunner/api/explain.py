"""Explanations and hints."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Unpack

from pyrunner.api.check import as_typed, with_typed
from pyrunner.api.common.condensing import condensed
from pyrunner.api.common.options import Options, as_puzzle, limits_of, program_of
from pyrunner.api.common.steps import Narrator, Step, outline, paragraph, rule_sentence, steps_left_out
from pyrunner.api.solve import Status, solution_of
from pyrunner.base.files import File
from pyrunner.base.results import Result
from pyrunner.base.text import counted, printable
from pyrunner.engine.process import run
from pyrunner.kinds.kind import Puzzle
from pyrunner.kinds.registry import kind_of
from pyrunner.program.program import Deduction, Found, Typed
from pyrunner.program.reasons import Reason, reasons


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
        kind = kind_of(self.puzzle)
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
                first, *rest = kind.brief(self.puzzle, answer)
                lines += [f"{title}: {first}", *(f"  {line}" for line in rest)]
            lines += paragraph(self.parting or "")
        else:
            first, *rest = kind.brief(self.puzzle, self.answers[0])
            lines += [f"That leaves one answer: {first}", *rest]
        if not full and (folded := sum(map(steps_left_out, self.steps))):
            lines += ["", f"This is an outline: --full shows the {counted(folded, 'step')} inside the cases."]
        return printable("\n".join(lines), keep="\n")


def _no_answer(conflict: tuple[Reason, ...]) -> str:
    if not conflict:
        return (
            "There is no answer, even with every constraint off. Look for a rule that denies itself, as in: a"
            " :- not a."
        )
    heading = (
        "This cannot hold:"
        if len(conflict) == 1
        else "These cannot all hold, though without any one the rest can:"
    )
    return "\n".join([f"There is no answer. {heading}", *(f"- {reason}" for reason in conflict)])


def explain(puzzle: Puzzle | File, **options: Unpack[Options]) -> Explanation:
    """The deductions that lead to the answer, or a minimal conflict if there is none."""
    puzzle = as_puzzle(puzzle)
    limits = limits_of(options)
    outcome = run("pyrunner.engine.proof.deductions:explain", program_of(puzzle, options), limits=limits)
    solution = solution_of(puzzle, outcome, first=False)
    narrator = Narrator(puzzle)
    steps = tuple(
        map(narrator.step, condensed(each for each in outcome.reports if isinstance(each, Deduction)))
    )
    steps = () if solution.status == "none" else steps
    parting = None
    if solution.status == "multiple":
        found = [atoms for each in outcome.reports if isinstance(each, Found) for atoms in each.answers][-2:]
        one, other = (
            found if kind_of(puzzle).answers(puzzle, found[:1])[0] == solution.answers[0] else found[::-1]
        )
        differing = [
            (atom, atom in one) for atom in dict.fromkeys((*one, *other)) if (atom in one) != (atom in other)
        ]
        differing = differing[:1] if len(differing) > 6 else differing
        opposite = [(atom, not holds) for atom, holds in differing]
        parting = (
            f"They part here: in the first, {narrator.state(differing)}; in the second,"
            f" {narrator.state(opposite)}."
        )
    conflict = reasons(outcome.value or ())
    return Explanation(
        puzzle, solution.status, steps, conflict, solution.answers, parting, not outcome.limit, outcome.limit
    )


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
                or "Nothing more is forced. Check what you have, or if it is not whole, choose freely."
            )
        if self.earlier or (self.step.cases and (full or not steps_left_out(self.step))):
            lines += outline([*self.earlier, self.step], full)
        else:
            lines += paragraph(str(self.step))
        if steps_left_out(self.step) and not full:
            lines.append("Try to see why; --full shows each step.")
        return "\n".join(lines)


def hint(puzzle: Puzzle | File, so_far: str | Sequence[str | int] = "", **options: Unpack[Options]) -> Hint:
    """The easiest next deduction from what the learner has, or their first choice that cannot be right."""
    puzzle = as_puzzle(puzzle)
    return hint_typed(puzzle, kind_of(puzzle).read_typed(puzzle, as_typed(so_far), is_whole=False), options)


def hint_typed(puzzle: Puzzle, typed: Typed, options: Options) -> Hint:
    limits = limits_of(options)
    program = program_of(puzzle, options)
    outcome = run(
        "pyrunner.engine.proof.deductions:hint", program, typed, *with_typed(program, typed), limits=limits
    )
    wrong, deductions, broken = outcome.finished()
    if outcome.reports:
        step = Step(
            "These cannot all hold. " * bool(broken) + " ".join(map(rule_sentence, broken)),
            reasons(broken),
            (),
            (),
        )
        return Hint(step if broken else None, mistake="The puzzle has no answer.")
    if broken:
        return Hint(
            Step(broken[0].text, reasons(broken[:1]), (), ()), mistake="What you have cannot be right."
        )
    if deductions is None:
        return Hint(None, _is_whole=True)
    narrator = Narrator(puzzle)
    steps = tuple(map(narrator.step, (*condensed(deductions[:-1]), *deductions[-1:])))
    mistake = None
    if wrong is not None:
        atoms, holds = typed.choices[wrong]
        mistake = (
            "It cannot be right that"
            f" {narrator.state([(' or '.join(atoms), holds)])}{', given your earlier choices' * bool(wrong)}."
        )
    return Hint(steps[-1] if steps else None, steps[:-1], mistake)
