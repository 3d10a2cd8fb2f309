"""The task that finds where a submission first goes wrong, on an answer that it misjudges."""

from collections.abc import Callable, Sequence

from pyrunner.rules.causes import Account, Culprit
from pyrunner.rules.program import Program
from pyrunner.rules.reasons import Reason
from pyrunner.rules.terms import Atoms, Literal
from pyrunner.runner.job import job
from pyrunner.solver.proof.judge import CHOICES
from pyrunner.solver.syntax.meaning import meaning_of
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.why.attempts import Attempts
from pyrunner.solver.why.world import signature_of

_MOST_ROOTS = 20


def culprit(
    submission: Program, reference: Program | None, answer: Atoms, due_breaks: Sequence[Reason]
) -> Culprit | None:
    """`due_breaks` is what the answer breaks in the reference. Only the submission's rules are ever cited."""
    job.phase("comparing")
    rules, right_rules = Rulebook(submission), Rulebook(reference) if reference else None
    alike = _constraints_alike(rules, right_rules)
    if due_breaks and not any(
        each.rule == CHOICES or f"{each.file}:{each.line}" in alike for each in due_breaks
    ):
        return None  # A constraint is missing or wrong, and no reason could point at it.
    ours, theirs = Attempts(rules), Attempts(right_rules) if right_rules else None
    stated = ours.whole(answer)
    own, due = ours.nearest(stated), theirs.nearest(theirs.whole(answer)) if theirs else None
    if not own:
        return None
    shared = theirs.catalogue.defined & ours.catalogue.defined if theirs else set()

    def is_disputed(atom: str) -> bool:
        return bool(due and signature_of(atom) in shared and due.world.holds(atom) != own.world.holds(atom))

    roots = own.differences(stated)
    if theirs and due and not roots:
        roots = own.differences(dict.fromkeys(own.shown, False) | dict.fromkeys(due.shown, True))
        # A helper of the same name need not mean the same, unless the constraint that reads it does.
        breaches = (
            side.breach(instance, attempt.world)
            for side, attempt in ((ours, own), (theirs, due))
            for instance in attempt.broken[:_MOST_ROOTS]
            if instance.constraint.place in alike
        )
        read = (atom for way in breaches if way for atom, _ in way.needs)
        roots = roots or [(atom, own.world.holds(atom)) for atom in dict.fromkeys(filter(is_disputed, read))]
    if not roots:
        impasse = ours.impasse(own.broken[0], own, own.agreed(stated)) if own.broken else None
        is_telling = impasse and any(
            impasse.account.table[each].by not in ("fact", "typed")
            and (is_disputed(atom := str(each.atoms[0])) or signature_of(atom) not in shared)
            for each in impasse.account.roots
        )
        return Culprit(impasse.account, impasse.use) if impasse and is_telling else None
    contested = {atom for atom, _ in roots}
    agreed = {atom: holds for atom, holds in stated.items() if str(atom) not in contested}
    first = _first(ours.account(roots[:_MOST_ROOTS], own, agreed), is_disputed)
    account = ours.account([(str(first.atoms[0]), first.holds)], own, agreed, is_a_failure=True)
    # Where two helpers differ in a fact, either may be right.
    is_harmless = account.table[first].by == "fact" and first.atoms[0] not in stated
    return None if is_harmless or account.table[first].by in ("choice", "not_chosen") else Culprit(account)


def _constraints_alike(one: Rulebook, other: Rulebook | None) -> set[str]:
    """The places, in both, of the constraints that both have."""
    ours, theirs = (
        {meaning_of(each.statement): each.place for each in rules.constraints} if rules else {}
        for rules in (one, other)
    )
    return {side[meaning] for meaning in ours.keys() & theirs.keys() for side in (ours, theirs)}


def _first(account: Account, is_disputed: Callable[[str], bool]) -> Literal:
    """A disputed literal that rests on no other, found by going down from the earliest root."""
    literal = next(each for each in account.table if each in account.roots)
    while deeper := [each for each in account.table[literal].needs if is_disputed(str(each.atoms[0]))]:
        literal = deeper[0]
    return literal
