"""The tasks that explain a puzzle from start to end, and that say how hard it is."""

from collections.abc import Sequence

from pyrunner.rules.deductions import Deduction, Settling
from pyrunner.rules.program import Program, Signature
from pyrunner.rules.reasons import Reason
from pyrunner.rules.reports import AnswerSet, Effort, Found
from pyrunner.runner.job import Report, job
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.proof.alternatives import given_literals, written_literals
from pyrunner.solver.proof.circuit import Circuit
from pyrunner.solver.proof.knowledge import CONTRADICTION, Knowledge
from pyrunner.solver.proof.plans import Planner
from pyrunner.solver.proof.proof_reports import Teller
from pyrunner.solver.proof.prover import Prover
from pyrunner.solver.proof.reasoner import Reasoner
from pyrunner.solver.proof.strategy import Strategy
from pyrunner.solver.search.answers import list_answers, optimise
from pyrunner.solver.search.linted_rules import ground, read_rules
from pyrunner.solver.search.tuning import can_be_tuned, search_tuned
from pyrunner.solver.syntax.rulebook import Rulebook

# The work that may go into listing the cases of searches, for --full.
_ALLOWANCE = 600_000


def explain(
    report: Report[Found | Deduction | Settling], program: Program, most_moves: float
) -> tuple[Reason, ...]:
    """Report each deduction and move, and up to two answers. With no answer, return a minimal conflict."""
    grounded = ground(read_rules(program))
    cost = optimise(grounded)
    reasoner = reasoner_of(grounded, cost)
    job.phase("explaining")
    strategy = _strategy(Prover(reasoner, _ALLOWANCE))
    teller, planner = Teller(strategy, strategy.wanted), Planner(strategy.prover)
    told, moves = set[int](), 0

    def tell_steps() -> None:
        news = [each for each in strategy.known.literals() if each not in told]
        for deduction in teller.deductions(filter(None, map(strategy.known.step, news))):
            report(deduction)
        told.update(news)

    def play_on(forced: Sequence[int] | None) -> None:
        nonlocal moves
        while moves <= most_moves and (plan := strategy.move(forced)):
            settling = teller.settling(plan)
            strategy.play(plan)
            tell_steps()
            report(settling)
            moves += 1

    if not planner:
        # These come before any search, so that a puzzle too hard to solve still gets them.
        tell_steps()
        play_on(None)
    found: list[AnswerSet] = []

    def keep(answers: Found) -> None:
        found.extend(answers.answers)
        report(answers)

    forced, is_unique = forced_by_answers(keep, grounded, reasoner, cost)
    if forced is None:
        job.phase("looking for a conflict")
        return conflict(reasoner)
    job.phase("explaining")
    if planner:
        for turn in planner.turns(answer=set(found[0].shown)):
            report(turn)
            report(Settling(turn))
        return ()
    if is_unique and strategy.techniques:
        strategy.techniques.trust(forced)
    play_on(forced)
    if moves <= most_moves:
        givens, wanted, strategy.wanted = given_literals(reasoner), strategy.wanted, set()
        while strategy.advance(forced):
            pass
        tell_steps()
        said = {*wanted, *givens, *strategy.board.literals}
        if rest := [each for each in forced if each > 0 and each not in said]:
            report(teller.closing(rest))
    return ()


def hardest_move(program: Program, most: Effort) -> Effort:
    """The effort of the hardest move. Past `most`, it does not say by how much."""
    grounded = ground(read_rules(program))
    cost = optimise(grounded)
    prover = Prover(reasoner_of(grounded, cost), 0)
    forced, is_unique = forced_by_answers(lambda _: None, grounded, prover.reasoner, cost)
    job.phase("explaining")
    if forced is not None and (planner := Planner(prover)):
        return max(each.effort for each in planner.turns())
    strategy, hardest = _strategy(prover), Effort.ONE_RULE
    for known in (None, forced or []):
        # It must take the moves that `explain` takes, even where easier ones come later in the order.
        while hardest <= most and (plan := strategy.move(known, Effort.CASE)):
            hardest = max(hardest, plan.effort)
            strategy.play(plan)
        if is_unique and strategy.techniques:
            strategy.techniques.trust(forced or [])
    return Effort.NESTED_CASES if strategy.has_moves_left(forced or []) else hardest


def _strategy(prover: Prover) -> Strategy:
    reasoner = prover.reasoner
    return Strategy(prover, written_literals(reasoner, prover.circuit), givens=given_literals(reasoner))


def reasoner_of(grounded: Grounded, cost: tuple[int, ...] | None) -> Reasoner:
    priorities, spoken_of = sorted(grounded.objective, reverse=True), set[Signature]()
    if techniques := grounded.rulebook.program.techniques:
        from pyrunner.solver.syntax.lemmas import lemmas_of

        spoken_of = lemmas_of(techniques).spoken_of
    return Reasoner(grounded.rulebook, dict(zip(priorities, cost or (), strict=False)), sorted(spoken_of))


def forced_by_answers(
    report: Report[Found], grounded: Grounded, reasoner: Reasoner, cost: tuple[int, ...] | None
) -> tuple[list[int] | None, bool]:
    """What holds in every answer, and whether there is just one. It reports up to two."""
    answers: list[AnswerSet] = []

    def keep(found: Found) -> None:
        answers.extend(found.answers)
        report(found)

    program = grounded.rulebook.program
    if is_tuned(grounded.rulebook):
        search_tuned(keep, grounded.rulebook, 2)
    else:
        list_answers(keep, grounded, 2, cost)
    if len(answers) != 1 or program.has_projection:
        return (forced_literals(reasoner, []) if answers else None), False
    return literals_in(answers[0], reasoner), True


def is_tuned(rulebook: Rulebook) -> bool:
    return bool(rulebook.program.tuning) and not rulebook.program.has_projection and can_be_tuned(rulebook)


def literals_in(answer: AnswerSet, reasoner: Reasoner) -> list[int]:
    shown, atoms = set(answer.shown), range(1, reasoner.answer_count + 1)
    return [each if reasoner.names[each][0] in shown else -each for each in atoms]


def forced_literals(reasoner: Reasoner, given: Sequence[int]) -> list[int] | None:
    return reasoner.consequences(reasoner.rules, given, range(1, reasoner.answer_count + 1), patient=True)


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
    return reasoner.rules
