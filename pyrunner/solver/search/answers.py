"""The tasks that find and count answers."""

import itertools
import time
from collections.abc import Callable

import clingo

from pyrunner.rules.program import Program
from pyrunner.rules.reports import Agreement, AnswerSet, Found
from pyrunner.rules.terms import Term
from pyrunner.runner.job import Report, job
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.search.linted_rules import ground, read_rules
from pyrunner.solver.search.probing import search_with_probing
from pyrunner.solver.search.turns import Helper, search_by_turns

_REPORT_SECONDS = 0.1
_SETTLING_ROUNDS = 1000
_BRIEFLY = 3000
_FIRST_TURN = 1000
_GROWTH = 4


def optimise(
    grounded: Grounded, on_better: Callable[[clingo.Model], None] | None = None, proposer: bytes | None = None
) -> tuple[int, ...] | None:
    """Find the best cost, and allow no worse from now on. It is () with no objective, None with no answer.

    Projection and optimisation in one search can lose the optimum, so this comes first.
    """
    if not grounded.objective:
        return ()
    job.phase("looking for the best answer")
    costs: list[tuple[int, ...]] = []

    def improve(model: clingo.Model) -> None:
        if not costs or tuple(model.cost) < costs[-1]:
            costs.append(tuple(model.cost))
            if on_better:
                on_better(model)

    # Branch and bound finds good answers early. Core-guided search often proves what it never would.
    solver = grounded.control.configuration.solver
    helper = Helper(grounded, proposer)
    for turn in itertools.count():
        is_by_cores = turn % 2 == 1
        solver.opt_strategy = "usc" if is_by_cores else "bb"  # type: ignore[union-attr]
        bound = costs[-1] if costs and not is_by_cores else ()
        conflicts = min(_FIRST_TURN * _GROWTH ** ((turn + 1) // 2), 2**31 - 1)
        grounded.configure(opt_mode=",".join(["opt", *map(str, bound)]), models=0, solve_limit=conflicts)
        if grounded.solve(on_model=improve).exhausted:
            break
        if not is_by_cores:
            grounded.configure(opt_mode="opt", models=1)
            helper.take_turn(improve)
    solver.opt_strategy = "bb"  # type: ignore[union-attr]
    grounded.configure(solve_limit="umax")
    if not costs:
        return None
    grounded.configure(opt_mode=",".join(["enum", *map(str, costs[-1])]))
    return costs[-1]


def find(
    report: Report[Found | Agreement], program: Program, most: int, settle: bool, proposer: bytes | None
) -> None:
    """Report up to `most` answers (0 for all); with `settle`, also what all the answers agree on."""
    rulebook = read_rules(program)
    if program.has_projection:
        # Answers from several searches are matched by what they show.
        program, proposer = program._replace(tuning=()), None
    if program.tuning and most:
        from pyrunner.solver.search.tuning import can_be_tuned, search_tuned

        if can_be_tuned(rulebook):
            search_tuned(report, rulebook, most)
            return
    # A grid has thousands of small counts. Rewriting each as plain rules takes longer than it saves.
    grounded = ground(rulebook, options=["--trans-ext=no"] if program.schema.in_cells else [])
    if proposer and most and not grounded.objective:
        search_by_turns(report, grounded, most, proposer)
        found = grounded.models_found()
    else:
        found = search(report, grounded, most, proposer)
    if settle and most != 1 and found > 1:
        job.phase("finding what is certain")
        if (agreed := agreement(grounded, _SETTLING_ROUNDS)) is not None:
            report({atom: agreed.get(atom) for atom in grounded.answer_atoms})


def agreement(grounded: Grounded, rounds: int = 0) -> dict[Term, bool] | None:
    """The atoms with one value in every answer, or None if that many answers did not settle it."""
    agreed: dict[Term, bool] = {}
    atoms = grounded.answer_atoms

    def narrow(model: clingo.Model) -> None:
        nonlocal agreed
        if model.number == 1:
            agreed = {atom: model.is_true(literal) for atom, literal in atoms.items()}
        agreed = {atom: value for atom, value in agreed.items() if model.is_true(atoms[atom]) == value}
        model.context.add_clause([-atoms[atom] if value else atoms[atom] for atom, value in agreed.items()])

    # Random signs make each answer differ from the last in many atoms, not in one. The seed is fixed.
    solver = grounded.control.configuration.solver
    solver.sign_def = "rnd"  # type: ignore[union-attr]
    grounded.configure(models=rounds, project="no", enum_mode="record")
    return agreed if grounded.solve(on_model=narrow).exhausted else None


def search(report: Report[Found], grounded: Grounded, most: int, proposer: bytes | None = None) -> int:
    best: list[AnswerSet] = []

    def report_better(model: clingo.Model) -> None:
        best[:] = [grounded.answer_set(model)]
        report(Found(tuple(best), tuple(model.cost), proven=False, replaces=True))

    if cost := optimise(grounded, report_better, proposer):
        report(Found(tuple(best), cost, replaces=True))
    return 1 if cost and most == 1 else list_answers(report, grounded, most, cost)


def list_answers(report: Report[Found], grounded: Grounded, most: int, cost: tuple[int, ...] | None) -> int:
    """Report up to `most` answers, in place of any before, and count them. `cost` is from `optimise`."""
    if cost is None:
        report(Found((), last=True))
        return 0
    job.phase("solving")
    grounded.project()
    grounded.configure(models=most)
    batch: list[AnswerSet] = []
    due, found = 0.0, 0

    def flush() -> None:
        nonlocal due
        if batch:
            report(Found(tuple(batch), cost, replaces=not due))
            batch.clear()
        due = time.monotonic() + _REPORT_SECONDS

    def collect(model: clingo.Model) -> None:
        nonlocal found
        found += 1
        batch.append(grounded.answer_set(model))
        if most or time.monotonic() > due:
            flush()

    try:
        with grounded.keeping_progress():
            if grounded.is_large and most in (1, 2) and not cost:
                exhausted = search_with_probing(grounded, most, collect)
            else:
                exhausted = grounded.solve(on_model=collect).exhausted
    finally:
        flush()
    report(Found((), cost, last=exhausted))
    return found


def count(report: Report[int], program: Program, briefly: bool, proposer: bytes | None) -> bool:
    """Report the number of answers found, even if the deadline comes, and say whether that is all."""
    grounded = ground(read_rules(program))
    if optimise(grounded, lambda _: report(1), proposer) is None:  # Where there is an answer, one is best.
        return True
    job.phase("counting")
    grounded.project()
    grounded.configure(models=_BRIEFLY if briefly else 0, solve_limit=_BRIEFLY if briefly else "umax")
    job.searching(grounded.control.interrupt)
    try:
        return grounded.solve().exhausted  # With no callback, clingo counts some thirty times faster.
    finally:
        report(grounded.models_found())
