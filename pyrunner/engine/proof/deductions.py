"""The task that explains a puzzle, from start to end."""

from collections.abc import Iterable, Sequence

from pyrunner.engine.ground.grounded import Grounded
from pyrunner.engine.job import Report, job
from pyrunner.engine.proof.prover import Inference, Known, Prover
from pyrunner.engine.proof.reasoner import Reasoner
from pyrunner.engine.search.finding import list_answers, optimise
from pyrunner.engine.search.preparing import ground, read_rules
from pyrunner.program.program import Program
from pyrunner.program.reasons import Reason
from pyrunner.program.reports import Deduction, Found, Patience


def explain(report: Report[Found | Deduction], program: Program, patience: Patience) -> tuple[Reason, ...]:
    """Report each deduction, and up to two answers. With no answer, return a minimal conflict."""
    grounded = ground(read_rules(program))
    cost = optimise(grounded)
    reasoner = reasoner_of(grounded, cost)
    prover, known = Prover(reasoner), Known()

    told: list[Deduction] = []

    def tell(steps: Iterable[Inference]) -> None:
        job.phase("explaining")
        for deduction in prover.deductions(steps):
            report(deduction)
            told.append(deduction)
            if patience.is_spent_by(told):
                return

    # The plain steps come before any search, so that a puzzle too hard to solve still gets them.
    tell(prover.propagate(known))
    list_answers(report, grounded, 2, cost)
    if (forced := forced_literals(reasoner, [])) is None:
        job.phase("looking for a conflict")
        return conflict(reasoner)
    while not patience.is_spent_by(told) and (
        impossible := [-literal for literal in forced if literal not in known]
    ):
        step = prover.smallest_refutation(known, impossible)
        if not (step and step.rules):
            step = prover.best_split(known, impossible)
        known[step.literal] = step
        tell([step])
        tell(() if patience.is_spent_by(told) else prover.propagate(known, [step.literal]))
    return ()


def reasoner_of(grounded: Grounded, cost: tuple[int, ...] | None) -> Reasoner:
    priorities = sorted(grounded.objective, reverse=True)
    return Reasoner(grounded.rulebook, dict(zip(priorities, cost or (), strict=False)))


def forced_literals(reasoner: Reasoner, given: Sequence[int]) -> list[int] | None:
    answer_atoms = range(1, reasoner.answer_count + 1)
    return reasoner.consequences(range(len(reasoner.broken)), given, answer_atoms, patient=True)


def conflict(reasoner: Reasoner) -> tuple[Reason, ...]:
    if reasoner.core([], []) is not None:
        return ()
    return tuple(map(reasoner.cited, reasoner.minimal(range(len(reasoner.broken)), [])[0]))
