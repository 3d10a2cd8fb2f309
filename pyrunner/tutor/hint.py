"""The next move, for a learner who is stuck."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Unpack

from pyrunner.files.reading import File
from pyrunner.language.grammar import with_full_stop
from pyrunner.language.lines import paragraph
from pyrunner.limits import Limits
from pyrunner.puzzles.in_force import for_the_tutor, puzzle_in_force
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.options import Options, limited, limits_of, program_of
from pyrunner.results import Worded
from pyrunner.rules.clauses import clause
from pyrunner.rules.deductions import Advice, Settling
from pyrunner.rules.program import Program
from pyrunner.rules.reports import Typed
from pyrunner.rules.terms import Literal
from pyrunner.runner.calls import call
from pyrunner.solver import tasks
from pyrunner.tutor import phrases
from pyrunner.tutor.moves import Move, MoveWriter
from pyrunner.tutor.narrator import Narrator
from pyrunner.tutor.nudges import nudge_of
from pyrunner.tutor.steps import Step, condensed, conflict_text, outline
from pyrunner.tutor.typed_answers import as_typed, read_typed, with_typed


@dataclass(frozen=True)
class Hint(Worded):
    step: Step | None
    """None if nothing more is forced."""
    earlier: tuple[Step, ...] = ()
    """Any steps that it rests on, beyond what the learner has."""
    mistake: str | None = None
    """Says what cannot be right, if anything. The step then says why."""
    _is_whole: bool = field(default=False, repr=False)
    move: Move | None = None
    """What to write down next, and why."""
    nudge: str | None = None
    """Where to look, without the conclusion."""
    _reason: Move | None = field(default=None, repr=False)
    """The move. Where there is no move, the like for a mistake or for what is ruled out."""

    def __str__(self) -> str:
        return self.text()

    def text(self, full: bool = False, nudge: bool = False) -> str:
        """The move; with `nudge` only where to look; with `full` every step."""
        if self._is_whole:
            return phrases.WHOLE_ANSWER()
        lines = paragraph(self.mistake or "")
        if self.step is None:
            return "\n".join(lines) or phrases.NOTHING_FORCED()
        if nudge and self.nudge:
            lines += paragraph(self.nudge)
        elif full and self.step.conclusions:
            lines += outline([*self.earlier, self.step])
        else:
            lines += paragraph((self._reason or self.step).text)
            if self._reason and self._reason._hides_cases:
                lines.append(phrases.MORE_WITH_FULL())
        return "\n".join(lines)


@limited
def hint(puzzle: Puzzle | File, so_far: File | Sequence[str | int] = "", **options: Unpack[Options]) -> Hint:
    """The easiest next move from what the learner has, or their first choice that cannot be right."""
    puzzle, text, limits = as_puzzle(puzzle), as_typed(so_far), limits_of(options)
    program = program_of(puzzle, options)
    puzzle = puzzle_in_force(puzzle, program, limits)
    return hint_typed(puzzle, program, read_typed(puzzle, text, False), limits)


def hint_typed(puzzle: Puzzle, program: Program, typed: Typed, limits: Limits) -> Hint:
    return hint_from(advice_on(puzzle, program, typed, limits), puzzle, typed)


def advice_on(
    puzzle: Puzzle, program: Program, typed: Typed, limits: Limits, wants_move: bool = True
) -> Advice:
    if typed.objections:
        return Advice(broken=typed.objections)
    return call(
        limits,
        tasks.hint,
        for_the_tutor(puzzle, program, limits),
        typed,
        *with_typed(program, typed),
        wants_move,
    )


def hint_from(advice: Advice, puzzle: Puzzle, typed: Typed) -> Hint:
    broken, deductions = advice.broken, advice.deductions
    if advice.is_impossible:
        step = Step(conflict_text(broken, full=True), broken, (), ())
        return Hint(step if broken else None, mistake=phrases.PUZZLE_HAS_NO_ANSWER())
    if broken:
        return Hint(Step(broken[0].text, broken[:1], (), ()), mistake=phrases.TYPED_BREAKS_A_RULE())
    narrator, settling, mistake = Narrator(puzzle), advice.settling, None
    if advice.wrong is not None:
        others = set(typed.choices)
        is_alone = bool(settling) and all(others.isdisjoint(each.premises) for each in deductions)
        phrase = phrases.CANNOT_BE_RIGHT if is_alone or len(others) == 1 else phrases.CANNOT_GO_WITH_THE_REST
        mistake = phrase(choice=narrator.state([typed.choices[advice.wrong]]))
    if not settling:
        return Hint(None, mistake=mistake, _is_whole=advice.is_whole)
    *earlier, step = map(narrator.step, (*condensed(deductions[:-1]), deductions[-1]))
    move = MoveWriter(narrator).whole(
        settling, _headline(narrator, typed, settling) if advice.is_move else ""
    )
    if mistake and not (move.rules or step.premises):
        move = replace(move, text=_why_never(typed.choices[advice.wrong or 0], advice.plan_length))
    return Hint(
        step, tuple(earlier), mistake, False, move if advice.is_move else None, nudge_of(settling), move
    )


def _why_never(choice: Literal, plan_length: int) -> str:
    """For a choice that no rule instance speaks against."""
    if not choice.holds:
        return phrases.IS_GIVEN()
    numbers = (each.number or 0 for atom in choice.atoms for each in atom.arguments)
    if plan_length and any(each > plan_length for each in numbers):
        return phrases.PAST_THE_END(last=plan_length)
    return phrases.NOT_A_CHOICE()


def _headline(narrator: Narrator, typed: Typed, settling: Settling) -> str:
    """The move as it looks from where the learner is, if the rules have words for that."""
    atoms, holds = settling.deduction.conclusions[0]
    seen = typed.nearby.get(atoms[0]) if holds else None
    said = narrator.state.said(seen) if seen else None
    return with_full_stop(clause(said, opens=True)) if said else ""
