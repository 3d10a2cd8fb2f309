"""Grading students' rules by what they mean: the same answers as the reference."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, Unpack

from pyrunner.api.common.options import Options, as_files, limits_of
from pyrunner.api.common.parallel import in_parallel
from pyrunner.api.grade.trial_puzzles import GradingTrial, trials_for, without_shows
from pyrunner.base.errors import PuzzleError, PyrunnerError
from pyrunner.base.files import File, Text, check_readable
from pyrunner.base.limits import Limits
from pyrunner.base.results import Result
from pyrunner.base.text import aligned, counted, listing, natural_order, printable
from pyrunner.engine import tasks
from pyrunner.engine.process import call, run
from pyrunner.kinds.kind import Puzzle, brief_of, picture_of, read_answers, sentences_for
from pyrunner.program.program import Program
from pyrunner.program.reader import SourceReader
from pyrunner.program.reports import Fault
from pyrunner.program.scan import scan, words_in
from pyrunner.program.source import Source
from pyrunner.program.terms import in_order

Verdict = Literal["correct", "too_many", "too_few", "both", "error", "limit"]

SECONDS_EACH = 5


@dataclass(frozen=True)
class Submission(Result):
    file: str
    verdict: Verdict
    text: str
    pictures: tuple[str, ...] = ()
    """SVG of each counter-example, where its kind has a picture."""


@dataclass(frozen=True)
class Grades(Result):
    submissions: tuple[Submission, ...]

    def __str__(self) -> str:
        lines = aligned(
            [["File", "Verdict"], *([printable(each.file), each.verdict] for each in self.submissions)],
            left=2,
        )
        correct = [each for each in self.submissions if each.verdict == "correct"]
        basis = f" {correct[0].text}" if correct else ""
        lines += ["", f"{len(correct)} of {len(self.submissions)} correct.{basis}"]
        for each in self.submissions:
            if each.verdict != "correct":
                lines += ["", f"{printable(each.file)}:", *(f"  {line}" for line in each.text.splitlines())]
        return "\n".join(lines)


def _find(submissions: Iterable[File]) -> list[Path | Text]:
    found: list[Path | Text] = []
    for each in submissions:
        if isinstance(each, Text):
            found.append(each)
        elif not os.path.lexists(each):
            check_readable(Path(each))
        elif Path(each).is_dir():
            inside = [
                Path(root, name)
                for root, _, names in os.walk(each)
                for name in names
                if not name.startswith("._")
            ]
            rule_files = [path for path in inside if path.name.lower().endswith((".lp", ".asp", ".lp.txt"))]
            if not rule_files:
                raise PuzzleError(f"{each} holds no .lp file. Name the folder that holds the submissions.")
            found += sorted(rule_files, key=lambda path: natural_order(path.as_posix()))
        else:
            found.append(Path(each))
    return list(dict.fromkeys(found))


def grade(
    reference: File,
    submissions: File | Iterable[File],
    *,
    on: Puzzle | File | Iterable[Puzzle | File] = (),
    **options: Unpack[Options],
) -> Grades:
    """Compare each submission, within its own limits, with a rule file or a kind's rules."""
    limits = limits_of(options, SECONDS_EACH)
    if options.get("rules") or options.get("without"):
        raise PuzzleError(
            "grade takes neither --rules nor --without. Make the change in a reference file of your own."
        )
    trials = trials_for(
        reference, [on] if isinstance(on, Puzzle | str | os.PathLike | Text) else list(on), options
    )
    files = _find(as_files(submissions))
    references = [trial.reference for trial in trials]
    call(replace(limits, seconds=max(limits.seconds, 60)), tasks.try_reference, references)
    return Grades(tuple(in_parallel(lambda file, each: _grade_one(file, trials, each), files, limits)))


