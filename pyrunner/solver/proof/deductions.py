"""The tasks that explain a puzzle from start to end, and that say how hard it is."""

from collections.abc import Sequence

from pyrunner.rules.program import Program
from pyrunner.rules.reasons import Reason
from pyrunner.rules.reports import Deduction, Effort, Found, Settling
from pyrunner.runner.job import Report, job
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.proof.alternatives import given_literals, written_literals
from pyrunner.solver.proof.circuit import Circuit
from pyrunner.solver.proof.knowledge import CONTRADICTION, Inference, Knowledge
from pyrunner.solver.proof.proof_reports import Teller
from pyrunner.solver.proof.prover import Prover
from pyrunner.solver.proof.reasoner import Reasoner
from pyrunner.solver.proof.strategy import Plan, Strategy
from pyrunner.solver.search.answers import list_answers, optimise
from pyrunner.solver.search.linted_rules import ground, read_rules


def explain(
    report: Report[Found | Deduction | Settling], program: Program, most_moves: float
) -> tuple[Reason, ...]:
    """Report each deduction and move, and up to two answers. With no answer, return a minimal conflict."""
    grounded = ground(read_rules(program))
    cost = optimise(grounded)
    reasoner = reasoner_of(grounded, cost)
    job.phase("explaining")
    strategy = _strategy(reasoner)
    known, teller = strategy.known, Teller(strategy, strategy.wanted)
    told = moves = 0

    def tell_steps() -> None:
        nonlocal told
        for deduction in teller.deductions(filter(None, map(known.step, list(known.literals(told))))):
            report(deduction)
        told = len(known.causes)

    def play(plan: Plan) -> None:
        nonlocal moves
        settling = teller.settling(plan)
        strategy.play(plan)
        tell_steps()
        report(settling)
        moves += 1

    # The plain moves come before any search, so that a puzzle too hard to solve still gets them.
    tell_steps()
    while moves <= most_moves and (plan := strategy.plain_move()):
        play(plan)
    list_answers(report, grounded, 2, cost)
    if (forced := forced_literals(reasoner, [])) is None:
        job.phase("looking for a conflict")
        return conflict(reasoner)
    job.phase("explaining")
    while moves <= most_moves and (plan := strategy.move(forced)):
        play(plan)
    if moves <= most_moves:
        givens, wanted, strategy.wanted = given_literals(reasoner), strategy.wanted, set()
        while strategy.advance(known, forced):
            tell_steps()
        if rest := [each for each in forced if each > 0 and each not in wanted and each not in givens]:
            report(teller.settling(strategy.plan([Inference(each, (), rest) for each in rest], known)))
    return ()


def hardest_move(program: Program, most: Effort) -> Effort:
    """The effort of the hardest move. Past `most`, it does not say by how much."""
    grounded = ground(read_rules(program))
    reasoner = reasoner_of(grounded, optimise(grounded))
    job.phase("explaining")
    strategy, forced, hardest = _strategy(reasoner), forced_literals(reasoner, []) or [], Effort.ONE_RULE
    while plan := strategy.move(forced, most):
        hardest = max(hardest, plan.effort)
        strategy.play(plan)
    return Effort.NESTED_CASES if strategy.has_moves_left(forced) else hardest


def _strategy(reasoner: Reasoner) -> Strategy:
    prover = Prover(reasoner)
    return Strategy(prover, written_literals(reasoner, prover.circuit), givens=given_literals(reasoner))


def reasoner_of(grounded: Grounded, cost: tuple[int, ...] | None) -> Reasoner:
    priorities = sorted(grounded.objective, reverse=True)
    return Reasoner(grounded.rulebook, dict(zip(priorities, cost or (), strict=False)))


def forced_literals(reasoner: Reasoner, given: Sequence[int]) -> list[int] | None:
    answer_atoms = range(1, reasoner.answer_count + 1)
    return reasoner.consequences(range(len(reasoner.broken)), given, answer_atoms, patient=True)


def conflict(reasoner: Reasoner) -> tuple[Reason, ...]:
    if reasoner.core([], []) is not None:
        return ()
    return tuple(map(reasoner.cited, reasoner.minimal(_suspects(reasoner), [])[0]))


def _suspects(reasoner: Reasoner) -> Sequence[int]:
    """A minimal conflict can still be huge, so one that needs no search is preferred."""
    circuit = Circuit(reasoner)
    if alone := [each.rule for each in circuit.inequalities if each.spare < 0 and each.rule is not None]:
        return alone[:1]
    if CONTRADICTION in (known := Knowledge(circuit).follow()):
        return sorted({rule for step in known.support([CONTRADICTION])[0] for rule in step.rules})
    return range(len(reasoner.broken))
