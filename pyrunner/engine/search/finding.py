"""The tasks that find and count answers."""

import time
from collections.abc import Callable, Sequence

import clingo

from pyrunner.engine.ground.solver import Grounded
from pyrunner.engine.job import job
from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.program.program import Atoms, Found, Program

_REPORT_SECONDS = 0.1
_SETTLING_ROUNDS = 1000
_BRIEFLY = 3000


def read_rules(program: Program) -> Rulebook:
    """Parse the rules, warn of likely mistakes in them, and move on to the grounding phase."""
    job.phase("reading the rules")
    rulebook = Rulebook(program)
    if _needs_warnings(program):
        from pyrunner.engine.lint import warn_before_grounding

        warn_before_grounding(rulebook)
    job.phase("grounding")
    return rulebook


def ground(rulebook: Rulebook, options: Sequence[str] = ()) -> Grounded:
    grounded = Grounded(rulebook, options)
    warn_after_grounding(grounded)
    return grounded


def warn_after_grounding(grounded: Grounded) -> None:
    if _needs_warnings(grounded.rulebook.program):
        from pyrunner.engine import lint

        lint.warn_after_grounding(grounded.rulebook, grounded)


def _needs_warnings(program: Program) -> bool:
    return not program.quiet and not all(source.released for source in program.sources)


def optimise(
    grounded: Grounded, on_better: Callable[[clingo.Model], None] | None = None
) -> tuple[int, ...] | None:
    """Find the best cost, and allow no worse from now on. It is () with no objective, None with no answer.

    Projection and optimisation in one search can lose the optimum, so this comes first.
    """
    if not grounded.objective:
        return ()
    job.phase("looking for the best answer")
    costs: list[tuple[int, ...]] = []

    def improve(model: clingo.Model) -> None:
        costs.append(tuple(model.cost))
        if on_better:
            on_better(model)

    grounded.configure(opt_mode="opt", models=0)
    grounded.solve(on_model=improve)
    if not costs:
        return None
    grounded.configure(opt_mode=",".join(["enum", *map(str, costs[-1])]))
    return costs[-1]


def find(program: Program, most: int, settle: bool, proposer: bytes | None) -> None:
    """Report up to `most` answers (0 for all); with `settle`, also what all the answers agree on."""
    grounded = ground(read_rules(program))
    if proposer and most and not grounded.objective:
        from pyrunner.engine.search.turns import search_by_turns

        search_by_turns(grounded, most, proposer)
    else:
        search(grounded, most)
    if settle and most != 1 and grounded.models_found() > 1:
        job.phase("finding what is certain")
        if (agreed := agreement(grounded, _SETTLING_ROUNDS)) is not None:
            job.report({atom: agreed.get(atom) for atom in grounded.answer_atoms})


def agreement(grounded: Grounded, rounds: int = 0) -> dict[str, bool] | None:
    """The atoms with one value in every answer, or None if that many answers did not settle it."""
    agreed: dict[str, bool] = {}
    atoms = grounded.answer_atoms

    def narrow(model: clingo.Model) -> None:
        nonlocal agreed
        if model.number == 1:
            agreed = {text: model.is_true(literal) for text, literal in atoms.items()}
        agreed = {text: value for text, value in agreed.items() if model.is_true(atoms[text]) == value}
        model.context.add_clause([-atoms[text] if value else atoms[text] for text, value in agreed.items()])

    # Random signs make each answer differ from the last in many atoms, not in one. The seed is fixed.
    solver = grounded.control.configuration.solver
    solver.sign_def = "rnd"  # type: ignore[union-attr]
    grounded.configure(models=rounds, project="no", enum_mode="record")
    return agreed if grounded.solve(on_model=narrow).exhausted else None


def search(grounded: Grounded, most: int) -> None:
    best: list[Atoms] = []

    def report_better(model: clingo.Model) -> None:
        best[:] = [grounded.atoms_of(model)]
        job.report(Found(tuple(best), tuple(model.cost), proven=False, replaces=True))

    if cost := optimise(grounded, report_better):
        job.report(Found(tuple(best), cost, replaces=True))
    if not (cost and most == 1):
        list_answers(grounded, most, cost)


def list_answers(grounded: Grounded, most: int, cost: tuple[int, ...] | None) -> None:
    """Report up to `most` answers, in place of any reported before. `cost` is what `optimise` gave."""
    if cost is None:
        job.report(Found((), last=True))
        return
    job.phase("solving")
    grounded.project()
    grounded.configure(models=most)
    batch: list[Atoms] = []
    due = 0.0

    def flush() -> None:
        nonlocal due
        if batch:
            job.report(Found(tuple(batch), cost, replaces=not due))
            batch.clear()
        due = time.monotonic() + _REPORT_SECONDS

    def collect(model: clingo.Model) -> None:
        batch.append(grounded.atoms_of(model))
        if most or time.monotonic() > due:
            flush()

    try:
        exhausted = grounded.solve(on_model=collect).exhausted
    finally:
        flush()
    job.report(Found((), cost, last=exhausted))


def count(program: Program, briefly: bool) -> bool:
    """Report the number of answers found, even if the deadline comes, and say whether that is all."""
    grounded = ground(read_rules(program))
    if optimise(grounded) is None:
        return True
    job.phase("counting")
    grounded.project()
    grounded.configure(models=_BRIEFLY if briefly else 0, solve_limit=_BRIEFLY if briefly else "umax")
    job.searching(grounded.control.interrupt)
    try:
        return grounded.solve().exhausted  # With no callback, clingo counts some thirty times faster.
    finally:
        job.report(grounded.models_found())
