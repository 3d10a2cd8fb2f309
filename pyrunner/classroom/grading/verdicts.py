"""Grading students' rules by what they mean: the same answers as the reference."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import NamedTuple, Unpack

from pyrunner.classroom.grading.attempts import ComparisonError, Verdict, attempt, verdict_of
from pyrunner.classroom.grading.feedback import Part, as_text, feedback, praise
from pyrunner.classroom.grading.gradebooks import Gradebook, read_gradebook
from pyrunner.classroom.grading.hand_ins import HandIn, hand_ins
from pyrunner.classroom.grading.roster import roster_of
from pyrunner.classroom.grading.stray_tests import stray_tests
from pyrunner.classroom.grading.suites import as_targets, suite
from pyrunner.classroom.grading.trial_puzzles import GradingTrial, Target, files_among
from pyrunner.errors import PyrunnerError, warn
from pyrunner.files.reading import File
from pyrunner.language.characters import printable
from pyrunner.language.grammar import listing
from pyrunner.language.lines import aligned
from pyrunner.language.messages import Message, gettext
from pyrunner.limits import Limits
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.options import Options, as_files, in_its_language, limits_of
from pyrunner.results import Result, Worded
from pyrunner.rules.scan import has_only_facts, words_in
from pyrunner.rules.source import Source
from pyrunner.runner.calls import runner

SECONDS_EACH = 5
# Of the 768 MB that Gradescope gives by default, the rest is for the main process.
AUTOGRADER_MEGABYTES = 512

MEANINGS: dict[Verdict, Message] = {
    "correct": Message("gives the right answers"),
    "too_many": Message("accepts a wrong answer"),
    "too_few": Message("misses a right answer"),
    "both": Message("accepts a wrong answer, and misses a right one"),
    "wrong_cost": Message("gives the right answers, but its costs rank them wrongly"),
    "error": Message("cannot be run"),
    "limit": Message("takes too much time or memory"),
    "missing": Message("handed in no rule file"),
}


@dataclass(frozen=True)
class TestVerdict(Result):
    name: str
    verdict: Verdict
    _is_hidden: bool = field(default=False, repr=False, compare=False)
    _is_telling: bool = field(default=False, repr=False, compare=False)
    """Whether rules that solve nothing fail it."""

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
    """The share of the tests passed, from 0 to 1. It is 0 for rules that solve nothing."""
    tests: tuple[TestVerdict, ...]
    text: str
    id: str = ""
    """The platform's number for them."""
    _parts: tuple[Part, ...] = field(default=(), repr=False, compare=False)

    @property
    def _passed(self) -> int:
        return round(self.score * len(self.tests))


@dataclass(frozen=True)
class Grades(Worded):
    submissions: tuple[Submission, ...]
    """Every rule file. A student may have several, or none."""
    students: tuple[Student, ...] = ()
    gradebook: str | None = None
    """The sheet that was given, as CSV, with the marks filled in."""

    def __str__(self) -> str:
        names = Counter(each.student for each in self.students)
        rows = [
            [
                printable(each.student) + (f" ({each.id})" if each.id and names[each.student] > 1 else ""),
                gettext("{done} of {total}", done=each._passed, total=len(each.tests)),
                each.verdict,
                MEANINGS[each.verdict](),
            ]
            for each in self.students
        ]
        lines = aligned(
            [[gettext("Student"), gettext("Tests passed"), gettext("Verdict"), ""], *rows], left=4
        )
        correct = sum(each.verdict == "correct" for each in self.students)
        lines += ["", gettext("{correct} of {total} correct.", correct=correct, total=len(self.students))]
        for each in self.students:
            if each.verdict != "correct":
                lines += ["", f"{printable(each.file or each.student)}:"]
                lines += [f"  {line}" for line in each.text.splitlines()]
        return "\n".join(lines)


@in_its_language
def grade(
    reference: File,
    submissions: File | Iterable[File],
    *,
    on: Target | Iterable[Target] = (),
    hidden: Target | Iterable[Target] = (),
    some: bool = False,
    gradebook: File | None = None,
    column: str | None = None,
    **options: Unpack[Options],
) -> Grades:
    """Compare each student's rules with a rule file's, a kind's or a pack's answers.

    The limits are for each file on each test. Feedback shows nothing of a `hidden` test but its name.
    With `some`, rules may leave right answers out, if they keep one.
    """
    homework = Homework(reference, as_targets(on), as_targets(hidden), some)
    return grade_hand_ins(homework, as_files(submissions), read_gradebook(gradebook, column), options)


class Homework(NamedTuple):
    reference: File
    on: Sequence[Target]
    hidden: Sequence[Target]
    is_one_answer_enough: bool


