"""Grading students' rules by what they mean: the same answers as the reference."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Unpack

from pyrunner.api.common.options import Options, as_files, limits_of
from pyrunner.api.common.parallel import in_parallel
from pyrunner.api.grade.attempts import Verdict, attempt, verdict_of
from pyrunner.api.grade.feedback import Part, as_text, feedback
from pyrunner.api.grade.hand_ins import HandIn, hand_ins
from pyrunner.api.grade.stray_tests import stray_tests
from pyrunner.api.grade.suites import as_targets, suite
from pyrunner.api.grade.trial_puzzles import GradingTrial, Target, files_among
from pyrunner.base.errors import PyrunnerError, warn
from pyrunner.base.files import File
from pyrunner.base.limits import Limits
from pyrunner.base.results import Result
from pyrunner.base.text import aligned, counted, listing, printable
from pyrunner.kinds.kind import Puzzle
from pyrunner.program.scan import has_only_facts, words_in

SECONDS_EACH = 5

MEANINGS: dict[Verdict, str] = {
    "correct": "gives the right answers",
    "too_many": "accepts a wrong answer",
    "too_few": "misses a right answer",
    "both": "accepts a wrong answer, and misses a right one",
    "wrong_cost": "gives the right answers, but at a wrong cost",
    "error": "cannot be run",
    "limit": "takes too much time or memory",
    "missing": "handed in no rule file",
}


@dataclass(frozen=True)
class TestVerdict(Result):
    name: str
    verdict: Verdict

    __test__ = False  # Or pytest takes it for a group of tests.


@dataclass(frozen=True)
class Submission(Result):
    file: str
    verdict: Verdict
    text: str
    pictures: tuple[str, ...] = ()
    """SVG of each counter-example, where its kind has a picture."""
    _tests: tuple[TestVerdict, ...] = field(default=(), repr=False, compare=False)
    _parts: tuple[Part, ...] = field(default=(), repr=False, compare=False)
    _has_the_answer: bool = field(default=False, repr=False, compare=False)
    """Whether it mentions the answer's predicate, as a file of test facts does not."""


@dataclass(frozen=True)
class Student(Result):
    student: str
    file: str | None
    """The best of their rule files."""
    verdict: Verdict
    score: float
    """The share of the tests passed, from 0 to 1."""
    tests: tuple[TestVerdict, ...]
    text: str
    id: str = ""
    """The platform's number for them."""
    _parts: tuple[Part, ...] = field(default=(), repr=False, compare=False)

    @property
    def _passed(self) -> int:
        return _passed(self.tests)


@dataclass(frozen=True)
class Grades(Result):
    submissions: tuple[Submission, ...]
    """Every rule file. A student may have several, or none."""
    students: tuple[Student, ...] = ()

    def __str__(self) -> str:
        names = Counter(each.student for each in self.students)
        rows = [
            [
                printable(each.student) + f" ({each.id})" * bool(each.id and names[each.student] > 1),
                f"{each._passed} of {len(each.tests)}",
                each.verdict,
                MEANINGS[each.verdict],
            ]
            for each in self.students
        ]
        lines = aligned([["Student", "Tests passed", "Verdict", ""], *rows], left=4)
        correct = sum(each.verdict == "correct" for each in self.students)
        lines += ["", f"{correct} of {len(self.students)} correct."]
        for each in self.students:
            if each.verdict != "correct":
                lines += ["", f"{printable(each.file or each.student)}:"]
                lines += [f"  {line}" for line in each.text.splitlines()]
        return "\n".join(lines)


def _passed(tests: Iterable[TestVerdict]) -> int:
    return sum(each.verdict == "correct" for each in tests)


def grade(
    reference: File,
    submissions: File | Iterable[File],
    *,
    on: Target | Iterable[Target] = (),
    hidden: Target | Iterable[Target] = (),
    **options: Unpack[Options],
) -> Grades:
    """Compare each student's rules with a rule file's, a kind's or a pack's answers.

    The limits are for each file on each test. Feedback shows nothing of a `hidden` test but its name.
    """
    return grade_hand_ins(reference, as_files(submissions), as_targets(on), as_targets(hidden), options)


