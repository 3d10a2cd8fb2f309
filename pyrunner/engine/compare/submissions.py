"""The tasks that compare a submission with the reference, on one puzzle at a time."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import clingo

from pyrunner.engine.compare.differences import Side, differences
from pyrunner.engine.ground.grounded import Grounded
from pyrunner.engine.job import Report, job
from pyrunner.engine.lint import predicates
from pyrunner.engine.lint.inventory import Inventory
from pyrunner.engine.proof.judge import NOT_BEST
from pyrunner.engine.search.finding import optimise
from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.program.program import Program
from pyrunner.program.reports import Expected, Fault, Rejection
from pyrunner.program.terms import Atoms, in_order

_REFERENCE_CONFLICTS = 100_000
_NEAREST_AMONG = 200


def expected(reference: Program, most: int) -> Expected:
    job.phase("reading the rules")
    side = Side(Rulebook(reference), most + 1, _REFERENCE_CONFLICTS)
    size = len(side.grounded.control.symbolic_atoms)
    return Expected.of(side.answers.keys(), side.cost or (), side.is_listed, size)


def lacking(references: Sequence[Program]) -> list[str]:
    """What the reference reads, and none of the puzzles gives."""
    causes = [
        {note.cause.partition(",")[0] for note in predicates.check(Inventory(Rulebook(each)))}
        for each in references
    ]
    return sorted(each for each in set.intersection(*causes) if each.startswith("nothing defines"))


def try_on(report: Report[Fault], program: Program, right: Expected, reference: Program | None) -> None:
    """Each fault is reported as it is found. The reference is for answers that are too many to list."""
    job.phase("reading the rules")
    rulebook = Rulebook(program)
    job.phase("grounding")
    for fault in faults_by_search(rulebook, reference) if reference else faults(Grounded(rulebook), right):
        report(fault)


def faults(grounded: Grounded, right: Expected) -> Iterator[Fault]:
    cost = optimise(grounded)
    job.phase("comparing")
    literals, unseen = grounded.answer_atoms, dict.fromkeys(right.answers)
    bits = {atom: 1 << index for index, atom in enumerate(right.atoms)}
    weights = [(literal, bits.get(atom, 1 << len(bits))) for atom, literal in literals.items()]
    wrong: list[Atoms] = []

    def meet(model: clingo.Model) -> bool:
        if unseen.pop(sum(bit for literal, bit in weights if model.is_true(literal)), True):
            wrong.append(
                tuple(in_order(atom for atom, literal in literals.items() if model.is_true(literal)))
            )
        return not wrong

    def accepts(answer: int) -> bool:
        assumptions = [literal if answer & bit else -literal for literal, bit in weights]
        return set(right.atoms_of(answer)) <= literals.keys() and bool(
            grounded.solve(assumptions).satisfiable
        )

    if cost is not None:
        yield from _cost_faults(cost, right.cost)
        grounded.project()
        grounded.configure(models=0)
        grounded.solve(on_model=meet)
        grounded.configure(models=1)
    yield from (Fault("too_many", each) for each in wrong)
    for answer in unseen:
        if not (wrong and accepts(answer)):
            yield Fault("too_few", right.atoms_of(answer))
            return


def _cost_faults(cost: tuple[int, ...], right: tuple[int, ...]) -> Iterator[Fault]:
    # A priority that has no ground term is left out of a cost, and is then as good as 0.
    is_same = cost == right if len(cost) == len(right) else [*filter(None, cost)] == [*filter(None, right)]
    if right and not is_same:
        yield Fault("wrong_cost", cost=cost)


@lru_cache(maxsize=16)
def _side(reference: Program) -> Side:
    return Side(Rulebook(reference))


def faults_by_search(rulebook: Rulebook, reference: Program) -> Iterator[Fault]:
    right, theirs = _side(reference), Side(rulebook)
    yield from _cost_faults(theirs.cost, right.cost or ()) if theirs.cost is not None else ()
    wanted = {"too_many", "too_few"}
    for admitted, missed in differences(theirs, right, examples=1, most=1):
        found = [Fault("too_many", each.shown) for each, _ in admitted.examples]
        for fault in found + [Fault("too_few", each.shown) for each, _ in missed.examples]:
            if fault.verdict in wanted:
                wanted.remove(fault.verdict)
                yield fault


def rejection(program: Program, answer: Atoms) -> Rejection:
    side, atoms = Side(Rulebook(program), _NEAREST_AMONG), frozenset(answer)
    nearest = min(side.answers, key=lambda other: len(atoms ^ other), default=None)
    broken = side.objections(atoms)
    return Rejection(broken, broken == (NOT_BEST,), None if nearest is None else tuple(nearest))
