"""What a sheet must say, so that its puzzle can be solved from the paper alone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import prod
from typing import NamedTuple

from pyrunner.api.common.in_force import puzzle_in_force
from pyrunner.api.common.options import Options, program_of
from pyrunner.api.diff import diff
from pyrunner.base.errors import PuzzleError, warn
from pyrunner.base.limits import Limits
from pyrunner.base.text import counted, listing
from pyrunner.engine import tasks
from pyrunner.engine.process import call
from pyrunner.kinds.kind import Puzzle, kind_of
from pyrunner.program.shipped import is_released_sentence
from pyrunner.program.survey import StatedRule
from pyrunner.program.terms import Atoms, Literal, spoken

_MOST_SPELT_OUT = 12
_MOST_CASES = 300
_FACTS_A_LINE = 30
_MARKS = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"
# A story that shares this many words in a row with a released rule's summary is taken to state that rule.
_SHARED_WORDS = 5
_STALE = (
    "{place}: {name}, or a rule that it depends on, was changed, but its sentence was not. Reword the"
    " sentence to say what the rule now asks."
)


class Paper(NamedTuple):
    puzzle: Puzzle
    """As the rules in force have it."""
    story: str
    rules: list[str]
    question: str


def paper_for(puzzle: Puzzle, options: Options, limits: Limits) -> Paper:
    """Refuses a puzzle whose rules cannot all be put into words."""
    program = replace(program_of(puzzle, options), quiet=True)
    worded = puzzle_in_force(puzzle, program, limits)
    wording, sheet = kind_of(puzzle).wording, call(limits, tasks.rule_sheet, program)
    summaries = wording.summaries(worded) if wording.summaries else {}
    is_stock = any(_shares_words(puzzle.story, each) for each in summaries.values())
    story = puzzle.story
    if story and worded._changed_rules and (is_stock or options.get("rules") or options.get("without")):
        warn(f"{puzzle.name}: its story was written for other rules, so the sheet leaves it out.")
        story = ""
    in_force = {rule.name for rule in sheet.rules}
    usable = {
        names: summary
        for names, summary in summaries.items()
        if worded._changed_rules.isdisjoint(names) and (not names or in_force.intersection(names))
    }
    rest = [
        rule for rule in sheet.rules if not (rule.is_intact and any(rule.name in names for names in usable))
    ]
    gaps = list(_gaps(worded, rest, sheet.given))
    stale = [rule for rule in rest if _has_old_sentence(rule)]
    if (
        stale
        and kind_of(puzzle).rules.main
        and not diff(puzzle, **(options | {"progress": limits.progress})).same
    ):
        raise _refusal(puzzle, [_STALE.format(place=rule.place, name=rule.name) for rule in stale])
    if not (sheet.rules or story or usable):
        gaps.append("No rule has a sentence. Put `%@ name: sentence` above each constraint.")
    # A teacher's own story may state what the labels do not, but it cannot know of rules given as options.
    if gaps and (not story or is_stock or options.get("with_rules") or options.get("rules")):
        raise _refusal(puzzle, gaps)
    for gap in gaps:
        warn(f"{puzzle.name}: make sure that the story states this, because the sheet cannot. {gap}")
    lines = [
        " ".join(each for each in re.split(r"(?<=\.) ", summary) if each not in story)
        for summary in usable.values()
    ]
    lines += [line for rule in rest for line in _sentences(rule)]
    for start in range(0, len(sheet.given) if len(sheet.given) <= _MOST_CASES else 0, _FACTS_A_LINE):
        given = [Literal((atom,), True) for atom in sheet.given[start : start + _FACTS_A_LINE]]
        lines.append(f"It is given that {wording.state(worded, given, False)}.")
    question = (
        wording.question(worded) if wording.question and not story.endswith(("?", "？", "か。")) else ""
    )
    return Paper(worded, story, list(dict.fromkeys(filter(None, lines))), question)


def _refusal(puzzle: Puzzle, causes: Sequence[str]) -> PuzzleError:
    opening = f"{puzzle.name}: a sheet could not state all of its rules, so nothing was written."
    return PuzzleError("\n- ".join([opening, *dict.fromkeys(causes)]))


def _shares_words(story: str, summary: str) -> bool:
    told, words = " ".join(re.findall(r"\w+", story.lower())), re.findall(r"\w+", summary.lower())
    return any(
        " ".join(words[at : at + _SHARED_WORDS]) in told for at in range(len(words) - _SHARED_WORDS + 1)
    )


def _has_old_sentence(rule: StatedRule) -> bool:
    return not rule.is_intact and rule.label is not None and is_released_sentence(rule.label.sentence)


def _gaps(puzzle: Puzzle, rules: Iterable[StatedRule], given: Atoms) -> Iterator[str]:
    for rule in rules:
        if not rule.cases:
            yield f"{rule.place}: an objective cannot have a sentence. State it in a puzzle file's story."
        elif not (rule.label and rule.label.sentence):
            yield f"{rule.place}: this rule has no sentence. Put `%@ name: sentence` on the line above it."
        elif not _sentences(rule):
            yield f"{rule.place}: {rule.name} has too many cases to print. Name fewer variables in it."
    if puzzle._stray_facts:
        facts = listing(map(str, puzzle._stray_facts), most=4)
        yield f"The rules add {facts}, which the picture cannot show. Put that in the puzzle file instead."
    if len(given) > _MOST_CASES:
        yield f"The rule files hold {counted(len(given), 'fact')}, too many to print. Use a smaller puzzle."


def _sentences(rule: StatedRule) -> list[str]:
    """One for each case; or, for many cases, one with numbered blanks and what fills them."""
    if not (label := rule.label) or not label.sentence:
        return []
    names, cases = label.variables, [tuple(map(spoken, case)) for case in rule.cases]
    if len(cases) <= _MOST_SPELT_OUT:
        return [label.filled(dict(zip(names, case, strict=True))) for case in cases]
    marks = _MARKS[: len(names)]
    columns = [list(dict.fromkeys(column)) for column in zip(*cases, strict=True)]
    if len(marks) < len(names):
        return []
    if prod(map(len, columns)) == len(cases):
        fillings = "; ".join(
            f"{mark} is each of {_values(each)}" for mark, each in zip(marks, columns, strict=True)
        )
    elif len(cases) <= _MOST_CASES:
        fillings = f"{', '.join(marks)} are each of {'; '.join(', '.join(case) for case in cases)}"
    else:
        return []
    return [f"{label.filled(dict(zip(names, marks, strict=True)))} ({fillings}.)"]


def _values(words: Sequence[str]) -> str:
    """With each long run of numbers as a range."""
    parts = []
    for _, run in groupby(
        enumerate(words), lambda each: int(each[1]) - each[0] if each[1].isdecimal() else each
    ):
        values = [word for _, word in run]
        parts += [f"{values[0]} to {values[-1]}"] if len(values) > 3 else values
    return listing(parts, most=len(parts))
