"""One rule file, run on every test."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from pyrunner.classroom.grading.trial_puzzles import GradingTrial
from pyrunner.errors import LimitError, PyrunnerError
from pyrunner.language.messages import gettext
from pyrunner.limits import Limits
from pyrunner.puzzles.programs import with_least_value
from pyrunner.rules.comparisons import Fault
from pyrunner.rules.findings import Finding
from pyrunner.rules.program import Program, Signature
from pyrunner.rules.scan import LAST_STEP, declared_constants, scan, words_in
from pyrunner.rules.shows import OTHER_TERMS, blanked, shows_in, without_shows
from pyrunner.rules.source import Source
from pyrunner.runner.calls import run
from pyrunner.solver import tasks

Verdict = Literal["correct", "too_many", "too_few", "both", "wrong_cost", "error", "limit", "missing"]

_STOPS_IN_A_ROW = 3
_LINT_SECONDS = 2


class ComparisonError(LimitError):
    """It is no fault of the student's, so it stops the marking."""


class Run(NamedTuple):
    trial: GradingTrial
    program: Program
    faults: Sequence[Fault] = ()
    limit: str = ""
    error: str = ""


def verdict_of(runs: Sequence[Run]) -> Verdict:
    """A fault that was found outweighs a test that did not finish."""
    found = {fault.verdict for each in runs for fault in each.faults}
    if found >= {"too_many", "too_few"}:
        return "both"
    if found:
        return min(found)
    return (
        "error"
        if any(each.error for each in runs)
        else "limit"
        if any(each.limit for each in runs)
        else "correct"
    )


@dataclass(frozen=True)
class Attempt:
    sources: tuple[Source, ...]
    """As they were handed in."""
    runs: list[Run]

    @property
    def passed(self) -> int:
        return sum(verdict_of([each]) == "correct" for each in self.runs)


def attempt(sources: tuple[Source, ...], trials: Sequence[GradingTrial], limits: Limits) -> Attempt:
    """An answer may be derived as atoms or shown as terms, so a file gets the better of both readings."""
    # Labels change no answer, so a slip in one must cost nothing.
    own = tuple(blanked(each, scan(each).labels) for each in sources)
    by_reference, by_student = (
        [read(own, each) for each in trials] for read in (_as_reference_shows, _as_student_shows)
    )
    first = Attempt(sources, _runs(by_reference, trials, limits))
    if first.passed == len(trials) or verdict_of(first.runs) == "limit":
        return first
    if not (_shows_terms(by_reference[0]) or _shows_terms(by_student[0])):
        return first
    second = Attempt(sources, _runs(by_student, trials, limits))
    # In a tie, the reading that the student meant gives the feedback.
    names = {name for name, _ in trials[0].shown}
    is_derived = not _shows_terms(by_reference[0]) and names & words_in(map(without_shows, own))
    return second if second.passed + bool(names & words_in(own) and not is_derived) > first.passed else first


def _shows_terms(program: Program) -> bool:
    return any(each.is_term for source in program.sources for each in shows_in(source))


def _as_reference_shows(own: tuple[Source, ...], trial: GradingTrial) -> Program:
    sources = trial.reference.sources if trial.reference else ()
    terms = [
        each
        for source in sources
        for each in shows_in(source)
        if each.is_term and each.signature in trial.shown
    ]
    plain = {each.signature for source in sources for each in shows_in(source) if not each.is_term}
    return _program(
        tuple(map(without_shows, own)),
        trial,
        {each.signature for each in terms} - plain,
        [each.code for each in terms],
    )


def _as_student_shows(own: tuple[Source, ...], trial: GradingTrial) -> Program:
    shows = [each for source in own for each in shows_in(source) if each.signature in trial.shown]
    as_terms = {each.signature for each in shows} - {each.signature for each in shows if not each.is_term}
    kept = tuple(
        blanked(
            source,
            ((each.start, each.end) for each in shows_in(source) if not (each.is_term and each in shows)),
        )
        for source in own
    )
    return _program(kept, trial, as_terms, [])


def _program(
    own: tuple[Source, ...], trial: GradingTrial, as_terms: Set[Signature | None], terms: list[str]
) -> Program:
    predicates = [
        f"#show {name}/{arity}."
        for name, arity in trial.shown
        if (name, arity) not in (*as_terms, OTHER_TERMS)
    ]
    shows = Source("the answer's #show", "\n".join(["#show.", *predicates, *terms]))
    return trial.setting._replace(sources=(*own, *trial.setting.sources, shows))


def _runs(programs: Sequence[Program], trials: Sequence[GradingTrial], limits: Limits) -> list[Run]:
    """Each test has the limits to itself. Once a few in a row have stopped, the larger ones would too."""
    runs: list[Run] = []
    for trial, program in zip(trials, programs, strict=True):
        last = runs[-_STOPS_IN_A_ROW:]
        if len(last) == _STOPS_IN_A_ROW and all(
            (each.limit or each.error) and not each.faults for each in last
        ):
            runs.append(last[-1]._replace(trial=trial, program=program))
            continue
        runs.append(latest := _run(program, trial, limits))
        is_first_limit = latest.limit and sum(bool(each.limit) for each in runs) == 1
        if is_first_limit and any(each._is_endless for each in findings(program, limits)):
            limits = replace(limits, seconds=limits.seconds / 5)  # More time would not help it.
    return runs


def _run(program: Program, trial: GradingTrial, limits: Limits) -> Run:
    right = trial.expected
    limits = replace(limits, is_metered=True)
    try:
        program = _with_own_steps(program, limits)
        outcome = run(limits, tasks.try_on, program, right, None if right.is_all else trial.reference)
    except LimitError as error:
        return Run(trial, program, limit=str(error))
    except PyrunnerError as error:
        return Run(trial, program, error=str(error))
    if outcome.limit and outcome.is_past_the_meter and not outcome.reports:
        raise ComparisonError(
            gettext(
                "comparing {name} with the reference on {trial} is too large a job, so no mark can be"
                " given: {limit}",
                name=program.sources[0].name,
                trial=trial.name,
                limit=outcome.limit,
            )
        )
    return Run(trial, program, outcome.reports, outcome.limit or "")


def _with_own_steps(program: Program, limits: Limits) -> Program:
    """Rules that use incmode stop at their own first answer, but go no further than the reference's plans."""
    if not program.is_incremental:
        return program
    constants = dict(program.constants)
    longest = constants.pop(LAST_STEP, None) or program.least_value
    if longest is not None and "imax" not in declared_constants(program.sources):
        constants["imax"] = str(int(longest) + 1)
    return with_least_value(program._replace(constants=tuple(constants.items()), least=LAST_STEP), limits)


def findings(program: Program, limits: Limits) -> list[Finding]:
    """What lint says of the student's own file."""
    try:
        found = run(replace(limits, seconds=_LINT_SECONDS), tasks.findings, program).reports
    except PyrunnerError:
        return []
    return [each for each in found if each.file == program.sources[0].name]
