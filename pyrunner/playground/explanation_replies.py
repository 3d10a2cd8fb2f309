"""An explanation, as the page steps through it."""

from pyrunner.language.lines import unwrapped
from pyrunner.playground.why_replies import outline
from pyrunner.playground.work import Json, Work, reasons
from pyrunner.rules.reports import Deduction
from pyrunner.tutor import phrases
from pyrunner.tutor.explain import Explanation, explain
from pyrunner.tutor.moves import Move
from pyrunner.tutor.narrator import Narrator
from pyrunner.tutor.steps import Step, condensed

_LONGER = 4


def explanation(work: Work) -> Json:
    result = explain(work.puzzle, **work.within(_LONGER * work.limits.seconds))
    narrator = Narrator(work.in_force)
    if result.status == "none":
        ending = str(result).splitlines()[0]
        ending = phrases.NO_ANSWER.format(reason=phrases.CONFLICT) if len(result.conflict) > 1 else ending
    elif not result.complete:
        ending = phrases.INCOMPLETE
    elif result.status == "multiple":
        ending = f"{phrases.NO_MORE_MOVES} {result.parting}"
    else:
        caption = work.in_force._kind.caption(work.in_force, result.answers[0])
        ending = " ".join([phrases.ONE_ANSWER_LEFT, *unwrapped(caption)]).strip()
    return {
        "moves": [{**move_json(move), "cases": _cases(narrator, move)} for move in result.moves],
        "steps": list(map(step_json, result.steps)),
        "conflict": reasons(result.conflict),
        "ending": ending,
        "cause": _cause(result),
    }


def _cause(result: Explanation) -> Json | None:
    if not result._impasse:
        return None
    tree, top = result._impasse.tree(full=False)
    return outline(tree, [top])


def move_json(move: Move) -> Json:
    """`ruled_out` is what its text rules out on the way."""
    *grounds, last = move._told
    literals = [*(literal for each in grounds for literal in each.conclusions), *last.premises]
    told = dict.fromkeys(rule for each in reversed(move._told) for rule in each.cited)
    return {
        "text": move.text,
        "conclusions": move.conclusions,
        "ruled_out": [str(each.atoms[0]) for each in literals if not each.holds and len(each.atoms) == 1],
        "rules": reasons(told or [rule for rule, _ in last.blamed]),
    }


def _cases(narrator: Narrator, move: Move) -> list[Json]:
    return [_case(narrator, each) for each in move._told if each.refutation]


def _case(narrator: Narrator, deduction: Deduction) -> Json:
    return {
        "text": narrator.supposition(deduction),
        "supposes": str(deduction.conclusions[0].opposite),
        "steps": [
            {
                "text": narrator.text(each),
                "conclusions": list(map(str, each.conclusions)),
                "rules": reasons(each.cited),
                "cases": [_case(narrator, each)] if each.refutation else [],
            }
            for each in condensed(deduction.refutation)
        ],
    }


def step_json(step: Step) -> Json:
    case = step.cases[0] if step.cases else None
    inner = case and {"text": case.text, "supposes": case.supposes, "steps": list(map(step_json, case.steps))}
    return {
        "text": step.text,
        "rules": reasons(step.rules),
        "premises": step.premises,
        "conclusions": step.conclusions,
        "case": inner,
    }