def _grade_one(file: Path | Text, trials: list[GradingTrial], limits: Limits) -> Submission:
    name = file.name if isinstance(file, Text) else file.as_posix()
    try:
        folder = None if isinstance(file, Text) else file.parent
        if isinstance(file, Path) and Path(os.path.realpath(file)).parent != Path(
            os.path.realpath(file.parent)
        ):
            raise PuzzleError(f"{name} is a link to a file outside its folder. Hand in the file itself.")
        own = tuple(map(without_shows, SourceReader(confined_to=folder).read([file])))
        programs = [replace(trial.reference, sources=own + trial.setting) for trial in trials]
        outcome = run(limits, tasks.grade, programs, [trial.reference for trial in trials])
    except PyrunnerError as error:
        return Submission(name, "error", str(error))
    if not outcome.reports:
        if outcome.limit:
            return Submission(
                name,
                "limit",
                f"It did not finish: {outcome.limit}{_finding(programs[0], limits, is_endless=True)}",
            )
        return Submission(
            name, "correct", f"The same answers as the reference on {counted(len(trials), 'puzzle')}."
        )
    feedback = [_feedback(fault, trials[fault.trial]) for fault in outcome.reports]
    text = "\n".join(words for words, _ in feedback) + _finding(programs[outcome.reports[0].trial], limits)
    text += _stated_facts(own[0], programs[0]) + _unmentioned(own, outcome.reports)
    verdict: Verdict = "both" if len(feedback) == 2 else outcome.reports[0].verdict
    return Submission(name, verdict, text, tuple(picture for _, picture in feedback if picture))


def _finding(program: Program, limits: Limits, is_endless: bool = False) -> str:
    """Lint often knows the very slip. It reports an endless rule last."""
    try:
        findings = run(replace(limits, seconds=2), tasks.lint, program).reports
    except PyrunnerError:
        return ""
    return next(
        (
            f"\nLook at line {each.line}: {each.text}"
            for each in (findings[::-1] if is_endless else findings)
            if each.file == program.sources[0].name
        ),
        "",
    )


def _unmentioned(sources: Iterable[Source], faults: Iterable[Fault]) -> str:
    """Students may give the answer's predicate a name of their own."""
    words = words_in(sources)
    for fault in faults:
        for atom in fault.answer.shown:
            if atom.name and atom.name.lstrip("-") not in words:
                return (
                    f"\nYour rules never mention {atom.name}/{len(atom.arguments)}."
                    " The answer must have that name."
                )
    return ""


def _stated_facts(source: Source, program: Program) -> str:
    """Students often leave their own test data in."""
    names = "|".join(
        name
        for name, _ in program.schema.inputs
        if f"\n{name}(" in f"\n{program.facts}" or program.schema.shows
    )
    found = names and re.search(rf"(?:\A|\.)\s*({names})\([^():]*\)\s*\.", scan(source).masked)
    if not found:
        return ""
    return (
        f"\nLook at line {source.line_of(found.start(1))}: it states a puzzle's facts, which get mixed into"
        " every puzzle. Hand in only the rules."
    )


def _feedback(fault: Fault, trial: GradingTrial) -> tuple[str, str | None]:
    puzzle, cited = trial.puzzle, fault.broken
    (answer,) = read_answers(puzzle, [fault.answer])
    # A rule with no label would be quoted whole, and the reference's text is not for students.
    named = [each for each in cited if each.line and each.is_worded]
    if fault.verdict == "too_many":
        opening, why = (
            "Your rules accept this wrong answer:",
            _contrast("The nearest right answer", fault, puzzle),
        )
        if named:
            why = f"It breaks {listing(dict.fromkeys(f'`{each.rule}`' for each in named))}. {named[0].text}"
    elif lines := list(dict.fromkeys(str(each.line) for each in cited if each.line)):
        opening = (
            f"Your rules reject this right answer at line{'s' * (len(lines) > 1)} {listing(lines, most=4)}:"
        )
        why = cited[0].text
    else:
        opening, why = (
            "Your rules never give this right answer:",
            _contrast("The nearest answer that your rules give", fault, puzzle),
        )
    shown = [*brief_of(puzzle, answer), why, trial.description and f"The puzzle: {trial.description}"]
    return "\n  ".join(filter(None, [opening, *shown])), picture_of(puzzle, answer)


def _contrast(subject: str, fault: Fault, puzzle: Puzzle) -> str:
    if fault.nearest is None:
        return ""
    nearest, atoms = (set(each.shown) for each in (fault.nearest, fault.answer))
    more, less = (
        listing(map(sentences_for(puzzle).name, in_order(one - other)), most=5)
        for one, other in ((nearest, atoms), (atoms, nearest))
    )
    return printable(
        f"{subject} {', and '.join(filter(None, [more and f'also has {more}', less and f'lacks {less}']))}."
    )
