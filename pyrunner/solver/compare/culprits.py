"""The task that finds where a submission first goes wrong, on an answer that it misjudges."""

from collections.abc import Callable

from pyrunner.rules.causes import Account, Culprit
from pyrunner.rules.program import Program
from pyrunner.rules.terms import Atoms, Literal, Term
from pyrunner.runner.job import job
from pyrunner.solver.ground.instances import Instance
from pyrunner.solver.syntax.meaning import meaning_of
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.why.attempts import Attempt, Attempts
from pyrunner.solver.why.world import Claim, signature_of

_MOST_ROOTS = 20


def culprit(submission: Program, reference: Program | None, answer: Atoms) -> Culprit | None:
    """Both make the answer's choices. Only the submission's rules are ever cited."""
    job.phase("comparing")
    ours = Attempts(Rulebook(submission))
    theirs = Attempts(Rulebook(reference)) if reference else None
    stated = ours.whole(answer)
    own, due = ours.nearest(stated), theirs.nearest(theirs.whole(answer)) if theirs else None
    if not own:
        return None
    shared = theirs.catalogue.derived & ours.catalogue.derived if theirs else set()

    def is_wrong(literal: Literal) -> bool:
        atom = str(literal.atoms[0])
        return bool(
            due
            and signature_of(atom) in shared
            and Term("_") not in literal.atoms[0].arguments
            and due.world.holds(atom) != literal.holds
        )

    roots = own.differences(stated) or _unlike(own, due)
    if not roots and own.broken and (impasse := ours.impasse(own.broken[0], own, own.agreed(stated))):
        wrong = list(filter(is_wrong, impasse.account.roots))
        # A helper of the same name need not mean the same, unless the constraint that reads it does.
        if not (wrong and theirs and _is_among(own.broken[0], theirs.rulebook)):
            derived = (
                each
                for each in impasse.account.roots
                if impasse.account.table[each].by not in ("fact", "typed")
            )
            is_doubtful = wrong or any(each.atoms[0].signature not in shared for each in derived)
            return Culprit(impasse.account, impasse.use) if is_doubtful else None
        roots = [(str(each.atoms[0]), each.holds) for each in wrong]
    if not roots:
        return None
    contested = {atom for atom, _ in roots}
    agreed = {atom: holds for atom, holds in stated.items() if str(atom) not in contested}
    first = _first(ours.account(roots[:_MOST_ROOTS], own, agreed), is_wrong)
    account = ours.account([(str(first.atoms[0]), first.holds)], own, agreed, is_a_failure=True)
    return None if account.table[first].by in ("choice", "not_chosen") else Culprit(account)


def _unlike(own: Attempt, due: Attempt | None) -> list[Claim]:
    """The shown atoms that the reference derives otherwise from the same choices."""
    if not due:
        return []
    return own.differences(dict.fromkeys(own.shown, False) | dict.fromkeys(due.shown, True))


def _is_among(instance: Instance, reference: Rulebook) -> bool:
    return meaning_of(instance.constraint.statement) in (
        meaning_of(each.statement) for each in reference.constraints
    )


def _first(account: Account, is_wrong: Callable[[Literal], bool]) -> Literal:
    """A wrong literal that rests on no wrong one, found by going down from the earliest root."""
    literal = next(each for each in account.table if each in account.roots)
    while deeper := next(filter(is_wrong, account.table[literal].needs), None):
        literal = deeper
    return literal
