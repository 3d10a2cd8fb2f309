"""The task that checks a typed answer."""

import clingo

from pyrunner.language.grammar import listing
from pyrunner.language.messages import Message, gettext
from pyrunner.rules.program import Program
from pyrunner.rules.reasons import Reason, Verdict
from pyrunner.rules.reports import Typed
from pyrunner.rules.terms import Atoms, Term, in_order
from pyrunner.runner.job import job
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.proof.implied_atoms import Filler
from pyrunner.solver.proof.judge import BEST, CHOICES, Judge, Judgement, not_best
from pyrunner.solver.proof.typed_atoms import normal_form, refuse_unshown
from pyrunner.solver.search.linted_rules import read_rules, warn_after_grounding
from pyrunner.solver.syntax.rulebook import Rulebook

_MOST_NAMED = 6
_TOO_LONG = Message(
    "The answer must be a shortest one: this plan works with {name} = {length}, but a shorter one exists."
)


def check(program: Program, typed: Typed, judged: Program | None, judge_name: str | None) -> Verdict:
    """`judged` is the program with any typed facts; `judge_name` judges them."""
    rulebook = read_rules(judged or program)
    judge = Judge(rulebook, judge_name)
    warn_after_grounding(judge)
    job.phase("checking")
    judgement, filled, stated = (judge.under({}), (), {}) if judge_name else _of_atoms(judge, typed)
    if (
        program.least_value is not None
        and not judge_name
        and any(e.rule == CHOICES for e in judgement.broken)
    ):
        judgement = _as_a_longer_plan(program, typed) or judgement
    if own := [each for each in judgement.broken if judge_name and each.file == judge_name]:
        others = (each for each in judgement.broken if each not in own and each.rule not in typed.supersedes)
        return Verdict((*own, *others))
    is_beaten = not judgement.broken and judgement.cost and _can_be_beaten(program, judgement)
    is_ungiven = rulebook.has_edits and any(each.rule == CHOICES for each in judgement.broken)
    return Verdict((not_best(),) if is_beaten else judgement.broken, filled, stated if is_ungiven else None)


def _as_a_longer_plan(program: Program, typed: Typed) -> Judgement | None:
    """Judged with as many steps as it takes, which is some number in it, or one more."""
    least, atoms = (
        program.least_value or 0,
        [normal_form(each.atoms[0]) for each in typed.choices if each.holds],
    )
    numbers = {value.number or 0 for atom in atoms for value in atom.arguments}
    lengths = {
        each + more for each in numbers for more in (0, 1) if least < each + more <= least + len(atoms)
    }
    for length in sorted(lengths):
        judge = Judge(Rulebook(program._replace(quiet=True).with_least(length)))
        if judge.answer_atoms.keys() >= set(atoms):
            too_long = Reason(BEST, _TOO_LONG(name=program.least, length=length))
            return Judgement(_of_atoms(judge, typed)[0].broken or (too_long,))
    return None


def _of_atoms(judge: Judge, typed: Typed) -> tuple[Judgement, Atoms, dict[Term, bool]]:
    """A predicate that is mentioned is complete, but for its givens. The others are filled in."""
    said = [(normal_form(each.atoms[0]), each.holds) for each in typed.choices]
    refuse_unshown(judge, (atom for atom, _ in said))
    name, values = judge.sentences.name, dict(said)
    if torn := [atom for atom, holds in said if values[atom] != holds]:
        return (
            _refusal(
                gettext(
                    "The answer has both {name} and {other_name}.",
                    name=name(torn[0]),
                    other_name=name(torn[0], False),
                )
            ),
            (),
            {},
        )
    atoms, shown, filler = {atom for atom, holds in said if holds}, judge.answer_atoms, Filler(judge)
    # With nothing to choose, an empty answer would otherwise be filled in whole.
    mentioned = {atom.signature for atom in (values or (() if filler.shows_a_guess else shown))}
    demanded = judge.given_atoms() if typed.omits_givens else ()
    left_out = [
        atom for atom in shown if atom not in values and (atom.signature in mentioned or atom in demanded)
    ]
    givens = {atom for atom in left_out if atom in demanded or filler.is_given(atom)}
    stated = values | {atom: False for atom in left_out if atom not in givens}
    if lacking := in_order(atom for atom in left_out if shown[atom] == judge.true and atom not in givens):
        names = listing(map(name, lacking), most=_MOST_NAMED)
        return (
            _refusal(
                gettext("The answer lacks {names}, which the rules derive from the facts.", names=names)
            ),
            (),
            stated,
        )
    settled = {atom: atom in atoms or atom in givens for atom in (*values, *left_out) if atom in shown}
    following = filler.following(settled)
    # A given that a constraint demands is left open, so that going against it breaks just that.
    judgement = judge.of_answer(atoms | following, givens)
    untyped = (atom for atom in givens if _cell_of(atom) not in typed.repeated_cells and not judgement.broken)
    return judgement, (*in_order(following), *in_order(untyped)), stated


def _cell_of(atom: Term) -> tuple[int | None, ...]:
    return tuple(each.number for each in atom.arguments[:2])


def _refusal(text: str) -> Judgement:
    return Judgement((Reason(CHOICES, text),))


def _can_be_beaten(program: Program, judgement: Judgement) -> bool:
    grounded = Grounded(Rulebook(program), ["--models=0"])
    job.phase("looking for a better answer")
    costs = []

    def is_no_better(model: clingo.Model) -> bool:
        costs.append(dict(zip(model.priority, model.cost, strict=True)))
        return not judgement.is_worse_than(costs[-1])

    grounded.solve(on_model=is_no_better)
    return bool(costs) and judgement.is_worse_than(costs[-1])
