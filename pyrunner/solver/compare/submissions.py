"""The tasks that compare a submission with the reference, on one puzzle at a time."""

import time
from collections.abc import Iterator, Sequence

import clingo

from pyrunner.language.messages import gettext
from pyrunner.rules.comparisons import Expected, Fault, Rejection
from pyrunner.rules.program import Program
from pyrunner.rules.terms import Atoms, in_order
from pyrunner.runner.job import Report, job
from pyrunner.solver.compare.differences import Side
from pyrunner.solver.compare.large_tests import counted, faults_by_search, identity_of
from pyrunner.solver.compare.rankings import cost_faults, ranked
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.lint import predicates
from pyrunner.solver.lint.inventory import Inventory
from pyrunner.solver.proof.judge import Judge, not_best
from pyrunner.solver.search.answers import optimise
from pyrunner.solver.syntax.rulebook import Rulebook

_REFERENCE_CONFLICTS = 100_000
_NEAREST_AMONG = 200


def expected(reference: Program, most: int) -> Expected:
    job.phase("reading the rules")
    side = Side(Rulebook(reference), most + 1, _REFERENCE_CONFLICTS)
    size = len(side.grounded.control.symbolic_atoms)
    listed = Expected.of(side.answers.keys(), side.cost or (), side.is_listed, size)
    total = None if side.is_listed else counted(side.grounded)
    return listed._replace(total=total, ranked=ranked(side.grounded) if side.cost else ())


def lacking(references: Sequence[Program]) -> list[str]:
    """What the reference reads, and none of the puzzles gives."""
    if references[0].facts and not Rulebook(references[0]).has_edits:
        return []
    causes = [{note.missing for note in predicates.check(Inventory(Rulebook(each)))} for each in references]
    return [
        gettext("nothing defines {predicate}", predicate=each)
        for each in sorted(set.intersection(*causes))
        if each
    ]


def try_on(report: Report[Fault], program: Program, right: Expected, reference: Program | None) -> None:
    """Each fault is reported as it is found. The reference is for answers that are too many to list."""
    job.start_meter()
    job.phase("grounding")
    for fault in faults(Grounded(Rulebook(program)), right, reference):
        report(fault)


def faults(grounded: Grounded, right: Expected, reference: Program | None = None) -> Iterator[Fault]:
    cost = optimise(grounded)
    if reference and not right.is_all:
        yield from faults_by_search(grounded, cost, right, reference)
    else:
        yield from _faults_by_list(grounded, cost, right)
    yield from cost_faults(grounded, cost, right) if cost is not None else ()


def _faults_by_list(grounded: Grounded, cost: tuple[int, ...] | None, right: Expected) -> Iterator[Fault]:
    job.phase("solving")
    literals, unseen = grounded.answer_atoms, dict.fromkeys(right.answers)
    bits = {atom: 1 << index for index, atom in enumerate(right.atoms)}
    weights = [(literal, bits.get(atom, 1 << len(bits))) for atom, literal in literals.items()]
    wrong: list[Atoms] = []

    def meet(model: clingo.Model) -> bool:
        started = time.process_time()
        if unseen.pop(sum(bit for literal, bit in weights if model.is_true(literal)), True):
            wrong.append(tuple(in_order(identity_of(grounded, model))))
        job.credit(started)
        return not wrong

    if cost is not None:
        grounded.project()
        grounded.configure(models=0)
        grounded.solve(on_model=meet)
        grounded.configure(models=1)
    yield from (Fault("too_many", each) for each in wrong)
    if right.is_one_enough and (wrong or len(unseen) < len(right.answers)):
        return
    for answer in unseen:
        if not (wrong and grounded.has_answer(frozenset(right.atoms_of(answer)))):
            yield Fault("too_few", right.atoms_of(answer))
            return


def rejection(program: Program, answer: Atoms, is_nearest_wanted: bool) -> Rejection:
    job.phase("comparing")
    judge, atoms = Judge(Rulebook(program)), frozenset(answer)
    broken = judge.of_answer(atoms).broken or (not_best(),)
    givens = in_order(
        atom for atom, each in judge.answer_atoms.items() if each == judge.true and atom not in atoms
    )
    is_told = any(each.line and (each.is_worded or is_nearest_wanted) for each in broken)
    answers = Side(judge.rulebook, _NEAREST_AMONG).answers if is_nearest_wanted and not is_told else ()
    nearest = min(answers, key=lambda other: len(atoms ^ other), default=None)
    return Rejection(
        broken,
        broken == (not_best(),),
        None if nearest is None else tuple(nearest),
        tuple(givens),
        () if is_told or givens else judge.clash(atoms),
    )


def accepts(program: Program, answer: Atoms) -> bool:
    """Whether it obeys the rules, best or not."""
    job.phase("comparing")
    grounded = Grounded(Rulebook(program), ["--opt-mode=ignore"])
    return bool(grounded.has_answer(frozenset(answer)))
