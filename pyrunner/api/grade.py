"""Grading students' rules by what they mean: the same answers as the reference."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, Unpack

from pyrunner.api.common.options import Options, as_files, limits_of, program_of
from pyrunner.api.common.parallel import in_parallel
from pyrunner.base.errors import PuzzleError, PyrunnerError
from pyrunner.base.files import File, Text, check_readable
from pyrunner.base.results import Result
from pyrunner.base.text import aligned, counted, listing, natural_order, printable, shortened
from pyrunner.engine.process import Limits, run
from pyrunner.kinds.kind import Puzzle
from pyrunner.kinds.loading import load, load_data
from pyrunner.kinds.registry import KINDS, kind_of
from pyrunner.program.program import Atoms, Cited, Program, Source
from pyrunner.program.reader import SourceReader
from pyrunner.program.scan import scan
from pyrunner.program.shipped import rules_folder

Verdict = Literal["correct", "too_many", "too_few", "both", "error", "limit"]

SECONDS_EACH = 5
_SHOW = re.compile(r"#show\b(?:[^.]|\.\.)*+\.")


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


@dataclass(frozen=True)
class _Trial:
    puzzle: Puzzle
    description: str
    reference: Program
    setting: tuple[Source, ...] = field(repr=False)
    """The sources that a submission is run with: all but the reference's own."""


def _without_shows(source: Source) -> Source:
    text = source.text
    for found in _SHOW.finditer(scan(source).masked):
        text = (
            text[: found.start()]
            + re.sub(r"[^\n]", " ", text[found.start() : found.end()])
            + text[found.end() :]
        )
    return source if text == source.text else replace(source, text=text, released=False)


def _trial(puzzle: Puzzle, description: str, reference: File, options: Options) -> _Trial:
    own = SourceReader().read([reference])
    if kind_of(puzzle).main_rules:
        program = program_of(puzzle, {**options, "rules": reference})
        setting = program.sources[len(own) :]
    else:
        program = program_of(replace(puzzle, rule_files=(reference, *puzzle.rule_files)), options)
        shows = [
            scan(each).code[slice(*found.span())]
            for each in program.sources
            for found in _SHOW.finditer(scan(each).masked)
        ]
        if not shows:
            raise PuzzleError(
                f"{own[0].name} has no #show, so even its helpers would be compared. Add one, such as #show"
                " colour/2."
            )
        setting = (
            *map(_without_shows, program.sources[len(own) :]),
            Source("the reference's #show", "\n".join(shows)),
        )
    return _Trial(puzzle, description, replace(program, quiet=True), setting)


def _trials(reference: File, on: Sequence[Puzzle | File], options: Options) -> list[_Trial]:
    kind = KINDS.get(reference) if isinstance(reference, str) else None
    if kind and kind.main_rules:
        reference = rules_folder() / kind.main_rules
        if not on:
            puzzles = [load_data({"kind": kind.name, **data}) for data in kind.trials()]
            return [_trial(each, kind.describe(each), reference, options) for each in puzzles]
    elif not isinstance(reference, Text):
        check_readable(Path(reference))
    trials = []
    for target in on or [Text("", "no facts.lp")]:
        puzzle = target if isinstance(target, Puzzle) else load(target)
        if kind and puzzle.kind not in (kind.name, "plain"):
            raise PuzzleError(
                f"--on {puzzle.name} is of the kind {puzzle.kind}, and the reference is for {kind.name}. Use"
                " one kind."
            )
        facts = (
            shortened(" ".join(target.text.split()), 300)
            if isinstance(target, Text) and puzzle.kind == "plain"
            else puzzle.name
        )
        trials.append(_trial(puzzle, facts, reference, options))
    return sorted(
        trials, key=lambda each: len(each.reference.facts) + sum(len(source.text) for source in each.setting)
    )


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
    """Compare each submission, within its own limits, with a rule file, "maze" or "liars"."""
    limits = limits_of(options, SECONDS_EACH)
    if options.get("rules") or options.get("without"):
        raise PuzzleError(
            "grade takes neither --rules nor --without. Make the change in a reference file of your own."
        )
    trials = _trials(
        reference, [on] if isinstance(on, Puzzle | str | os.PathLike | Text) else list(on), options
    )
    files = _find(as_files(submissions))
    references = [trial.reference for trial in trials]
    run(
        "pyrunner.engine.compare.submissions:try_reference",
        references,
        limits=replace(limits, seconds=max(limits.seconds, 60)),
    ).finished()
    return Grades(tuple(in_parallel(lambda file, each: _grade_one(file, trials, each), files, limits)))


