"""Looks for the slip behind wrong answers, which feedback tells first."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from pyrunner.classroom.grading.attempts import Attempt, Run, attempt, findings
from pyrunner.classroom.grading.stated_facts import facts_in, reference_without, stated_facts
from pyrunner.classroom.grading.trial_puzzles import GradingTrial
from pyrunner.errors import PyrunnerError
from pyrunner.language.characters import printable, shortened
from pyrunner.language.grammar import listing
from pyrunner.language.messages import gettext
from pyrunner.language.patterns import regex
from pyrunner.limits import Limits
from pyrunner.rules.scan import LAST_STEP, declared_constants, has_constant, is_incremental, scan, words_in
from pyrunner.rules.shows import blanked, shows_in
from pyrunner.rules.source import Source
from pyrunner.runner.calls import call
from pyrunner.solver import tasks

_STATEMENT = regex(r"(?:[^.]|\.\.)+")
_VARIABLE = regex(r"(?<![\w'])[A-Z][\w']*")
_MOST_REPAIRS = 12


def causes(tried: Attempt, run: Run, limits: Limits) -> Iterator[str]:
    """`run` is a test that failed, and that the student may see."""
    if run.error:
        return
    yield from _other_constants(tried, run.trial)
    # Lint often knows the very slip. It reports an endless rule last.
    found = [
        each for each in findings(run.program, limits) if not _is_about_this_test(each._missing, tried, run)
    ]
    for finding in found[-1:] if run.limit else found[:1]:
        yield gettext("Look at line {line}: {text}", line=finding.line, text=finding.text)
    words = words_in(tried.sources)
    # Students may give the answer's predicate a name of their own.
    terms = {each.signature for source in run.program.sources for each in shows_in(source) if each.is_term}
    for name, arity in run.trial.shown:
        is_told = any(each._meant == name for each in found[:1])
        if name.lstrip("-") not in (*words, "") and (name, arity) not in terms and not is_told:
            yield gettext(
                "Your rules never mention {name}/{arity}. The answer must have that name.",
                name=name,
                arity=arity,
            )
    if not (found or run.limit):
        yield from _unread_facts(run, words, limits)
        yield from _lone_variable(tried, run.trial, limits)


def _is_about_this_test(missed: str, tried: Attempt, run: Run) -> bool:
    """Whether lint only misses a name that another test gives."""

    def gives_it(trial: GradingTrial) -> bool:
        facts = " ".join(fact for each in stated_facts(trial).values() for fact in each)
        return missed.partition("/")[0] in re.findall(r"\w+", facts)

    return not gives_it(run.trial) and any(gives_it(each.trial) for each in tried.runs)


def _other_constants(tried: Attempt, trial: GradingTrial) -> Iterator[str]:
    setting = trial.setting
    given = declared_constants(setting.sources) | dict(setting.constants).keys()
    given -= {LAST_STEP, setting.least} if is_incremental(tried.sources) else {LAST_STEP}
    meant = given | declared_constants(trial.reference.sources if trial.reference else ())
    own = sorted(declared_constants(tried.sources) - meant)
    read = (
        name
        for name in sorted(given)
        if not trial.reference or has_constant(trial.reference.sources[: trial.own_files], name)
    )
    for name in (each for each in read if not has_constant(tried.sources, each)):
        mend = (
            gettext("If your {own} stands for it, call that {name}.", own=listing(own, "or"), name=name)
            if own
            else gettext("Use it in place of a number.")
        )
        yield gettext(
            "Each test sets the constant {name}, and your rules never use it. {mend}", name=name, mend=mend
        )
    facts = " ".join(scan(each).masked for each in setting.sources if not each.is_of_the_kind)
    for name in own if trial.reference else ():
        if re.search(rf"[(,;]\s*{name}\s*[,;)]", facts):
            yield gettext(
                "Your #const {name} also replaces the name {name} in the puzzle. Give it another name.",
                name=name,
            )


def _unread_facts(run: Run, words: frozenset[str], limits: Limits) -> Iterator[str]:
    """Told only if the reference would give the same wrong answer without them."""
    wrong = next((each.answer for each in run.faults if each.verdict == "too_many"), None)
    if wrong is None or not run.trial.reference:
        return
    for name, facts in stated_facts(run.trial).items():
        with suppress(PyrunnerError):
            if name not in words and call(
                limits, tasks.accepts, reference_without(run.trial, set(facts).__contains__), wrong
            ):
                example = printable(shortened(facts[0]))
                yield gettext(
                    "Your rules never use the puzzle's {name} facts, such as `{example}`",
                    name=name,
                    example=example,
                )
                return


def _repairs(source: Source) -> Iterator[tuple[re.Match[str], str]]:
    """Each variable that stands only once in its rule, with each other one. The rarest come first."""
    masked = scan(source).masked
    found = []
    for statement in _STATEMENT.finditer(masked):
        variables = list(_VARIABLE.finditer(masked, *statement.span()))
        counts = Counter(each[0] for each in variables)
        lone = [each for each in reversed(variables) if counts[each[0]] == 1]
        found += [(counts[other], each, other) for each in lone for other in counts if other != each[0]]
    everywhere = Counter(_VARIABLE.findall(masked))
    found.sort(key=lambda each: (everywhere[each[1][0]], each[0]))
    return ((each, other) for _, each, other in found)


def _lone_variable(tried: Attempt, trial: GradingTrial, limits: Limits) -> Iterator[str]:
    """Many right rules have one, so it is told only if another variable in its place mends every test."""
    source, *others = tried.sources
    trials = [each.trial for each in tried.runs]
    for lone, other in islice(_repairs(source), _MOST_REPAIRS):
        mended = (
            source._replace(text=source.text[: lone.start()] + other + source.text[lone.end() :]),
            *others,
        )
        if attempt(mended, [trial], limits).passed and attempt(mended, trials, limits).passed == len(trials):
            yield (
                gettext(
                    "Look at line {line}: {lone} stands only once in this rule, so it matches anything."
                    " Should it be the same variable as {other}?",
                    line=source.line_of(lone.start()),
                    lone=lone[0],
                    other=other,
                )
            )
            return


def leftover_facts(tried: Attempt, limits: Limits) -> tuple[str, bool]:
    """Students often leave their own test data in. The flag says whether that is their only fault."""
    trials = [each.trial for each in tried.runs]
    names = {name for each in trials for name in stated_facts(each)}
    spans = {source: [span for name, span in facts_in(source) if name in names] for source in tried.sources}
    if not (source := next((each for each in spans if spans[each]), None)):
        return "", False
    without = attempt(tuple(blanked(each, spans[each]) for each in spans), trials, limits)
    if without.passed < tried.passed:
        return "", False
    start, end = spans[source][0]
    line = source.line_of(start)
    place = (
        gettext("line {line}", line=line)
        if source is tried.sources[0]
        else gettext("line {line} of {name}", line=line, name=source.name)
    )
    fact = printable(shortened(source.text[start:end]))
    cause = gettext(
        "Look at {place}: it states a puzzle's facts, such as `{fact}`, which get mixed into every puzzle."
        " Hand in only the rules.",
        place=place,
        fact=fact,
    )
    return cause, without.passed == len(trials)
