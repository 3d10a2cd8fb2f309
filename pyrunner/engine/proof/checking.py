"""The task that checks a typed answer."""

from collections.abc import Collection

import clingo

from pyrunner.engine.ground.grounded import Grounded
from pyrunner.engine.job import job
from pyrunner.engine.proof.judge import CHOICES, NOT_BEST, Judge, Judgement
from pyrunner.engine.proof.typed_atoms import normal_form, refuse_unshown
from pyrunner.engine.search.preparing import read_rules, warn_after_grounding
from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.program.program import Program
from pyrunner.program.reasons import Reason
from pyrunner.program.terms import Term
from pyrunner.program.typed import Typed


def check(
    program: Program, typed: Typed, judged: Program | None, judge_name: str | None
) -> tuple[Reason, ...]:
    """What the answer breaks. `judged` is the program with any typed facts; `judge_name` judges them."""
    rulebook = read_rules(judged or program)
    judge = Judge(rulebook, judge_name)
    warn_after_grounding(judge)
    job.phase("checking")
    if judge_name:
        judgement = judge.under({})
        if any(each.file == judge_name for each in judgement.broken):
            own = [each for each in judgement.broken if each.file == judge_name]
            return (
                *own,
                *(each for each in judgement.broken if each not in own and each.rule not in typed.supersedes),
            )
    else:
        said = [(normal_form(each.atoms[0]), each.holds) for each in typed.choices]
        judgement = _of_atoms(
            judge,
            judge.given_atoms() if typed.omits_givens else (),
            *([atom for atom, holds in said if holds == value] for value in (True, False)),
        )
    return judgement.broken or ((NOT_BEST,) if judgement.cost and _can_be_beaten(program, judgement) else ())


def _of_atoms(judge: Judge, given: Collection[Term], atoms: list[Term], denied: list[Term]) -> Judgement:
    """Facts need not be typed, and nor need predicates that only follow from the choices."""
    refuse_unshown(judge, [*atoms, *denied])
    if torn := [atom for atom in atoms if atom in denied]:
        return Judgement(
            (
                Reason(
                    CHOICES,
                    f"The answer has both {judge.sentences.name(torn[0])} and"
                    f" {judge.sentences.name(torn[0], False)}.",
                ),
            )
        )
    choices = judge.choices
    shown = judge.answer_atoms
    stated = {atom.name for atom in (*atoms, *(each for each in shown if shown[each] in choices))}
    is_any_choice_shown = not choices.isdisjoint(shown.values())
    unstated = {
        atom
        for atom, literal in shown.items()
        if literal == judge.true or atom in given or (is_any_choice_shown and atom.name not in stated)
    }.difference(denied)
    strict = judge.of_answer(atoms, unstated)
    if strict.is_possible or not atoms or not shown.keys() >= set(atoms):
        return strict
    # A guess between in and out is given by either half, but a guess that is left out is still open.
    mentioned = {atom.name for atom in atoms}
    unmentioned = {atom for atom in shown if shown[atom] == judge.true or atom.name not in mentioned}
    unmentioned.difference_update(denied)
    return judge.of_answer(atoms, unmentioned) if judge.settles(atoms, unmentioned) else strict


def _can_be_beaten(program: Program, judgement: Judgement) -> bool:
    grounded = Grounded(Rulebook(program), ["--models=0"])
    job.phase("looking for a better answer")
    costs = []

    def is_no_better(model: clingo.Model) -> bool:
        costs.append(dict(zip(model.priority, model.cost, strict=True)))
        return not judgement.is_worse_than(costs[-1])

    grounded.solve(on_model=is_no_better)
    return bool(costs) and judgement.is_worse_than(costs[-1])
