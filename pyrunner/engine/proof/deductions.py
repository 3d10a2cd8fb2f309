"""The tasks that explain a puzzle and give a hint."""

from collections.abc import Iterable, Sequence
from itertools import islice

from pyrunner.engine.ground.solver import Grounded
from pyrunner.engine.job import job
from pyrunner.engine.proof.judge import Judge
from pyrunner.engine.proof.prover import Known, Prover, Step
from pyrunner.engine.proof.reasoner import Reasoner
from pyrunner.engine.proof.typed_atoms import normal_form, predicate, refuse_unshown
from pyrunner.engine.search.finding import ground, list_answers, optimise, read_rules
from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.program.program import Cited, Deduction, Found, Program, Typed

_MOST_COMPARED = 60


def explain(program: Program) -> tuple[Cited, ...]:
    """Report each deduction, and up to two answers. With no answer, return a minimal conflict."""
    grounded = ground(read_rules(program))
    cost = optimise(grounded)
    reasoner = _reasoner(grounded, cost)
    prover, known = Prover(reasoner), Known()

    def report(steps: Iterable[Step]) -> None:
        job.phase("explaining")
        for deduction in prover.deductions(steps):
            job.report(deduction)

    # The plain steps come before any search, so that a puzzle too hard to solve still gets them.
    report(prover.propagate(known))
    list_answers(grounded, 2, cost)
    if (forced := _forced(reasoner, [])) is None:
        job.phase("looking for a conflict")
        return conflict(reasoner)
    while impossible := [-literal for literal in forced if literal not in known]:
        step = prover.smallest_refutation(known, impossible)
        if not (step and step.rules):
            step = prover.best_split(known, impossible)
        known[step.literal] = step
        report([step])
        report(prover.propagate(known, [step.literal]))
    return ()


def _reasoner(grounded: Grounded, cost: tuple[int, ...] | None) -> Reasoner:
    priorities = sorted(grounded.objective, reverse=True)
    return Reasoner(grounded.rulebook, dict(zip(priorities, cost or (), strict=False)))


def _forced(reasoner: Reasoner, given: Sequence[int]) -> list[int] | None:
    answer_atoms = range(1, reasoner.answer_count + 1)
    return reasoner.consequences(range(len(reasoner.broken)), given, answer_atoms, patient=True)


def conflict(reasoner: Reasoner) -> tuple[Cited, ...]:
    if reasoner.core([], []) is not None:
        return ()
    return tuple(map(reasoner.cited, reasoner.minimal(range(len(reasoner.broken)), [])[0]))


def hint(
    program: Program, typed: Typed, judged: Program | None, judge_name: str | None
) -> tuple[int | None, tuple[Deduction, ...] | None, tuple[Cited, ...]]:
    """The index of the first typed choice that cannot be right, if any; deductions; and broken instances.

    The last deduction is the hint, and rests on the others. They are None for a whole, right answer.
    `judged` is the program with the typed facts.
    """
    rulebook = read_rules(program)
    if judged and (
        broken := [
            each for each in Judge(Rulebook(judged), judge_name).under({}).broken if each.file == judge_name
        ]
    ):
        return None, (), tuple(broken)
    grounded = ground(rulebook)
    reasoner = _reasoner(grounded, optimise(grounded))
    refuse_unshown(
        reasoner, (normal_form(atom) for atoms, _ in typed.choices for atom in atoms), reasoner.numbers
    )
    given = [
        reasoner.any_of(tuple(map(normal_form, atoms))) * (1 if holds else -1)
        for atoms, holds in typed.choices
    ]
    job.phase("looking for a hint")
    prover = Prover(reasoner)
    if (forced := _forced(reasoner, given)) is not None:
        if _is_whole(reasoner, typed, given, forced):
            return None, None, ()
        return None, _next_deduction(prover, dict.fromkeys(given), forced, typed), ()
    rules = range(len(reasoner.broken))
    sound = (
        next(count for count in range(len(given) + 1) if reasoner.core(rules, given[:count]) is not None) - 1
    )
    if sound < 0:
        job.report(Found((), last=True))
        return None, (), conflict(reasoner)
    return sound, _disproof(prover, dict.fromkeys(given[:sound]), given[sound], typed), ()


def _is_whole(reasoner: Reasoner, typed: Typed, given: list[int], forced: list[int]) -> bool:
    answer_atoms = range(1, reasoner.answer_count + 1)
    if reasoner.rulebook.program.shows is not None:
        named = {*typed.obvious, *(atom for atoms, _ in typed.choices for atom in atoms)}
        rest = [-atom for atom in answer_atoms if reasoner.names[atom] not in named]
        return typed.is_finished and reasoner.core(range(len(reasoner.broken)), [*given, *rest]) is None
    # A plain program's answer has no end to reach, so it is whole once no atom that counts can be added.
    choices = reasoner.recording.choices()
    chosen = {predicate(reasoner.names[atom]) for atom in answer_atoms if reasoner.literals[atom] in choices}
    counting = chosen | {predicate(reasoner.names[abs(each)]) for each in given}
    settled = {*given, *(each for each in forced if each < 0)}
    return bool(given) and all(
        atom in settled or -atom in settled or (chosen and predicate(reasoner.names[atom]) not in counting)
        for atom in answer_atoms
    )


def _atoms(prover: Prover, names: Sequence[str]) -> set[int]:
    return {prover.reasoner.numbers[name] for name in names if name in prover.reasoner.numbers}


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


def _with_support(prover: Prover, known: Known, step: Step) -> tuple[Deduction, ...]:
    earlier, _ = prover.support(known, prover.premises(step), ())
    return (*prover.deductions(earlier), *prover.deductions([step]))
