"""What to tell a student about rules that are not right yet."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from pyrunner.api.grade.attempts import Attempt, Run, attempt, findings, verdict_of
from pyrunner.api.grade.trial_puzzles import GradingTrial
from pyrunner.base.errors import PyrunnerError
from pyrunner.base.limits import Limits
from pyrunner.base.text import listing, printable, shortened, with_full_stop
from pyrunner.engine import tasks
from pyrunner.engine.process import call
from pyrunner.kinds.kind import brief_of, caption_of, picture_of, read_answers, sentences_for
from pyrunner.program.program import Program
from pyrunner.program.reports import AnswerSet, Fault, Rejection
from pyrunner.program.scan import declared_constants, scan, words_in
from pyrunner.program.shows import blanked, shows_in
from pyrunner.program.terms import Atoms, in_order

_MOST_LINES = 40
_FACT = re.compile(r"(?:\A|(?<=\.)(?<!\.\.))\s*+(([a-z]\w*+)\s*\((?:[^.:{}]|\.\.)*\)\s*\.)")


class Part(NamedTuple):
    """A heading, with what follows it."""

    heading: str
    lines: Sequence[str] = ()
    picture: str | None = None
    caption: Sequence[str] | None = None
    """The lines to print beside the picture, if they differ."""
    is_answer: bool = False


def as_text(parts: Sequence[Part]) -> str:
    return "\n".join("\n  ".join([each.heading, *filter(None, each.lines)]) for each in parts)


def feedback(tried: Attempt, limits: Limits) -> list[Part]:
    source = tried.sources[0]
    if not scan(source).code.strip() and len(tried.sources) == 1:
        state = "has only comments, and no rules" if source.text.strip() else "is empty"
        return [Part(f"Your file {state}. Write your rules in it, and save it.")]
    failed = [each for each in tried.runs if verdict_of([each]) != "correct"]
    # An error in the file is the same on every test, and gives nothing away.
    if len(failed) == len(tried.runs) and all(each.error for each in failed):
        return [Part(failed[0].error)]
    leftovers, is_only_fault = _leftover_facts(tried, limits)
    if is_only_fault:
        return [Part(f"{leftovers} Without those facts, your rules are right.")]
    told = [each for each in failed if not each.trial.is_hidden]
    parts = [*[Part(leftovers)] * bool(leftovers), *_counter_examples(told, limits)]
    if stopped := next((each for each in told if (each.limit or each.error) and not each.faults), None):
        # How to raise the limit is no advice for a student.
        outcome = (
            stopped.error
            or f"Your rules did not finish: {re.split(' Raise it| The likely', stopped.limit)[0]}"
        )
        if "while comparing" in stopped.limit and not stopped.trial.expected.is_all:
            outcome = "No fault was found here, but there are too many answers to compare them all in time."
        parts += [_puzzle(stopped.trial), Part(outcome)]
    if hidden := [each.trial.name for each in failed if each.trial.is_hidden]:
        parts.append(Part(f"Your rules fail on {listing(hidden, most=6)}, which the teacher keeps hidden."))
    return parts + list(_advice(tried, next(iter(told), None), limits))


def _puzzle(trial: GradingTrial) -> Part:
    picture = None
    with suppress(PyrunnerError):
        picture = picture_of(trial.puzzle, None)
    if not trial.description:
        return Part("Your rules were run with no facts.")
    name = re.sub(r"\Apuzzle (?=\d+\Z)", "number ", printable(trial.name))
    return Part(f"The puzzle ({name}):", [printable(trial.description)], picture)


def _counter_examples(failed: Sequence[Run], limits: Limits) -> Iterator[Part]:
    """The first fault of each sort, under its puzzle."""
    told: set[str] = set()
    for run in failed:
        faults = [each for each in run.faults if each.verdict not in told]
        told.update(each.verdict for each in faults)
        contrasted: set[frozenset[object]] = set()
        yield from [_puzzle(run.trial)] if faults else []
        for fault in sorted(faults, key=lambda each: each.verdict == "wrong_cost"):
            if fault.verdict == "wrong_cost":
                yield _cost(fault, run.trial)
            else:
                yield (_wrong_answer if fault.verdict == "too_many" else _missed_answer)(
                    fault.answer, run, contrasted, limits
                )


def _cost(fault: Fault, trial: GradingTrial) -> Part:
    theirs, right = (" ".join(map(str, each)) for each in (fault.cost, trial.expected.cost))
    if not theirs:
        return Part(
            f"Your rules give the answers no cost. The best answer must cost {right}.",
            ["Add a #minimize or a #maximize."],
        )
    mend = "Check what your #minimize or #maximize adds up. Equal tuples count only once."
    if fault.cost[0] * trial.expected.cost[0] < 0:
        mend = "Check whether you need #minimize or #maximize. With #maximize, the cost is below 0."
    return Part(f"By your rules, the best answer has the cost {theirs}. The right cost is {right}.", [mend])


def _rejection(program: Program | None, answer: Atoms, limits: Limits) -> Rejection:
    with suppress(PyrunnerError):
        if program:
            return call(limits, tasks.rejection, program, answer)
    return Rejection((), False, None)


def _wrong_answer(answer: Atoms, run: Run, contrasted: set[frozenset[object]], limits: Limits) -> Part:
    trial, right = run.trial, run.trial.expected
    rejection = _rejection(trial.reference, answer, limits)
    # A rule with no label would be quoted whole, and the reference's text is not for students.
    if named := [each for each in rejection.broken if each.line and each.is_worded]:
        why = f"It breaks {listing(dict.fromkeys(f'`{each.rule}`' for each in named))}. {named[0].text}"
    elif not right.answers:
        why = "This puzzle has no right answer."
    else:
        nearest = min(map(right.atoms_of, right.answers), key=lambda each: len({*each} ^ {*answer}))
        why = "It obeys the rules, but it is not a best answer. " * rejection.is_beaten
        why += _contrast("The nearest right answer", nearest, answer, trial, contrasted)
    return _answer("Your rules accept this wrong answer:", answer, why, trial)


def _missed_answer(answer: Atoms, run: Run, contrasted: set[frozenset[object]], limits: Limits) -> Part:
    rejection = _rejection(run.program, answer, limits)
    own = [each for each in rejection.broken if each.line and each.file == run.program.sources[0].name]
    if lines := list(dict.fromkeys(str(each.line) for each in own)):
        heading = (
            f"Your rules reject this right answer at line{'s' * (len(lines) > 1)} {listing(lines, most=4)}:"
        )
        return _answer(heading, answer, "It breaks " * (not own[0].is_worded) + own[0].text, run.trial)
    if rejection.is_beaten:
        why = "Your rules allow it, but by your costs another answer is better."
    elif rejection.nearest is None:
        why = ""
    else:
        why = _contrast(
            "The nearest answer that your rules give", rejection.nearest, answer, run.trial, contrasted
        )
    return _answer("Your rules never give this right answer:", answer, why, run.trial)


def _answer(heading: str, atoms: Atoms, why: str, trial: GradingTrial) -> Part:
    puzzle = trial.puzzle
    (answer,) = read_answers(puzzle, [AnswerSet(atoms)])
    lines, caption, picture = list(brief_of(puzzle, answer)), None, None
    with suppress(PyrunnerError):
        if picture := picture_of(puzzle, answer):
            caption = [*(each for each in caption_of(puzzle, answer) if each != "An answer:"), why]
    return Part(
        heading,
        [*lines[:_MOST_LINES], *["…"] * (len(lines) > _MOST_LINES), why.strip()],
        picture,
        caption,
        True,
    )


def _contrast(
    subject: str, nearest: Atoms, answer: Atoms, trial: GradingTrial, told: set[frozenset[object]]
) -> str:
    """Nothing, if that difference was told already, or if it would only repeat the answer."""
    near, atoms = set(nearest), set(answer)
    if (difference := frozenset(near ^ atoms)) in told or not (near & atoms):
        return ""
    told.add(difference)
    more, less = (
        listing(map(sentences_for(trial.puzzle).name, in_order(one - other)), most=5)
        for one, other in ((near, atoms), (atoms, near))
    )
    changes = filter(None, [more and f"also has {more}", less and f"lacks {less}"])
    return printable(with_full_stop(f"{subject} {', and '.join(changes)}"))


def _advice(tried: Attempt, run: Run | None, limits: Limits) -> Iterator[Part]:
    """Lint often knows the very slip. It reports an endless rule last."""
    if run is None or run.error:
        return
    words = words_in(tried.sources)
    found = findings(run.program, limits)
    for finding in found[-1:] if run.limit else found[:1]:
        yield Part(f"Look at line {finding.line}: {finding.text}")
    for name in _renaming_constants(tried, run.trial):
        yield Part(f"Your #const {name} also replaces the name {name} in the puzzle. Give it another name.")
    # Students may give the answer's predicate a name of their own.
    terms = {each.signature for source in run.program.sources for each in shows_in(source) if each.is_term}
    for name, arity in run.trial.shown:
        is_told = any(f"Did you mean {name}" in each.text for each in found[:1])
        if name.lstrip("-") not in (*words, "") and (name, arity) not in terms and not is_told:
            yield Part(f"Your rules never mention {name}/{arity}. The answer must have that name.")


def _renaming_constants(tried: Attempt, trial: GradingTrial) -> list[str]:
    if not trial.reference:
        return []
    meant = declared_constants(trial.reference.sources) | dict(trial.setting.constants).keys()
    facts = " ".join(scan(each).masked for each in trial.setting.sources if not each.released)
    own = sorted(declared_constants(tried.sources) - meant)
    return [name for name in own if re.search(rf"[(,;]\s*{name}\s*[,;)]", facts)]


def _leftover_facts(tried: Attempt, limits: Limits) -> tuple[str, bool]:
    """Students often leave their own test data in. The flag says whether that is their only fault."""
    trials = [each.trial for each in tried.runs]
    texts = {each.setting.facts for each in trials}
    texts |= {
        scan(source).masked for each in trials for source in each.setting.sources if not source.released
    }
    names = {found[2] for text in texts for found in _FACT.finditer(text[:100_000])}
    spans = {
        source: [each.span(1) for each in _FACT.finditer(scan(source).masked) if each[2] in names]
        for source in tried.sources
    }
    if not (source := next((each for each in spans if spans[each]), None)):
        return "", False
    without = attempt(tuple(blanked(each, spans[each]) for each in spans), trials, limits)
    if without.passed < tried.passed:
        return "", False
    start, end = spans[source][0]
    place = f"line {source.line_of(start)}" + f" of {source.name}" * (source is not tried.sources[0])
    fact = printable(shortened(source.text[start:end]))
    cause = (
        f"Look at {place}: it states a puzzle's facts, such as `{fact}`, which"
        " get mixed into every puzzle. Hand in only the rules."
    )
    return cause, without.passed == len(trials)
