"""The task that finds a hint."""

from bisect import bisect
from collections.abc import Iterable

from pyrunner.rules.deductions import ONE_ANSWER, Advice, Settling
from pyrunner.rules.program import Program
from pyrunner.rules.reports import Found, Typed
from pyrunner.rules.terms import Term
from pyrunner.runner.job import job
from pyrunner.solver.proof.alternatives import given_literals, written_literals
from pyrunner.solver.proof.board import Plan
from pyrunner.solver.proof.circuit import Circuit
from pyrunner.solver.proof.deductions import (
    conflict,
    forced_by_answers,
    forced_literals,
    is_tuned,
    literals_in,
    reasoner_of,
)
from pyrunner.solver.proof.judge import Judge
from pyrunner.solver.proof.plans import Planner
from pyrunner.solver.proof.proof_reports import Teller
from pyrunner.solver.proof.prover import Prover
from pyrunner.solver.proof.reasoner import Reasoner
from pyrunner.solver.proof.strategy import Strategy
from pyrunner.solver.proof.typed_atoms import normal_form, refuse_unshown
from pyrunner.solver.search.answers import optimise
from pyrunner.solver.search.linted_rules import ground, read_rules
from pyrunner.solver.search.tuning import search_tuned
from pyrunner.solver.syntax.rulebook import Rulebook

# A learner is waiting, so a hint lists only the cases that this much work finds.
_ALLOWANCE = 80_000
_CONFLICTS_FOR_A_SECOND = 10_000


def hint(
    program: Program, typed: Typed, judged: Program | None, judge_name: str | None, wants_move: bool = True
) -> Advice:
    """`judged` is the program with any typed facts; `judge_name` judges them."""
    rulebook = read_rules(program)
    if judged and (
        broken := [
            each for each in Judge(Rulebook(judged), judge_name).under({}).broken if each.file == judge_name
        ]
    ):
        return Advice(broken=tuple(broken))
    grounded = ground(rulebook)
    reasoner = reasoner_of(grounded, cost := optimise(grounded))
    usable = {atom for atoms in reasoner.names for atom in atoms}
    refuse_unshown(reasoner, (normal_form(atom) for atoms, _ in typed.choices for atom in atoms), usable)
    given = [
        reasoner.any_of(tuple(map(normal_form, atoms))) * (1 if holds else -1)
        for atoms, holds in typed.choices
    ]
    job.phase("looking for a hint")
    if wants_move and (advice := _presuming_one_answer(rulebook, reasoner, typed, given)):
        return advice
    # Without its tuning, a puzzle may take far longer to rule out other answers than `solve` does.
    answer, is_unique = (
        forced_by_answers(lambda _: None, grounded, reasoner, cost)
        if program.tuning or _leans_on_one_answer(program)
        else (None, False)
    )
    only = answer if is_unique and all(abs(each) <= reasoner.answer_count for each in given) else None
    if (forced := _forced(reasoner, given, only)) is None:
        return _mistake(reasoner, typed, given, only)
    read = typed._replace(obvious=(*typed.obvious, *(reasoner.given_atoms() if typed.omits_givens else ())))
    if _is_whole(reasoner, read, given, forced):
        return Advice(is_whole=True)
    if not wants_move:
        return Advice(unwritten=_unwritten(reasoner, read, given))
    prover = Prover(reasoner, _ALLOWANCE)
    if planner := Planner(prover):
        turn = next(planner.turns(given), None)
        return Advice((turn,), Settling(turn), is_move=True) if turn else Advice(is_whole=True)
    return _next_move(prover, typed, given, forced, only)


def _presuming_one_answer(
    rulebook: Rulebook, reasoner: Reasoner, typed: Typed, given: list[int]
) -> Advice | None:
    """To rule out a second answer can take minutes. A technique that counts on there being none says so."""
    if not (_leans_on_one_answer(rulebook.program) and is_tuned(rulebook)):
        return None
    found: list[Found] = []
    search_tuned(found.append, rulebook, 2, _CONFLICTS_FOR_A_SECOND)
    answers = [literals_in(answer, reasoner) for each in found for answer in each.answers]
    if len(answers) != 1 or not set(answers[0]).issuperset(given):
        return None
    advice = _next_move(Prover(reasoner, 0), typed, given, answers[0], answers[0], may_search=False)
    return advice if advice.is_move else None


def _leans_on_one_answer(program: Program) -> bool:
    return any(ONE_ANSWER in each.text for each in program.techniques)


def _forced(reasoner: Reasoner, given: list[int], only: list[int] | None) -> list[int] | None:
    """`only` is the puzzle's one answer, if that is known."""
    if only is None:
        return forced_literals(reasoner, given)
    return only if set(only).issuperset(given) else None


