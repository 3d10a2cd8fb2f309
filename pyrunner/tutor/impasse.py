"""With no answer: why the atoms are as they are that break one rule of the conflict."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from pyrunner.errors import LimitError, RulesError
from pyrunner.language.messages import Message
from pyrunner.limits import Limits
from pyrunner.puzzles.kind import Puzzle
from pyrunner.rules.causes import Impasse
from pyrunner.rules.program import Program
from pyrunner.rules.reasons import Reason
from pyrunner.runner.calls import call
from pyrunner.solver import tasks
from pyrunner.tutor import cause_phrases as phrases
from pyrunner.tutor.cause_tree import Tree
from pyrunner.tutor.cause_words import Branch
from pyrunner.tutor.causes import Cause, causes_of
from pyrunner.tutor.literal_words import LiteralWords


class WordedImpasse(NamedTuple):
    found: Impasse
    puzzle: Puzzle
    heading: Message

    @property
    def causes(self) -> tuple[Cause, ...]:
        return tuple(causes_of(self.found.account))

    def tree(self, full: bool) -> tuple[Tree, Branch]:
        tree = Tree(self.found.account, LiteralWords(self.puzzle).said, full)
        return tree, tree.words.breach(self.found.use, self.heading)

    def lines(self, full: bool) -> list[str]:
        tree, top = self.tree(full)
        return ["", *tree.text([top]), *(["", phrases.MORE_WITH_FULL()] if tree.is_folded else [])]


def impasse_of(
    puzzle: Puzzle, program: Program, conflict: Sequence[Reason], limits: Limits
) -> WordedImpasse | None:
    with suppress(LimitError, RulesError):  # The conflict stands without it.
        if found := call(limits, tasks.impasse, program._replace(quiet=True), conflict):
            is_always = len(conflict) == 1 and all(
                found.account.table[each].is_settled for each in found.account.roots
            )
            heading = phrases.ALWAYS_BROKEN if is_always else phrases.BROKEN_IN_AN_ATTEMPT
            return WordedImpasse(found, puzzle, heading if found.is_written else phrases.CONTRADICTION)
    return None
