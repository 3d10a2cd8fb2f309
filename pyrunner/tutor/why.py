"""Why an atom is true, or is not."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Unpack

from pyrunner.errors import LimitError, PuzzleError
from pyrunner.files.reading import File
from pyrunner.language.characters import printable
from pyrunner.language.grammar import quoted
from pyrunner.language.messages import gettext
from pyrunner.limits import Limits
from pyrunner.puzzles.in_force import puzzle_in_force
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.options import Options, limited, limits_of, program_of
from pyrunner.results import Worded
from pyrunner.rules.causes import Demand, Holds, Reply
from pyrunner.rules.program import Program
from pyrunner.rules.reasons import Reason, first_of_each_rule
from pyrunner.rules.reports import Typed
from pyrunner.rules.terms import Term
from pyrunner.runner.calls import run
from pyrunner.solver import tasks
from pyrunner.tutor import cause_phrases as phrases
from pyrunner.tutor.cause_tree import Tree
from pyrunner.tutor.causes import Cause, causes_of
from pyrunner.tutor.literal_words import LiteralWords
from pyrunner.tutor.sentence_parser import known_sentences, read_literal
from pyrunner.tutor.steps import grouped
from pyrunner.tutor.typed_answers import as_typed, read_typed


@dataclass(frozen=True)
class Why(Worded):
    literal: str
    holds: Holds
    reason: Cause
    conflict: tuple[Reason, ...]
    """The constraints that keep the atom out of every answer."""
    forced_by: tuple[Reason, ...]
    """Those that put it into every answer."""
    broken: tuple[Reason, ...]
    """If there is no answer, what the attempt breaks that the reason is about."""
    limit: str | None
    _reply: Reply = field(repr=False, compare=False)
    _puzzle: Puzzle = field(repr=False, compare=False)
    _is_within: bool = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text()

    def text(self, full: bool = False) -> str:
        """With `full`, nothing is folded."""
        tree = self._tree(full)
        parts = [
            self._opening(),
            tree.text(),
            self._ending(full),
            [phrases.MORE_WITH_FULL()] if tree.is_folded else [],
        ]
        return "\n\n".join("\n".join(part) for part in parts if part)

    def _tree(self, full: bool) -> Tree:
        return Tree(self._reply.account, LiteralWords(self._puzzle).said, full)

    def _opening(self) -> list[str]:
        (root,) = self._reply.account.roots
        if self._reply.broken is not None:
            return [phrases.NO_ANSWER(), *(f"- {each}" for each in first_of_each_rule(self.broken, 3))]
        phrase = phrases.SOMETIMES_WITHIN if self._is_within else phrases.SOMETIMES
        value = phrases.TRUE() if root.holds else phrases.FALSE()
        return [printable(phrase(atom=root.atoms[0], value=value))] if self.holds == "sometimes" else []

    def _ending(self, full: bool) -> list[str]:
        account = self._reply.account
        (root,) = account.roots
        told = {
            "atom": printable(str(root.atoms[0])),
            "value": phrases.TRUE() if root.holds else phrases.FALSE(),
        }
        reasons = self.conflict or self.forced_by
        if reasons and not reasons[0].file:
            return [phrases.ONLY_IN_WORSE(**told)]
        if reasons:
            one, several = (
                (phrases.FORBIDDEN, phrases.FORBIDDEN_BY_SEVERAL)
                if self.conflict
                else (phrases.DEMANDED, phrases.DEMANDED_BY_SEVERAL)
            )
            heading = (several if reasons[1:] else one)(atom=self._reply.asked.atoms[0])
            return [printable(heading), *grouped(reasons, full)]
        if self.holds == "sometimes" or self._reply.broken is not None:
            return []
        has_choices = any(each.by in ("choice", "not_chosen") for each in account.table.values())
        always = phrases.ALWAYS_BY_CHOICES if has_choices else phrases.ALWAYS
        return [always(**told), *([phrases.DEMAND_NOT_FOUND()] if self.limit else [])]


@limited
def why(
    puzzle: Puzzle | File,
    literal: File | Term,
    within: File | Sequence[str | int] | None = None,
    **options: Unpack[Options],
) -> Why:
    """Why an atom, shown or not, is true or false. `within` is an answer, or a part of one."""
    puzzle, limits = as_puzzle(puzzle), limits_of(options)
    program = program_of(puzzle, options)
    puzzle = puzzle_in_force(puzzle, program, limits)
    typed = None if within is None else read_typed(puzzle, as_typed(within), False)
    return why_typed(
        puzzle, program, as_typed(str(literal) if isinstance(literal, Term) else literal), typed, limits
    )


def why_typed(puzzle: Puzzle, program: Program, literal: str, typed: Typed | None, limits: Limits) -> Why:
    if typed and typed.objections:
        raise PuzzleError(gettext("--in: that is not an answer. {text}", text=typed.objections[0].text))
    outcome = run(limits, tasks.why, program, read_literal(puzzle, literal), typed)
    if not (replies := [each for each in outcome.reports if isinstance(each, Reply)]):
        raise LimitError(outcome.limit or "")
    reply, demands = (
        replies[0],
        {each.literal.holds: each.reasons for each in outcome.reports if isinstance(each, Demand)},
    )
    root = reply.account.table[reply.account.roots[0]]
    if root.by == "no_rule" and not root.near and known_sentences(puzzle, literal):
        raise PuzzleError(
            gettext(
                "{literal} is the wording of the fact {atom}. There is no such fact, but that does not say"
                " what is so in the answer. Ask about an atom that a rule gives.",
                literal=quoted(literal),
                atom=printable(str(root.literal.atoms[0])),
            )
        )
    (cause,) = causes_of(reply.account)
    return Why(
        str(reply.asked),
        reply.holds,
        cause,
        demands.get(False, ()),
        demands.get(True, ()),
        reply.broken or (),
        outcome.limit,
        reply,
        puzzle,
        typed is not None,
    )
