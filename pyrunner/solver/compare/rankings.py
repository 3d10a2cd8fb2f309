"""Whether two objectives put the answers in the same order. An offset or a scale does not matter."""

from collections.abc import Iterator, Set
from itertools import chain, permutations

import clingo
from clingo.ast import ASTType

from pyrunner.rules.comparisons import Expected, Fault
from pyrunner.rules.terms import Atoms, Term, in_order
from pyrunner.runner.job import job
from pyrunner.solver.compare.differences import Identity
from pyrunner.solver.compare.large_tests import CONFLICTS, identity_of, sampled
from pyrunner.solver.ground.grounded import Grounded

Cost = tuple[int, ...]

_MOST_RANKED = 60


def ranked(grounded: Grounded) -> tuple[tuple[Atoms, Cost], ...]:
    """A best answer and some others, each with its cost."""
    answers = dict.fromkeys(sampled(grounded, 1))
    first: list[Identity] = []
    grounded.configure(opt_mode="enum", models=_MOST_RANKED, solve_limit=CONFLICTS // 10)
    is_all = grounded.solve(on_model=lambda model: first.append(identity_of(grounded, model))).exhausted
    answers |= dict.fromkeys(first if is_all else chain(first[::4], sampled(grounded, _MOST_RANKED)))
    costs = ((tuple(in_order(each)), _least_cost(grounded, each)) for each in answers)
    return tuple((answer, cost) for answer, cost in costs if cost is not None)


def _least_cost(grounded: Grounded, answer: Set[Term]) -> Cost | None:
    """Hidden atoms may give one answer several costs. None if it is no answer, or the search was cut off."""
    costs: list[Cost] = []

    def keep(model: clingo.Model) -> bool:
        costs.append(tuple(model.cost))
        return bool(model.cost)

    grounded.configure(opt_mode="opt", project="no", models=0, solve_limit=CONFLICTS // 10)
    result = grounded.solve(grounded.just(answer), keep)
    return costs[-1] if costs and (result.exhausted or not costs[-1]) else None


def cost_faults(grounded: Grounded, cost: Cost, right: Expected) -> Iterator[Fault]:
    """`cost` is that of the submission's best answers."""
    # A priority that has no ground term is left out of a cost, and is then as good as 0.
    if not right.cost or [*filter(None, cost)] == [*filter(None, right.cost)]:
        return
    job.stop_meter()
    statements = (each for file in grounded.rulebook.files for each in file.statements)
    if not any(each.ast_type == ASTType.Minimize for each in statements):
        yield from [Fault("wrong_cost")] if len({each for _, each in right.ranked}) != 1 else []
        return
    own = ((answer, _least_cost(grounded, frozenset(answer)), wanted) for answer, wanted in right.ranked)
    known = [(answer, cost, wanted) for answer, cost, wanted in own if cost is not None]
    for (one, its_cost, its_due), (other, others_cost, others_due) in permutations(known, 2):
        is_too_good = its_cost <= others_cost and its_due > others_due
        if is_too_good or (its_cost < others_cost and its_due == others_due):
            yield Fault("wrong_cost", one, other, (its_cost, others_cost, its_due, others_due))
            return
