"""What the page asks about one atom, or about the rule under the caret."""

from collections.abc import Sequence

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import printable
from pyrunner.language.grammar import capitalised
from pyrunner.playground.work import Json, Work, reasons
from pyrunner.rules.reports import Typed
from pyrunner.tutor import cause_phrases
from pyrunner.tutor.cause_tree import Tree
from pyrunner.tutor.cause_words import Branch
from pyrunner.tutor.ground import ground
from pyrunner.tutor.why import why_typed

_MOST_INSTANCES = 100


def why(work: Work, is_full: bool = False) -> Json:
    """`typed` is the question, and the marks are the atoms of the answer in view."""
    within = Typed(tuple(work.marks))
    try:
        result = why_typed(work.in_force, work.program, work.typed or "", within, work.limits)
    except PuzzleError as error:  # A slip in the question is no mistake in the files.
        return {"opening": [capitalised(str(error))], "lines": [], "notes": [], "broken": [], "rules": []}
    ending = result._ending(full=False)[:1] or (
        [cause_phrases.OTHERS_DIFFER()] if result.holds == "sometimes" else []
    )
    tree = outline(result._tree(is_full))
    return tree | {
        "opening": [] if result.holds == "sometimes" else result._opening()[:1],
        "broken": reasons(result.broken),
        "notes": [*tree["notes"], *ending],
        "rules": reasons(result.conflict or result.forced_by),
    }


def outline(tree: Tree, tops: Sequence[Branch] = ()) -> Json:
    lines: list[Json] = [
        {
            "depth": depth,
            "text": printable(text),
            "file": rule and rule.file,
            "line": rule and rule.line,
            "places": [],
        }
        for depth, text, rule in tree.lines(tops)
    ]
    return {"lines": lines, "notes": list(tree.notes()), "is_folded": tree.is_folded}


def instances(work: Work) -> Json:
    """`typed` is the caret's place."""
    try:
        result = ground(work.puzzle, work.typed, **work.options)
    except PuzzleError:
        return {"groups": []}
    groups = []
    for group in result._groups:
        shown = group.sample(_MOST_INSTANCES)
        more = len(group.instances) - len(shown)
        groups.append(
            {
                "tally": printable(group.tally()),
                "instances": [[printable(each.text), printable(each.dropped or "")] for each in shown],
                "more": cause_phrases.MORE(count=f"{more:,}") if more else "",
            }
        )
    return {"groups": groups, "limit": result.limit and cause_phrases.GROUND_INCOMPLETE}