def _unwritten(reasoner: Reasoner, typed: Typed, given: list[int]) -> int:
    """How much more a person would write down, to reach one answer from here."""
    written, found = written_literals(reasoner, Circuit(reasoner)), list[int]()
    done = {*map(abs, given), *_numbers(reasoner, typed.obvious), *given_literals(reasoner)}
    wanted = [reasoner.program_literal(each) for each in written if abs(each) not in done]
    reasoner.search(
        reasoner.rules, given, (), lambda model: found.extend(filter(model.is_true, wanted)), patient=True
    )
    return len(found)


def _is_whole(reasoner: Reasoner, typed: Typed, given: list[int], forced: list[int]) -> bool:
    answer_atoms = range(1, reasoner.answer_count + 1)
    if reasoner.rulebook.program.schema.shows is not None:
        named = {*typed.obvious, *(atom for atoms, _ in typed.choices for atom in atoms)}
        rest = [-atom for atom in answer_atoms if named.isdisjoint(reasoner.names[atom])]
        return typed.is_finished and reasoner.core(reasoner.rules, [*given, *rest]) is None
    # A plain program's answer has no end to reach, so it is whole once no atom that counts can be added.
    choices = reasoner.choices
    chosen = {reasoner.names[atom][0].name for atom in answer_atoms if reasoner.literals[atom] in choices}
    counting = chosen | {reasoner.names[abs(each)][0].name for each in given}
    obvious = {*_numbers(reasoner, typed.obvious), *given_literals(reasoner)}
    settled = {*given, *(each for each in forced if each < 0 or each in obvious)}
    return bool(given) and all(
        atom in settled or -atom in settled or (chosen and reasoner.names[atom][0].name not in counting)
        for atom in answer_atoms
    )


def _numbers(reasoner: Reasoner, atoms: Iterable[Term]) -> list[int]:
    return [reasoner.numbers[atom,] for atom in atoms if (atom,) in reasoner.numbers]


def _next_move(
    prover: Prover,
    typed: Typed,
    given: list[int],
    forced: list[int],
    only: list[int] | None,
    may_search: bool = True,
) -> Advice:
    reasoner = prover.reasoner
    obvious, nearby = set(_numbers(reasoner, typed.obvious)), _numbers(reasoner, typed.nearby)
    written, givens = written_literals(reasoner, prover.circuit), given_literals(reasoner)
    news = {each for each in forced if abs(each) not in obvious}.difference(given, givens)
    if way := next((each for each in nearby if each in news), None):
        strategy = Strategy(prover, {way}, given, givens, obvious)
        _rule_out(strategy, [each for each in nearby if -each in news])
        _rule_out(strategy, [-way] if way not in strategy.known.offers else [])
    else:
        strategy = Strategy(prover, news & written, given, givens, obvious)
    if is_nothing_to_write := not strategy.wanted:
        ruled_out = {each for each in news if not strategy.board.is_filled(each)}
        near = {each for each in ruled_out if abs(each) in nearby}
        strategy = Strategy(prover, near or ruled_out, given, givens, obvious)
    if only and strategy.techniques:
        strategy.techniques.trust(only)
    if not (plan := strategy.move(forced if may_search else None)):
        return Advice()
    return _advice(strategy, plan, written)._replace(is_move=not is_nothing_to_write)


def _rule_out(strategy: Strategy, ways: list[int]) -> None:
    for way in ways:
        if -way not in strategy.known and not strategy.known.offers:
            strategy.take([strategy.refute(way)])


def _mistake(reasoner: Reasoner, typed: Typed, given: list[int], only: list[int] | None) -> Advice:
    """The first choice that cannot be right, and why."""

    def is_wrong(count: int) -> bool:
        if only is None:
            return reasoner.core(reasoner.rules, given[:count]) is not None
        return not set(only).issuperset(given[:count])

    wrong = bisect(range(len(given)), False, key=is_wrong) - 1
    if wrong < 0 or not given:
        return Advice(broken=conflict(reasoner), is_impossible=True)
    sound = given[:wrong]
    if -given[wrong] in sound:
        return Advice(wrong=wrong)
    prover = Prover(reasoner, _ALLOWANCE)
    if (planner := Planner(prover)) and (turn := planner.mistake(sound, given[wrong])):
        return Advice((turn,), Settling(turn), wrong=wrong)
    # What was filled in later makes the reason shorter, if it is sure to be right. A route has an order.
    if not typed.nearby:
        sure = set(_forced(reasoner, sound, only) or ()) - {-given[wrong]}
        sound += [each for each in given[wrong:] if each in sure]
    givens = given_literals(reasoner) - {-given[wrong]}
    strategy = Strategy(prover, {-given[wrong]}, sound, givens)
    if not (plan := strategy.move(None)):
        _rule_out(strategy, [given[wrong]])
        plan = strategy.move(None)
    assert plan
    advice = _advice(strategy, plan, written_literals(reasoner, prover.circuit))
    return advice._replace(wrong=wrong, plan_length=planner.length)


def _advice(strategy: Strategy, plan: Plan, written: set[int]) -> Advice:
    teller = Teller(strategy, written)
    settling = teller.settling(plan)
    return Advice((*teller.deductions(plan.proof), settling.deduction), settling)