def grade_hand_ins(
    reference: File,
    submissions: Sequence[File],
    on: Sequence[Target],
    hidden: Sequence[Target],
    options: Options,
    is_one_student: bool = False,
) -> Grades:
    limits = limits_of(options, SECONDS_EACH)
    more_on, more_hidden = (stray_tests(reference, submissions, each) for each in (on, hidden))
    more_on = [each for each in more_on if each not in more_hidden]
    submissions = [each for each in submissions if each not in (*more_on, *more_hidden)]
    on, hidden = [*on, *more_on], [*hidden, *more_hidden]
    tests = [each for each in (*on, *hidden, *files_among([*on, *hidden])) if not isinstance(each, Puzzle)]
    found = hand_ins(submissions, [reference, *tests], is_one_student)
    trials = suite(reference, on, hidden, options, limits)
    marked = in_parallel(lambda hand_in, each: _readings(hand_in, trials, each), found, limits)
    students = [_student(hand_in, own, trials) for hand_in, own in zip(found, marked, strict=True)]
    _warn_of_vast_tests(students, trials)
    if several := [printable(each.student) for each in found if len(each.rule_files) > 1]:
        warn(
            f"{listing(several, most=6)} handed in several rule files. For each student, the best one counts."
        )
    by_file = (own[: len(hand_in.rule_files)] for hand_in, own in zip(found, marked, strict=True))
    return Grades(tuple(each for own in by_file for each in own), tuple(students))


def _readings(hand_in: HandIn, trials: Sequence[GradingTrial], limits: Limits) -> list[Submission]:
    """Each rule file by itself. If none is right, then all of them together, as `clingo *.lp` runs them."""
    marked = [_marked(hand_in, [path], trials, limits) for path in hand_in.rule_files]
    if len(marked) > 1 and all(each.verdict != "correct" for each in marked):
        with suppress(PyrunnerError):
            parts = [path for path in hand_in.rule_files if not has_only_facts(hand_in.sources(path))]
            marked += [_marked(hand_in, parts, trials, limits)] if len(parts) > 1 else []
    return marked


def _warn_of_vast_tests(students: Sequence[Student], trials: Sequence[GradingTrial]) -> None:
    stopped = {test.name for each in students for test in each.tests if test.verdict == "limit"}
    if vast := [each.name for each in trials if each.name in stopped and not each.expected.is_all]:
        warn(
            f"there are too many answers to list for {listing(vast, most=4)}, so even right rules may get"
            " `limit` there. Use a smaller puzzle, or raise --time-limit."
        )


def _marked(hand_in: HandIn, paths: list[str], trials: Sequence[GradingTrial], limits: Limits) -> Submission:
    name = hand_in.files[paths[0]].name
    try:
        tried = attempt(hand_in.sources(*paths), trials, limits)
    except PyrunnerError as error:
        tests = tuple(TestVerdict(each.name, "error") for each in trials)
        return Submission(name, "error", str(error), (), tests, (Part(str(error)),))
    if (verdict := verdict_of(tried.runs)) == "correct":
        parts = [Part(f"The same answers as the reference on {counted(len(trials), 'puzzle')}.")]
    else:
        parts = feedback(tried, limits)
    if len(paths) > 1:
        parts.insert(0, Part(f"Your files {listing(map(printable, paths), most=6)} were run together."))
    tests = tuple(TestVerdict(each.trial.name, verdict_of([each])) for each in tried.runs)
    pictures = tuple(each.picture for each in parts if each.picture and each.is_answer)
    has_the_answer = not words_in(tried.sources).isdisjoint(each for each, _ in trials[0].shown)
    return Submission(name, verdict, as_text(parts), pictures, tests, tuple(parts), has_the_answer)


def _student(hand_in: HandIn, marked: list[Submission], trials: Sequence[GradingTrial]) -> Student:
    if not marked:
        others = listing(map(printable, hand_in.files), most=4)
        text = (
            f"There is no rule file, only {others}. Hand in your rules as a file whose name ends with .lp."
            if others
            else "Nothing was handed in."
        )
        tests = tuple(TestVerdict(each.name, "missing") for each in trials)
        return Student(hand_in.student, None, "missing", 0.0, tests, text, hand_in.id, (Part(text),))
    best = max(marked, key=lambda each: (_passed(each._tests), each._has_the_answer))
    score = _passed(best._tests) / len(trials)
    return Student(
        hand_in.student, best.file, best.verdict, score, best._tests, best.text, hand_in.id, best._parts
    )
