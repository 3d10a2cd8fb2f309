"""The task that checks a typed answer."""

import clingo

from pyrunner.engine.grounding import Grounded
from pyrunner.engine.job import job
from pyrunner.engine.judging import NOT_BEST, Judge, Judgement
from pyrunner.engine.program import Cited, Program, Source, Typed
from pyrunner.engine.rulebook import Rulebook
from pyrunner.engine.scan import scan
from pyrunner.engine.solving import read_rules, warn_after_grounding
from pyrunner.errors import PuzzleError, RulesError
from pyrunner.text import quoted


def check(
    program: Program, typed: Typed, judged: Program | None, judge_name: str | None
) -> tuple[Cited, ...]:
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
        judgement = _of_atoms(judge, [normal_form(atoms[0]) for atoms, holds in typed.choices if holds])
    return judgement.broken or ((NOT_BEST,) if judgement.cost and _can_be_beaten(program, judgement) else ())


def normal_form(atom: str) -> str:
    """The atom as clingo prints it."""
    try:
        scan(Source("the answer", atom))
        return str(clingo.parse_term(atom, logger=lambda *_: None))
    except (RuntimeError, RulesError):
        raise PuzzleError(
            f"{quoted(atom)} in the answer is not an atom. Write atoms as `solve` prints them, such as"
            " queen(1,3)."
        ) from None


def _of_atoms(judge: Judge, atoms: list[str]) -> Judgement:
    """Facts need not be typed, and nor need predicates that only follow from the choices."""

    def predicate(atom: str) -> str:
        return atom.partition("(")[0]

    choices = judge.recording.choices()
    shown = judge.answer_atoms
    stated = {predicate(atom) for atom in (*atoms, *(text for text in shown if shown[text] in choices))}
    is_any_choice_shown = not choices.isdisjoint(shown.values())
    unstated = {
        text
        for text, literal in shown.items()
        if literal == judge.true or (is_any_choice_shown and predicate(text) not in stated)
    }
    return judge.of_answer(atoms, unstated)


def _can_be_beaten(program: Program, judgement: Judgement) -> bool:
    grounded = Grounded(Rulebook(program), ["--models=0"])
    job.phase("looking for a better answer")
    costs = []

    def is_no_better(model: clingo.Model) -> bool:
        costs.append(dict(zip(model.priority, model.cost, strict=True)))
        return not judgement.is_worse_than(costs[-1])

    grounded.solve(on_model=is_no_better)
    return bool(costs) and judgement.is_worse_than(costs[-1])
