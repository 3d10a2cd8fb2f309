"""The task that makes a new puzzle from a generator's rules."""

import re
from collections.abc import Callable, Collection, Sequence
from random import Random

import clingo

from pyrunner.errors import RulesError
from pyrunner.language.messages import gettext
from pyrunner.rules.boards import Board, NoBoardError
from pyrunner.rules.program import Program
from pyrunner.rules.reports import AnswerSet
from pyrunner.rules.terms import Atoms, Term, in_order
from pyrunner.runner.job import job
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.ground.solver import new_atom
from pyrunner.solver.search.least import least_value
from pyrunner.solver.syntax.rulebook import Rulebook

# A board, or a proof that a clue can be spared, is given up after this many conflicts.
_BOARD_CONFLICTS = 20_000
_PROOF_CONFLICTS = 5_000
_LONGEST_PLAN = 50


def make_board(generator: Program, program: Program, seed: int) -> Board | None:
    """None if this seed gave no board. A board may have several answers even with all its clues."""
    if not (facts := _random_board(generator, seed)):
        return None
    kept, offered = facts
    job.phase("leaving out clues")
    stated = "".join(f"{atom}.\n" for atom in kept)
    if program.least:
        whole = program._replace(facts=stated + "".join(f"{atom}.\n" for atom in offered))
        if (value := least_value(lambda _: None, whole, _LONGEST_PLAN)) is None:
            return None
        program = program.with_least(value)
    grounded = Grounded(Rulebook(program._replace(facts=stated)), offered=offered)
    if not (is_unique := _uniqueness_test(grounded)) or not is_unique(clues := set(offered)):
        return Board(kept, offered, (), is_unique=False)
    spare = []
    for clue in Random(seed).sample(offered, len(offered)):
        if is_unique(clues - {clue}):
            clues.remove(clue)
            spare.append(clue)
    return Board(kept, tuple(in_order(clues)), tuple(spare))


def _random_board(generator: Program, seed: int) -> tuple[Atoms, Atoms] | None:
    job.phase("grounding")
    grounded = Grounded(
        Rulebook(generator), [f"--seed={seed}", "--sign-def=rnd", "--rand-freq=0.05", "--opt-mode=ignore"]
    )
    job.phase("looking for a board")
    grounded.configure(solve_limit=_BOARD_CONFLICTS)
    found: list[AnswerSet] = []
    result = grounded.solve(on_model=lambda model: found.append(grounded.answer_set(model)))
    name, size = generator.sources[-1].name, dict(generator.constants).get("size")
    if result.unsatisfiable:
        raise NoBoardError(
            gettext(
                "{name} and the rules allow no board of size {size}. Try another --size.",
                name=name,
                size=size,
            )
            if size
            else gettext("{name} and the rules allow no board. Check their constraints.", name=name)
        )
    if not found:
        return None
    kept, offered = (
        in_order(atom.arguments[0] for atom in found[0].hidden if atom.name == wanted)
        for wanted in ("keep", "offer")
    )
    if not (kept or offered):
        raise RulesError(
            gettext(
                "{name} derives no keep(Fact) and no offer(Fact), so a puzzle would be empty. Add them.",
                name=name,
            ),
            name,
        )
    for fact in (*kept, *offered):
        if not re.fullmatch(r"-?_*[a-z][\w']*", fact.name):
            raise RulesError(
                gettext(
                    "{name} keeps or offers {fact}, which is not a fact. Write one such as clue(1, 2, 3).",
                    name=name,
                    fact=fact,
                ),
                name,
            )
    return tuple(kept), tuple(in_order(set(offered).difference(kept)))


def _uniqueness_test(grounded: Grounded) -> Callable[[Collection[Term]], bool] | None:
    """A test of whether some clues have just the answer that all of them have."""
    atoms = list(grounded.answer_atoms.values())
    answer: list[int] = []
    costs: list[list[int]] = []

    def keep(model: clingo.Model) -> None:
        costs.append(model.cost)
        answer[:] = [each if model.is_true(each) else -each for each in atoms]

    def best(assumptions: Sequence[int]) -> list[int] | None:
        costs.clear()
        grounded.configure(
            opt_mode="opt", models=0 if grounded.objective else 1, solve_limit=_PROOF_CONFLICTS
        )
        result = grounded.solve(assumptions, keep)
        return costs[-1] if costs and (result.exhausted or not grounded.objective) else None

    if best(grounded.with_only(grounded.offers)) is None:
        return None
    with grounded.control.backend() as backend:
        same = new_atom(backend)
        backend.add_rule([same], answer)

    def is_unique(clues: Collection[Term]) -> bool:
        given = grounded.with_only(clues)
        if (cost := best([*given, same])) is None:
            return False
        grounded.configure(opt_mode=",".join(["enum", *map(str, cost)]), models=1)
        return bool(grounded.solve([*given, -same]).unsatisfiable)

    return is_unique
