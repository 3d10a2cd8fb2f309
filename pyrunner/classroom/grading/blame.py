"""Which of a student's rules gives the first wrong atom, in the words of `why`."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from pyrunner.classroom.grading.attempts import Run
from pyrunner.errors import PyrunnerError
from pyrunner.language.characters import printable
from pyrunner.language.grammar import listing
from pyrunner.limits import Limits
from pyrunner.puzzles.kind import sentences_for
from pyrunner.rules.causes import Account
from pyrunner.rules.reasons import Reason
from pyrunner.rules.terms import Atoms
from pyrunner.runner.calls import call
from pyrunner.solver import tasks
from pyrunner.tutor import cause_phrases as phrases
from pyrunner.tutor.cause_tree import Tree

_MOST_LINES = 12


class Blame(NamedTuple):
    heading: str
    lines: list[str]
    is_of_a_definition: bool


def blame_for(answer: Atoms, due_breaks: Sequence[Reason], run: Run, limits: Limits) -> Blame | None:
    """`due_breaks` is what the answer breaks in the reference."""
    culprit = None
    with suppress(PyrunnerError):
        culprit = call(
            limits, tasks.culprit, run.program._replace(quiet=True), run.trial.reference, answer, due_breaks
        )
    if not culprit:
        return None
    account = culprit.account
    tree = Tree(account, sentences_for(run.trial.puzzle).said, most_lines=_MOST_LINES)
    notes = [line for note in tree.notes() for line in note.split("\n")]
    if culprit.breach:
        top, *lines = tree.lines([tree.words.breach(culprit.breach, phrases.BROKEN)])
        return Blame(str(top), [*(str(each)[2:] for each in lines), *notes], False)
    return Blame(printable(_heading(account)), [*map(str, tree.lines()), *notes], True)


def _heading(account: Account) -> str:
    (root,) = account.roots
    uses = account.table[root].uses
    places = listing(dict.fromkeys(each.instance.place for each in uses if each.instance.file), most=4)
    if root.holds:
        return phrases.WRONGLY_DERIVED(atom=root.atoms[0], places=places)
    return (phrases.WRONGLY_LACKING if places else phrases.NEVER_GIVEN)(atom=root.atoms[0], places=places)