def grade_hand_ins(
    homework: Homework,
    submissions: Sequence[File],
    book: Gradebook | None,
    options: Options,
    is_autograder: bool = False,
) -> Grades:
    """An autograder marks one student, in a small machine that may claim all the cores of its host."""
    reference, on, hidden, is_one_enough = homework
    limits = limits_of(options, SECONDS_EACH)
    if is_autograder:
        limits = replace(limits, workers=1, megabytes=options.get("memory_limit", AUTOGRADER_MEGABYTES))
    more_on, more_hidden = (stray_tests(reference, submissions, each) for each in (on, hidden))
    more_on = [each for each in more_on if each not in more_hidden]
    submissions = [each for each in submissions if each not in (*more_on, *more_hidden)]
    on, hidden = [*on, *more_on], [*hidden, *more_hidden]
    tests = [each for each in (*on, *hidden, *files_among([*on, *hidden])) if not isinstance(each, Puzzle)]
    known_ids = {each.id for each in book.people} if book and not book.is_moodle else ()
    found = hand_ins(submissions, [reference, *tests], is_autograder, known_ids)
    roster = roster_of(book, found) if book else None
    trials = [
        replace(each, expected=each.expected._replace(is_one_enough=is_one_enough))
        for each in suite(reference, on, hidden, options, limits, is_for_the_teacher=not is_autograder)
    ]
    marked = runner().each(lambda hand_in, each: _readings(hand_in, trials, each), found, limits)
    is_telling = _telling(trials, limits)
    students = [
        _student(hand_in, own, trials, is_telling) for hand_in, own in zip(found, marked, strict=True)
    ]
    if several := [
        printable(f"{each.student} ({listing(each.rule_files, most=3)})")
        for each in found
        if len(each.rule_files) > 1
    ]:
        warn(
            gettext(
                "{several} handed in several rule files. For each student, the best one counts.",
                several=listing(several, most=6),
            )
        )
    by_file = (own[: len(hand_in.rule_files)] for hand_in, own in zip(found, marked, strict=True))
    files = tuple(each for own in by_file for each in own)
    if not roster:
        return Grades(files, tuple(students))
    enrolled = (
        replace(students[roster.work[each]], student=each.name, id=each.id)
        if each in roster.work
        else _student(HandIn(each.name, "", each.id), [], trials, is_telling)
        for each in roster.book.people
    )
    return Grades(
        files, tuple(enrolled), roster.sheet([each.score if each.file else None for each in students])
    )


def _telling(trials: Sequence[GradingTrial], limits: Limits) -> list[bool]:
    """For each test, whether passing it takes more than an empty file, or rules that forbid everything."""
    idle = attempt((Source("an empty file", ""),), trials, limits).runs
    found = [bool(each.trial.expected.answers) and verdict_of([each]) != "correct" for each in idle]
    return found if any(found) else [True] * len(found)


def _readings(hand_in: HandIn, trials: Sequence[GradingTrial], limits: Limits) -> list[Submission]:
    """Each rule file by itself. If none is right, then all of them together, as `clingo *.lp` runs them."""
    marked = [_marked(hand_in, [path], trials, limits) for path in hand_in.rule_files]
    if len(marked) > 1 and all(each.verdict != "correct" for each in marked):
        parts = []
        with suppress(PyrunnerError):
            parts = [path for path in hand_in.rule_files if not has_only_facts(hand_in.sources(path))]
        marked += [_marked(hand_in, parts, trials, limits)] if len(parts) > 1 else []
    return marked


def _marked(hand_in: HandIn, paths: list[str], trials: Sequence[GradingTrial], limits: Limits) -> Submission:
    name = hand_in.files[paths[0]].name
    try:
        tried = attempt(hand_in.sources(*paths), trials, limits)
    except ComparisonError:
        raise
    except PyrunnerError as error:
        tests = tuple(TestVerdict(each.name, "error", each.is_hidden) for each in trials)
        return Submission(name, "error", str(error), (), tests, (Part(str(error)),))
    if (verdict := verdict_of(tried.runs)) == "correct":
        parts = [praise(len(trials), trials[0].expected.is_one_enough)]
    else:
        parts = feedback(tried, limits)
    if len(paths) > 1:
        parts.insert(
            0,
            Part(
                gettext("Your files {paths} were run together.", paths=listing(map(printable, paths), most=6))
            ),
        )
    tests = tuple(
        TestVerdict(each.trial.name, verdict_of([each]), each.trial.is_hidden) for each in tried.runs
    )
    pictures = tuple(each.picture for each in parts if each.picture and each.is_answer)
    has_the_answer = not words_in(tried.sources).isdisjoint(each for each, _ in trials[0].shown)
    return Submission(name, verdict, as_text(parts), pictures, tests, tuple(parts), has_the_answer)


def _student(
    hand_in: HandIn, marked: list[Submission], trials: Sequence[GradingTrial], is_telling: Sequence[bool]
) -> Student:
    if not marked:
        others = listing(map(printable, hand_in.files), most=4)
        text = (
            gettext(
                "There is no rule file, only {others}. Hand in your rules as a file whose name ends with"
                " .lp.",
                others=others,
            )
            if others
            else gettext("Nothing was handed in.")
        )
        tests = tuple(TestVerdict(each.name, "missing", each.is_hidden) for each in trials)
        return Student(hand_in.student, None, "missing", 0.0, tests, text, hand_in.id, (Part(text),))

    def points(submission: Submission) -> int:
        passed = [each.verdict == "correct" for each in submission._tests]
        return sum(passed) if any(compress(passed, is_telling)) else 0

    best = max(marked, key=lambda each: (points(each), each._has_the_answer))
    parts = best._parts
    if not points(best) and any(each.verdict == "correct" and not each._is_hidden for each in best._tests):
        idle = gettext("The tests that you pass earn nothing yet: rules that solve no puzzle pass them too.")
        parts += (Part(idle, is_hidden=any(each.is_hidden for each in trials)),)
    tests = tuple(
        replace(each, _is_telling=tells) for each, tells in zip(best._tests, is_telling, strict=True)
    )
    score = points(best) / len(trials)
    return Student(hand_in.student, best.file, best.verdict, score, tests, as_text(parts), hand_in.id, parts)
