"""The deductions that lead to a puzzle's answer."""

import math
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Unpack

from pyrunner.files.reading import File
from pyrunner.language.characters import printable
from pyrunner.language.lines import paragraph
from pyrunner.puzzles.in_force import for_the_tutor, puzzle_in_force
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.options import Options, limited, limits_of, program_of
from pyrunner.results import Worded
from pyrunner.rules.deductions import LEVELS, Deduction, Settling
from pyrunner.rules.reasons import Reason
from pyrunner.rules.reports import Effort, Found
from pyrunner.rules.terms import Literal
from pyrunner.runner.calls import run
from pyrunner.solver import tasks
from pyrunner.solving.solve import Status, solution_of
from pyrunner.tutor import phrases
from pyrunner.tutor.moves import Move, MoveWriter
from pyrunner.tutor.narrator import Narrator
from pyrunner.tutor.steps import Step, condensed, conflict_text, outline

if TYPE_CHECKING:
    from pyrunner.tutor.causes import Cause
    from pyrunner.tutor.impasse import WordedImpasse


@dataclass(frozen=True)
class Explanation(Worded):
    puzzle: Puzzle = field(repr=False, compare=False)
    status: Status
    steps: tuple[Step, ...]
    conflict: tuple[Reason, ...]
    answers: tuple[Any, ...]
    parting: str | None
    """With several answers, where the two shown differ."""
    complete: bool
    limit: str | None = None
    moves: tuple[Move, ...] = ()
    causes: tuple["Cause", ...] = ()
    """With no answer, why the atoms are as they are that break one rule of the conflict."""
    difficulty: str | None = None
    """By its hardest move: easy, medium or hard."""
    _impasse: "WordedImpasse | None" = field(default=None, repr=False, compare=False)
    _plan: Any = field(default=None, repr=False, compare=False)
    """Of several answers, the plan that the moves follow."""

    def __str__(self) -> str:
        return self.text()

    def text(self, full: bool = False) -> str:
        """The moves, or with `full` every step inside every case."""
        if self.status == "none":
            if not self.complete:
                return phrases.NO_ANSWER_IN_TIME()
            if not self.conflict:
                return phrases.NO_ANSWER_AT_ALL()
            conflict = phrases.NO_ANSWER(reason=conflict_text(self.conflict, full))
            return "\n".join([conflict, *(self._impasse.lines(full) if self._impasse else ())])
        numbered = (
            line for index, move in enumerate(self.moves, 1) for line in paragraph(move.text, f"{index}. ")
        )
        lines = list(outline(self.steps) if full else numbered)
        if self.status == "multiple" and self._plan is None:
            lines = [phrases.SEVERAL_ANSWERS_SHARE(), "", *lines] if lines else [self._nothing_shared()]
        lines += ([""] if lines else []) + self._ending()
        if self.moves and self.difficulty:
            lines += ["", phrases.DIFFICULTY(level=phrases.LEVELS[self.difficulty]())]
        if not full and self.complete and self._hides_cases:
            lines += [phrases.MORE_WITH_FULL()]
        return printable("\n".join(lines), keep="\n")

    @property
    def _hides_cases(self) -> bool:
        return any(move._hides_cases for move in self.moves)

    def _nothing_shared(self) -> str:
        if not self.complete:
            return phrases.SEVERAL_ANSWERS()
        return phrases.SEVERAL_ANSWERS_NO_MOVE() if self.steps else phrases.SEVERAL_ANSWERS_NOTHING()

    def _ending(self) -> list[str]:
        if not self.complete:
            return [phrases.INCOMPLETE()]
        is_one = self.status != "multiple" or self._plan is not None
        lines = []
        if self._plan is not None:
            endings = [(phrases.PLAN_IS_DONE, self._plan)]
        else:
            openings = [phrases.ONLY_ANSWER] if is_one else [phrases.ONE_ANSWER, phrases.ANOTHER_ANSWER]
            endings = list(zip(openings, self.answers, strict=True))
        for phrase, answer in endings:
            first, *rest = self.puzzle._kind.brief(self.puzzle, answer)
            if first and rest and self.puzzle._kind.schema.shows is None:
                first, rest = "", [first, *rest]  # Such an answer has no headline.
            lines += [
                phrase(answer=first).rstrip(),
                *(line if is_one else f"  {line}" for line in rest),
            ]
        return lines if is_one else lines + paragraph(self.parting or "")


@limited
def explain(puzzle: Puzzle | File, **options: Unpack[Options]) -> Explanation:
    """The moves and steps that lead to the answer, or a minimal conflict if there is none."""
    puzzle = as_puzzle(puzzle)
    return explain_up_to(math.inf, puzzle, options)


def explain_up_to(most_moves: float, puzzle: Puzzle, options: Options) -> Explanation:
    """Past so many moves, the explanation is left incomplete."""
    limits, program = limits_of(options), program_of(puzzle, options)
    puzzle = puzzle_in_force(puzzle, program, limits)
    outcome = run(limits, tasks.explain, for_the_tutor(puzzle, program, limits), most_moves)
    solution = solution_of(puzzle, outcome, first=False)
    narrator = Narrator(puzzle)
    deductions = [each for each in outcome.reports if isinstance(each, Deduction)]
    steps = tuple(narrator.step(each) for each in condensed(deductions))
    settlings = [each for each in outcome.reports if isinstance(each, Settling)]
    writer = MoveWriter(narrator)
    moves = tuple(move for each in settlings for move in writer.moves(each))
    steps, moves = ((), ()) if solution.status == "none" else (steps, moves)
    parting, plan = None, None
    if solution.status == "multiple":
        found = [atoms for each in outcome.reports if isinstance(each, Found) for atoms in each.answers][-2:]
        first = puzzle._kind.answers(puzzle, found[:1])[0]
        is_in_order = first == solution.answers[0]
        plan = first if settlings and settlings[0].deduction.turn else None
        one, other = (each.shown for each in (found if is_in_order else found[::-1]))
        differing = [
            Literal((atom,), atom in one)
            for atom in dict.fromkeys((*one, *other))
            if (atom in one) != (atom in other)
        ]
        differing = differing[:1] if len(differing) > 6 else differing
        opposite = [each.opposite for each in differing]
        parting = phrases.THEY_DIFFER(first=narrator.state(differing), second=narrator.state(opposite))
    complete = not outcome.limit and (solution.status == "none" or len(settlings) <= most_moves)
    difficulty = None
    if complete and solution.status != "none":
        hardest = max((each.effort for each in settlings), default=Effort.ONE_RULE)
        difficulty = LEVELS[puzzle._kind.level_of(hardest)]
    conflict = outcome.value or ()
    impasse = None
    if conflict:
        from pyrunner.tutor.impasse import impasse_of

        impasse = impasse_of(puzzle, program, conflict, limits)
    causes = impasse.causes if impasse else ()
    return Explanation(
        puzzle,
        solution.status,
        steps,
        conflict,
        solution.answers,
        parting,
        complete,
        outcome.limit,
        moves,
        causes,
        difficulty,
        impasse,
        plan,
    )
