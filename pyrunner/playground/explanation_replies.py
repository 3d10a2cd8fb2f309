"""An explanation, as the page steps through it."""

from collections.abc import Sequence

from pyrunner.language.grammar import joined
from pyrunner.language.lines import unwrapped
from pyrunner.language.messages import ngettext
from pyrunner.playground.why_replies import outline
from pyrunner.playground.work import Json, Work, reasons
from pyrunner.puzzles.kind import Puzzle
from pyrunner.rules.deductions import Deduction
from pyrunner.tutor import phrases
from pyrunner.tutor.explain import Explanation, explain
from pyrunner.tutor.moves import Move
from pyrunner.tutor.narrator import Narrator, blamed
from pyrunner.tutor.steps import Step

_LONGER = 4
_MOST_LIT = 4


def explanation(work: Work) -> Json:
    result = explain(work.puzzle, **work.within(_LONGER * work.limits.seconds))
    narrator = Narrator(work.in_force)
    if result.status == "none":
        ending = str(result).splitlines()[0]
        ending = phrases.NO_ANSWER(reason=phrases.CONFLICT()) if len(result.conflict) > 1 else ending
    elif not result.complete:
        ending = phrases.INCOMPLETE()
    elif result.status == "multiple" and result._plan is None:
        ending = joined(phrases.NO_MORE_MOVES(), result.parting or "")
    else:
        is_one = result._plan is None
        caption = work.in_force._kind.caption(work.in_force, result.answers[0] if is_one else result._plan)
        opening = phrases.ONE_ANSWER_LEFT() if is_one else phrases.A_PLAN_IS_DONE()
        ending = joined(opening, *unwrapped(caption))
    return {
        "moves": [
            {
                **move_json(work.in_force, move),
                "cases": _cases(work.in_force, narrator, move._told),
                "outcome": _outcome(narrator, move.text, move._told[-1]),
            }
            for move in result.moves
        ],
        "opening": ngettext(
            "There is {count} move. Press Next, an arrow key or Page Down.",
            "There are {count} moves. Press Next, an arrow key or Page Down.",
            len(result.moves),
        ),
        "steps": list(map(step_json, result.steps)),
        "conflict": reasons(result.conflict),
        "ending": ending,
        "cause": _cause(result),
    }


def _outcome(narrator: Narrator, text: str, last: Deduction) -> str | None:
    """What is left to say of a long case, once its steps have been shown."""
    is_long = bool(last.refutation) and "\n" in text
    return joined(narrator.supposition(last), narrator.so(last, phrases.IMPOSSIBLE_SO)) if is_long else None


def _cause(result: Explanation) -> Json | None:
    if not result._impasse:
        return None
    tree, top = result._impasse.tree(full=False)
    return outline(tree, [top])


def move_json(puzzle: Puzzle, move: Move) -> Json:
    """`ruled_out` is what its reason rules out on the way."""
    lit = [each for each in move._behind if each.is_at_sight or any(each is step for step in move._told)]
    denied = [each for step in move._told[:-1] for each in step.conclusions]
    denied += [] if move._told[-1].is_a_search else move._told[-1].premises
    return {
        "text": move.text,
        "conclusions": move.conclusions,
        "ruled_out": [str(each.atoms[0]) for each in denied if not each.holds and len(each.atoms) == 1],
        **_lights(puzzle, move._told, lit),
    }


def _lights(puzzle: Puzzle, told: Sequence[Deduction], behind: Sequence[Deduction]) -> Json:
    """The marks that it rests on, the places that it looks at, and the cells of its clues and givens."""
    behind = [each for each in behind if not each.is_a_search]
    about = [atom for each in told for atom in each.about]
    fixed = [atom for atom in about if atom.signature == puzzle._kind.schema.in_cells]
    marks = [literal for each in behind for literal in (*each.givens, *each.premises)]
    fixed += (each.atoms[0] for each in marks if each.holds)
    rules = [rule for each in reversed(told) for rule in filter(None, (each.technique, *each.cited))]
    rules = rules or blamed(told[-1])[:_MOST_LIT]
    return {
        "rules": reasons(dict.fromkeys(rules)),
        "cites": list(dict.fromkeys(str(atom) for each in marks for atom in each.atoms)),
        "about": list(dict.fromkeys(map(str, about))),
        "clues": list(dict.fromkeys(",".join(map(str, atom.arguments[:2])) for atom in fixed)),
    }


def _cases(puzzle: Puzzle, narrator: Narrator, told: Sequence[Deduction]) -> list[Json]:
    return [
        {
            "text": narrator.supposition(deduction),
            "supposes": str(deduction.conclusions[0].opposite),
            "steps": [
                {
                    "text": joined(*passage.lines),
                    "conclusions": [str(literal) for each in steps for literal in each.conclusions],
                    "cases": _cases(puzzle, narrator, steps),
                    **_lights(puzzle, steps, steps),
                }
                for passage in narrator.case(deduction)
                if (steps := passage.told)
            ],
        }
        for deduction in told
        if deduction.refutation
    ]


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