def _grade_one(file: Path | Text, trials: list[_Trial], limits: Limits) -> Submission:
    name = file.name if isinstance(file, Text) else file.as_posix()
    try:
        folder = None if isinstance(file, Text) else file.parent
        if isinstance(file, Path) and Path(os.path.realpath(file)).parent != Path(
            os.path.realpath(file.parent)
        ):
            raise PuzzleError(f"{name} is a link to a file outside its folder. Hand in the file itself.")
        own = tuple(map(_without_shows, SourceReader(confined_to=folder).read([file])))
        programs = [replace(trial.reference, sources=own + trial.setting, unused=()) for trial in trials]
        outcome = run(
            "pyrunner.engine.compare.submissions:grade",
            programs,
            [trial.reference for trial in trials],
            limits=limits,
        )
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
    feedback = [_feedback(fault, trials[index], *example) for fault, index, *example in outcome.reports]
    text = "\n".join(words for words, _ in feedback) + _finding(programs[outcome.reports[0][1]], limits)
    text += _stated_facts(own[0], programs[0])
    verdict: Verdict = "both" if len(feedback) == 2 else outcome.reports[0][0]
    return Submission(name, verdict, text, tuple(picture for _, picture in feedback if picture))


def _finding(program: Program, limits: Limits, is_endless: bool = False) -> str:
    """Lint often knows the very slip. It reports an endless rule last."""
    try:
        findings = run("pyrunner.engine.lint:lint", program, limits=replace(limits, seconds=2)).reports
    except PyrunnerError:
        return ""
    return next(
        (
            f"\nLook at line {line}: {text}"
            for file, line, text, _ in (findings[::-1] if is_endless else findings)
            if file == program.sources[0].name
        ),
        "",
    )


def _stated_facts(source: Source, program: Program) -> str:
    """Students often leave their own test data in."""
    names = "|".join(name for name, _ in program.inputs)
    found = names and re.search(rf"(?:\A|\.)\s*({names})\([^():]*\)\s*\.", scan(source).masked)
    if not found:
        return ""
    return (
        f"\nLook at line {source.line_of(found.start(1))}: it states a puzzle's facts, which get mixed into"
        " every puzzle. Hand in only the rules."
    )


def _feedback(
    fault: str, trial: _Trial, atoms: Atoms, cited: Sequence[Cited], nearest: Atoms | None
) -> tuple[str, str | None]:
    kind = kind_of(trial.puzzle)
    (answer,) = kind.answers(trial.puzzle, [atoms])
    # A rule with no label would be quoted whole, and the reference's text is not for students.
    named = [each for each in cited if each.line and each.is_worded]
    if fault == "too_many":
        opening, why = (
            "Your rules accept this wrong answer:",
            _contrast("The nearest right answer", nearest, atoms),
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
            _contrast("The nearest of yours", nearest, atoms),
        )
    shown = [*kind.brief(trial.puzzle, answer), why, trial.description and f"The puzzle: {trial.description}"]
    return "\n  ".join(filter(None, [opening, *shown])), kind.picture(trial.puzzle, answer)


def _contrast(subject: str, nearest: Atoms | None, atoms: Atoms) -> str:
    if nearest is None:
        return ""
    more, less = (
        listing(sorted(set(one) - set(other)), most=5) for one, other in ((nearest, atoms), (atoms, nearest))
    )
    return printable(
        f"{subject} {', and '.join(filter(None, [more and f'also has {more}', less and f'lacks {less}']))}."
    )
