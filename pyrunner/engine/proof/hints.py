"""The task that finds a hint."""

from itertools import islice

from pyrunner.engine.job import job
from pyrunner.engine.proof.deductions import conflict, forced_literals, reasoner_of
from pyrunner.engine.proof.judge import Judge
from pyrunner.engine.proof.prover import Inference, Known, Prover
from pyrunner.engine.proof.reasoner import Reasoner
from pyrunner.engine.proof.typed_atoms import normal_form, refuse_unshown
from pyrunner.engine.search.finding import optimise
from pyrunner.engine.search.preparing import ground, read_rules
from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.program.program import Program
from pyrunner.program.reports import Advice, Deduction
from pyrunner.program.terms import Atoms
from pyrunner.program.typed import Typed

_MOST_COMPARED = 60


def hint(program: Program, typed: Typed, judged: Program | None, judge_name: str | None) -> Advice:
    """`judged` is the program with any typed facts; `judge_name` judges them."""
    rulebook = read_rules(program)
    if judged and (
        broken := [
            each for each in Judge(Rulebook(judged), judge_name).under({}).broken if each.file == judge_name
        ]
    ):
        return Advice(broken=tuple(broken))
    grounded = ground(rulebook)
    reasoner = reasoner_of(grounded, optimise(grounded))
    usable = {atom for atoms in reasoner.names for atom in atoms}
    refuse_unshown(reasoner, (normal_form(atom) for atoms, _ in typed.choices for atom in atoms), usable)
    given = [
        reasoner.any_of(tuple(map(normal_form, atoms))) * (1 if holds else -1)
        for atoms, holds in typed.choices
    ]
    if typed.omits_givens:
        typed = typed._replace(obvious=(*typed.obvious, *reasoner.given_atoms()))
    job.phase("looking for a hint")
    prover = Prover(reasoner)
    if (forced := forced_literals(reasoner, given)) is not None:
        if _is_whole(reasoner, typed, given, forced):
            return Advice(is_whole=True)
        return Advice(_next_deduction(prover, dict.fromkeys(given), forced, typed))
    rules = range(len(reasoner.broken))
    sound = (
        next(count for count in range(len(given) + 1) if reasoner.core(rules, given[:count]) is not None) - 1
    )
    if sound < 0:
        return Advice(broken=conflict(reasoner), is_impossible=True)
    return Advice(_disproof(prover, dict.fromkeys(given[:sound]), given[sound], typed), wrong=sound)


def _is_whole(reasoner: Reasoner, typed: Typed, given: list[int], forced: list[int]) -> bool:
    answer_atoms = range(1, reasoner.answer_count + 1)
    if reasoner.rulebook.program.schema.shows is not None:
        named = {*typed.obvious, *(atom for atoms, _ in typed.choices for atom in atoms)}
        rest = [-atom for atom in answer_atoms if named.isdisjoint(reasoner.names[atom])]
        return typed.is_finished and reasoner.core(range(len(reasoner.broken)), [*given, *rest]) is None
    # A plain program's answer has no end to reach, so it is whole once no atom that counts can be added.
    choices = reasoner.choices
    chosen = {reasoner.names[atom][0].name for atom in answer_atoms if reasoner.literals[atom] in choices}
    counting = chosen | {reasoner.names[abs(each)][0].name for each in given}
    obvious = {reasoner.numbers.get((atom,)) for atom in typed.obvious}
    settled = {*given, *(each for each in forced if each < 0 or each in obvious)}
    return bool(given) and all(
        atom in settled or -atom in settled or (chosen and reasoner.names[atom][0].name not in counting)
        for atom in answer_atoms
    )


def _atoms(prover: Prover, atoms: Atoms) -> set[int]:
    return {prover.reasoner.numbers[atom,] for atom in atoms if (atom,) in prover.reasoner.numbers}


def _next_deduction(prover: Prover, known: Known, forced: list[int], typed: Typed) -> tuple[Deduction, ...]:
    obvious, nearby = _atoms(prover, typed.obvious), _atoms(prover, typed.nearby)
    wanted = {literal for literal in forced if literal not in known and abs(literal) not in obvious}
    if not wanted:
        return ()
    while steps := list(islice(prover.simple_steps(known), _MOST_COMPARED + len(obvious))):
        # The learner takes the obvious in at a glance, and so should the hint.
        if unspoken := [step for step in steps if abs(step.literal) in obvious]:
            known.update((step.literal, None) for step in unspoken)
        elif useful := [step for step in steps if step.literal in wanted]:
            step = min(useful, key=lambda each: (abs(each.literal) not in nearby, len(prover.premises(each))))
            return _with_support(prover, known, step)
        else:
            known.update((step.literal, step) for step in steps)
    impossible = sorted(
        (-literal for literal in wanted), key=lambda each: (abs(each) not in nearby, abs(each))
    )
    step = prover.smallest_refutation(known, impossible) or prover.easiest_split(known, impossible)
    return _with_support(prover, known, step)


def _disproof(prover: Prover, known: Known, wrong: int, typed: Typed) -> tuple[Deduction, ...]:
    if -wrong in known:
        return ()
    obvious = _atoms(prover, typed.obvious)
    for step in prover.propagate(known):
        if step.literal == -wrong:
            return _with_support(prover, known, step)
        if abs(step.literal) in obvious:
            known[step.literal] = None
    return _with_support(prover, known, prover.refute(known, wrong))


def _with_support(prover: Prover, known: Known, step: Inference) -> tuple[Deduction, ...]:
    earlier, _ = prover.support(known, prover.premises(step), ())
    return (*prover.deductions(earlier), *prover.deductions([step]))
