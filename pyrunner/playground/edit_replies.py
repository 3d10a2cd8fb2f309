"""What the page asks while rules are edited: the answers, what an edit changed, and likely mistakes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pyrunner.editing.diff import compare
from pyrunner.editing.lint import lint
from pyrunner.errors import PyrunnerError
from pyrunner.language.grammar import capitalised, with_full_stop
from pyrunner.language.lines import unwrapped
from pyrunner.language.messages import gettext, ngettext
from pyrunner.playground.message_lines import line_after_edit
from pyrunner.playground.work import Json, Work, reasons
from pyrunner.puzzles.kind import Answer, PlainAnswer, Puzzle, sentences_for
from pyrunner.puzzles.options import program_of
from pyrunner.rules.reasons import Reason
from pyrunner.rules.terms import in_order
from pyrunner.solving.solve import Solution, solve_checked

_MOST_ANSWERS = 30
_MOST_ATOMS = 1000
_MOST_LOST = 3
_LARGE_PICTURE = 200_000
_ASIDE_SECONDS = 2


def solve(work: Work) -> Json:
    puzzle = work.in_force
    is_large = len(puzzle._kind.picture(puzzle, None) or "") > _LARGE_PICTURE
    solution = solve_checked(work.puzzle, work.program, 2 if is_large else _MOST_ANSWERS, work.limits)
    changes, breaks = _changes(work) if solution.status != "unknown" else (None, {})
    notes = [str(solution.certain)] if solution.certain else []
    if solution.cost and not puzzle._kind.schema.shows:
        notes.append(gettext("Cost: {cost}", cost=" ".join(map(str, solution.cost))))
    return {
        **{key: getattr(solution, key) for key in ("status", "complete", "optimal", "limit")},
        "verdict": _verdict(solution),
        "notes": [*notes, *([capitalised(solution.limit or "")] if solution.limit else [])],
        "changes": changes,
        "answers": [
            {
                "lines": list(filter(None, unwrapped(puzzle._kind.caption(puzzle, answer)))),
                "picture": puzzle._kind.picture(puzzle, answer, has_rulers=True),
                "atoms": _atoms(puzzle, answer),
                "breaks": _in_the_editor(work, breaks.get(answer, ())),
            }
            for answer in solution.answers
        ],
    }


def _atoms(puzzle: Puzzle, answer: Answer) -> list[tuple[str, str]]:
    """Each with its sentence, as a line of the answer would have it."""
    shown = answer._drawn if isinstance(answer, PlainAnswer) else answer._answer_set.shown
    sentences = sentences_for(puzzle)
    return [
        (str(atom), with_full_stop(words) if (words := sentences.of(atom, opens=True)) else "")
        for atom in in_order(shown[:_MOST_ATOMS])
    ]


def _in_the_editor(work: Work, original: Sequence[Reason]) -> list[Json]:
    """Rules of the files as they were served, each with the line that it has now. A deleted one has none."""
    served = {tab.name: tab.text for tab in work.offer.tabs if tab.name in work.edits}
    return [
        each | {"line": line_after_edit(each["line"], served[file], work.edits[file])}
        if (file := each["file"]) in served
        else each
        for each in reasons(original)
    ]


def _verdict(solution: Solution) -> str:
    count, is_best = len(solution.answers), solution.optimal
    if is_best is False:
        return gettext("The best so far, not proven best")
    if solution.status == "multiple" and not solution.complete:
        return (
            gettext("The first {count} best answers; there may be more", count=count)
            if is_best
            else gettext("The first {count} answers; there may be more", count=count)
        )
    if solution.status == "multiple" and is_best:
        return ngettext("{count} best answer", "{count} best answers", count)
    return {
        "multiple": ngettext("{count} answer", "{count} answers", count),
        "unique": gettext("The only best answer") if is_best else gettext("The only answer"),
        "found": gettext("A best answer, perhaps not the only one")
        if is_best
        else gettext("An answer, perhaps not the only one"),
        "none": gettext("No answer"),
        "unknown": gettext("Stopped"),
    }[solution.status]


def _changes(work: Work) -> tuple[Json | None, dict[Answer, tuple[Reason, ...]]]:
    """What the edits of the rules do to this puzzle, and what each answer that they add would have broken."""
    rule_tabs = {tab.name for tab in work.offer.tabs[: work.offer.rule_count]}
    data_edits = {name: text for name, text in work.edits.items() if name not in rule_tabs}
    with suppress(PyrunnerError):  # The original rules may be the broken ones.
        with work.offer.opened(data_edits).in_use():
            original = program_of(work.puzzle, {**work.options, "without": ()})._replace(quiet=True)
        if original != work.program._replace(quiet=True):
            limits = replace(work.limits, seconds=_ASIDE_SECONDS)
            difference = compare(work.puzzle, work.program, original, gettext("the original rules"), limits)
            lost = [
                {
                    "text": " ".join(filter(None, difference.puzzle._kind.brief(difference.puzzle, each))),
                    "rules": reasons(why),
                }
                for each, why in zip(difference.lost[:_MOST_LOST], difference.lost_breaks, strict=False)
            ]
            changes = {
                "text": str(difference).splitlines()[0],
                "lost": lost,
                "more_lost": difference.lost_count - len(lost),
            }
            return changes, dict(zip(difference.gained, difference.gained_breaks, strict=True))
    return None, {}


def findings(work: Work) -> Json:
    found = lint(work.puzzle, **work.within(min(_ASIDE_SECONDS, work.limits.seconds))).findings
    return {"findings": [each.to_json() for each in found]}
