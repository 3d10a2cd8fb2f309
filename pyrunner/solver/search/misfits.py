"""The tasks that tell a mistyped grid from a puzzle that merely has no answer."""

from collections.abc import Mapping

import clingo

from pyrunner.rules.boards import Fit, Misfit
from pyrunner.rules.program import Program
from pyrunner.rules.reasons import Reason
from pyrunner.rules.terms import Atoms, Term
from pyrunner.runner.job import job
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.ground.instances import Breakable
from pyrunner.solver.syntax.rulebook import Rulebook

_CONFLICTS = 2000


def misfit(program: Program, bare: Program, clues: Atoms, middle: Atoms, doubtful: Atoms) -> Misfit | None:
    """`bare` lacks the `clues`, each of which ends in its value.

    `middle` has each value once more, in the middle of the grid. The `doubtful` clues are tested even if the
    puzzle has an answer.
    """
    job.phase("grounding")
    whole = Grounded(Rulebook(program), ["--opt-mode=ignore", f"--solve-limit={_CONFLICTS}"])
    is_impossible = whole.solve().unsatisfiable
    if not (is_impossible or doubtful):
        return None
    offered = tuple(dict.fromkeys((*clues, *middle)))
    grounded = Breakable(
        Rulebook(bare), ["--opt-mode=ignore", f"--solve-limit={_CONFLICTS}"], offered=offered
    )
    job.phase("checking the grid")
    if always := [each for each in grounded.instances if each.broken == grounded.true]:
        return Misfit(None, grounded.citer.reason(always[0], is_broken=True))
    literals = _read_by_a_rule(grounded, offered)
    usable = {clue.arguments[-1] for clue in literals}
    if ignored := [clue for clue in doubtful if clue.arguments[-1] not in usable]:
        return Misfit(ignored[0])
    if not is_impossible:
        return None
    impossible = _outside_the_choices(grounded, literals) or _impossible_alone(grounded, offered)
    return next((Misfit(clue) for clue in clues if clue.arguments[-1] in impossible), None)


def unusable_values(bare: Program, clues: Atoms) -> Atoms:
    """The values that no rule reads, or that break a rule outright, in each place where a clue has them."""
    job.phase("grounding")
    grounded = Breakable(Rulebook(bare), ["--opt-mode=ignore"], offered=clues)
    literals = _read_by_a_rule(grounded, clues)
    broken = {each.broken for each in grounded.instances}
    fatal = {
        rule.body[0][0]
        for rule in grounded.recording.rules
        if len(rule.body) == 1
        and rule.bound is None
        and not rule.is_choice
        and broken.intersection(rule.head)
    }
    usable = {clue.arguments[-1] for clue, literal in literals.items() if literal not in fatal}
    usable -= _outside_the_choices(grounded, literals)
    return tuple({clue.arguments[-1] for clue in clues} - usable)


def fit(program: Program, bare: Program, cells: Atoms) -> Fit:
    """`bare` lacks the facts of the `cells`."""
    job.phase("grounding")
    whole = Grounded(
        Rulebook(program), ["--opt-mode=ignore", f"--solve-limit={10 * _CONFLICTS}", "--models=2"]
    )
    job.phase("checking the grid")
    whole.project()
    if not (result := whole.solve()).unsatisfiable:
        return Fit.ONE_ANSWER if result.exhausted and whole.models_found() == 1 else Fit.ANSWERS
    if not always_broken(program):
        return Fit.NO_ANSWER
    return Fit.WRONG_SHAPE if always_broken(bare, cells) else Fit.BREAKS_A_RULE


def always_broken(program: Program, offered: Atoms = ()) -> tuple[Reason, ...]:
    """The instances that the facts alone break, with or without those that are `offered`."""
    job.phase("grounding")
    grounded = Breakable(Rulebook(program), offered=offered)
    return tuple(
        grounded.citer.reason(each, is_broken=True)
        for each in grounded.instances
        if each.broken == grounded.true
    )


def idle_clues(bare: Program, clues: Atoms) -> Atoms:
    """Those that are in no instance of any rule, and are not a part of the answer. `bare` lacks the clues."""
    job.phase("grounding")
    if not (rulebook := Rulebook(bare)).has_edits:
        return ()  # Each sentence of a released kind is tested to have its rule.
    grounded = Breakable(rulebook, ["--opt-mode=ignore"], offered=clues)
    used = {*_read_by_a_rule(grounded, clues), *grounded.answer_atoms}
    return () if grounded.objective else tuple(clue for clue in clues if clue not in used)


def _read_by_a_rule(grounded: Breakable, offered: Atoms) -> dict[Term, int]:
    atoms = grounded.control.symbolic_atoms
    literals = {clue: found.literal for clue in offered if (found := atoms[clingo.parse_term(str(clue))])}
    read = {abs(literal) for rule in grounded.recording.rules for literal, _ in rule.body}
    return {clue: literal for clue, literal in literals.items() if literal in read}


def _outside_the_choices(grounded: Breakable, literals: Mapping[Term, int]) -> set[Term]:
    """The values that put an atom into the answer that could not be chosen, where the others' could."""
    values = {literal: clue.arguments[-1] for clue, literal in literals.items()}
    shown = set(grounded.answer_atoms.values())
    inside, outside = set[Term](), set[Term]()
    for rule in grounded.recording.rules:
        if len(rule.body) == len(rule.head) == 1 and rule.body[0][0] in values and rule.head[0] in shown:
            (inside if rule.head[0] in grounded.choices else outside).add(values[rule.body[0][0]])
    return outside - inside if inside else set()


def _impossible_alone(grounded: Breakable, offered: Atoms) -> set[Term]:
    """The values that leave no answer even as the only clue, where another value does leave one."""
    in_force = [-each.broken for each in grounded.instances]
    by_value: dict[Term, list[Term]] = {}
    for clue in offered:
        by_value.setdefault(clue.arguments[-1], []).append(clue)
    impossible = {
        value
        for value, clues in by_value.items()
        if all(
            grounded.solve([*in_force, *grounded.with_only([clue])]).unsatisfiable
            for clue in {clues[0], clues[-1]}
        )
    }
    return impossible if len(impossible) < len(by_value) else set()  # In some kinds no clue can stand alone.
