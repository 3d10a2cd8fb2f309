"""What to tell a student about rules that are not right yet."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from pyrunner.classroom.grading.attempts import Attempt, Run, attempt, verdict_of
from pyrunner.classroom.grading.blame import Blame, blame_for
from pyrunner.classroom.grading.causes import causes, leftover_facts
from pyrunner.classroom.grading.stated_facts import reference_without, stated_facts
from pyrunner.classroom.grading.trial_puzzles import GradingTrial
from pyrunner.errors import PyrunnerError
from pyrunner.language.characters import printable
from pyrunner.language.grammar import joined, listing, with_full_stop
from pyrunner.language.messages import Message, gettext, ngettext
from pyrunner.limits import Limits
from pyrunner.puzzles.kind import AN_ANSWER, sentences_for, with_setting
from pyrunner.rules.comparisons import Expected, Fault, Rejection
from pyrunner.rules.program import Program
from pyrunner.rules.reports import AnswerSet
from pyrunner.rules.scan import scan
from pyrunner.rules.terms import Atoms, Literal, in_order
from pyrunner.runner.calls import call
from pyrunner.solver import tasks

_MOST_LINES = 40
_MOST_CLASHING = 8


class Part(NamedTuple):
    """A heading, with what follows it."""

    heading: str
    lines: Sequence[str] = ()
    picture: str | None = None
    caption: Sequence[str] | None = None
    """The lines to print beside the picture, if they differ."""
    is_answer: bool = False
    is_hidden: bool = False
    """Whether it tells of a hidden test."""


def as_text(parts: Sequence[Part]) -> str:
    return "\n".join("\n  ".join([each.heading, *filter(None, each.lines)]) for each in parts)


def praise(tests: int, is_one_enough: bool) -> Part:
    if is_one_enough:
        return Part(
            ngettext("Only right answers on {count} puzzle.", "Only right answers on {count} puzzles.", tests)
        )
    return Part(
        ngettext(
            "The same answers as the reference on {count} puzzle.",
            "The same answers as the reference on {count} puzzles.",
            tests,
        )
    )


def feedback(tried: Attempt, limits: Limits) -> list[Part]:
    """The likely cause comes first, and then what shows the fault."""
    source = tried.sources[0]
    if not scan(source).code.strip() and len(tried.sources) == 1:
        state = (
            gettext("Your file has only comments, and no rules.")
            if source.text.strip()
            else gettext("Your file is empty.")
        )
        return [Part(joined(state, gettext("Write your rules in it, and save it.")))]
    if all(each.error for each in tried.runs) and (error := _own_error(tried, limits)):
        return [Part(error)]
    failed = [each for each in tried.runs if verdict_of([each]) != "correct"]
    leftovers, is_only_fault = leftover_facts(tried, limits)
    if is_only_fault:
        return [Part(gettext("{leftovers} Without those facts, your rules are right.", leftovers=leftovers))]
    told = [each for each in failed if not each.trial.is_hidden]
    likely = [leftovers, *(causes(tried, told[0], limits) if told else ())]
    parts = [*map(Part, filter(None, likely)), *_counter_examples(told, limits)]
    if stopped := next((each for each in told if (each.limit or each.error) and not each.faults), None):
        # How to raise the limit is no advice for a student.
        sentences = re.split(r"(?<=\.) |(?<=。)", stopped.limit)
        cause = joined(*takewhile(lambda each: "--" not in each and "\n" not in each, sentences))
        outcome = stopped.error or gettext("Your rules did not finish: {cause}", cause=cause)
        parts += [_puzzle(stopped.trial), Part(outcome)]
    if hidden := listing((each.trial.name for each in failed if each.trial.is_hidden), most=6):
        parts.append(
            Part(
                gettext("Your rules fail on {hidden}, which the teacher keeps hidden.", hidden=hidden),
                is_hidden=True,
            )
        )
    return parts


def _own_error(tried: Attempt, limits: Limits) -> str:
    """An error may quote a test's values. For a hidden test, only one that comes with no facts is told."""
    first = tried.runs[0]
    if not first.trial.is_hidden:
        return first.error
    bare = replace(first.trial, setting=first.trial.setting._replace(facts="", sources=(), constants=()))
    return attempt(tried.sources, [replace(bare, expected=Expected((), ()))], limits).runs[0].error


def _puzzle(trial: GradingTrial) -> Part:
    picture = None
    with suppress(PyrunnerError):
        picture = trial.puzzle._kind.picture(trial.puzzle, None)
    if not trial.description:
        return Part(gettext("Your rules were run with no facts."))
    own = re.fullmatch(r"puzzle (\d+)", trial.name)
    name = gettext("number {number}", number=own[1]) if own else printable(trial.name)
    return Part(gettext("The puzzle ({name}):", name=name), [printable(trial.description)], picture)


def _counter_examples(failed: Sequence[Run], limits: Limits) -> Iterator[Part]:
    """The first fault of each sort, under its puzzle."""
    told, blamed = set[str](), set[str]()
    for run in failed:
        faults = [each for each in run.faults if each.verdict not in told]
        told.update(each.verdict for each in faults)
        contrasted: set[frozenset[object]] = set()
        yield from [_puzzle(run.trial)] if faults else []
        for fault in sorted(faults, key=lambda each: each.verdict == "wrong_cost"):
            if fault.verdict == "wrong_cost":
                yield _cost(fault, run.trial)
                continue
            part, blame = _misjudged(fault, run, contrasted, limits)
            yield part
            if blame and blame.heading not in blamed:
                blamed.add(blame.heading)
                yield Part(blame.heading, blame.lines)


def _misjudged(
    fault: Fault, run: Run, contrasted: set[frozenset[object]], limits: Limits
) -> tuple[Part, Blame | None]:
    if fault.verdict == "too_many":
        rejection = _rejection(run.trial.reference, fault.answer, limits, is_nearest_wanted=False)
        blame = blame_for(fault.answer, rejection.broken, run, limits) if rejection.broken else None
        return _wrong_answer(fault.answer, rejection, run.trial, contrasted), blame
    blame = blame_for(fault.answer, (), run, limits)
    return _missed_answer(
        fault.answer, run, contrasted, limits, bool(blame and blame.is_of_a_definition)
    ), blame


def _cost(fault: Fault, trial: GradingTrial) -> Part:
    if not fault.costs:
        return Part(
            gettext("Your rules give the answers no cost, so they cannot tell a better one from a worse."),
            [gettext("Add a #minimize or a #maximize.")],
        )
    own, own_other, due, due_other = fault.costs
    name = sentences_for(trial.puzzle).name
    lines = [
        phrase(
            atoms=listing(map(name, atoms), most=12) or gettext("no atoms"),
            cost=" ".join(map(str, cost or [0])),
        )
        for phrase, atoms, cost in (
            (Message("The first: {atoms}. Your cost for it is {cost}."), fault.answer, own),
            (Message("The second: {atoms}. Your cost for it is {cost}."), fault.other, own_other),
        )
    ]
    mend = gettext(
        "Check whether you need #minimize or #maximize, and what it adds up. Equal tuples count only once."
    )
    if max(len(own), len(due)) > 1:
        mend = joined(
            mend, gettext("Check the priorities too. A cost has a number for each, with the highest first.")
        )
    heading = joined(
        gettext("Your costs rank these two answers wrongly."),
        gettext("They are equally good, and a lower cost means better.")
        if due == due_other
        else gettext("The second is the better one, and a lower cost means better."),
    )
    return Part(heading, [*map(printable, lines), mend])


def _rejection(program: Program | None, answer: Atoms, limits: Limits, is_nearest_wanted: bool) -> Rejection:
    with suppress(PyrunnerError):
        if program:
            return call(limits, tasks.rejection, program, answer, is_nearest_wanted)
    return Rejection((), False, None)


def _wrong_answer(
    answer: Atoms, rejection: Rejection, trial: GradingTrial, contrasted: set[frozenset[object]]
) -> Part:
    right = trial.expected
    heading = gettext("Your rules accept this wrong answer:")
    if rejection.givens:
        return _against_the_clues(heading, answer, rejection.givens, trial)
    # A rule with no label would be quoted whole, and the reference's text is not for students.
    if named := [each for each in rejection.broken if each.line and each.is_worded]:
        rules = listing(dict.fromkeys(f"`{each.rule}`" for each in named))
        why = joined(gettext("It breaks {rules}.", rules=rules), named[0].text)
    elif 0 < len(rejection.clash) <= _MOST_CLASHING:
        why = printable(_clash(rejection.clash, trial))
    elif not right.answers:
        why = gettext("This puzzle has no right answer.")
    else:
        nearest = min(map(right.atoms_of, right.answers), key=lambda each: len({*each} ^ {*answer}))
        why = joined(
            gettext("It obeys the rules, but it is not a best answer.") if rejection.is_beaten else "",
            _contrast(gettext("The nearest right answer"), nearest, answer, trial, contrasted),
        )
    return _answer(heading, answer, why, trial)


def _against_the_clues(heading: str, answer: Atoms, lost: Atoms, trial: GradingTrial) -> Part:
    """A picture would paint each clue over what the answer has in its place. So it is drawn without those."""
    names = listing(map(sentences_for(trial.puzzle).name, lost), most=3)
    why = printable(
        with_full_stop(
            gettext("It lacks what follows from the facts alone. Every answer must have {names}", names=names)
        )
    )
    endings = tuple(f"({','.join(map(str, each.arguments))})." for each in lost)

    def is_lost(fact: str) -> bool:
        return "".join(fact.split()).endswith(endings)

    if sum(is_lost(fact) for facts in stated_facts(trial).values() for fact in facts) < len(lost):
        return Part(heading, [printable(" ".join(map(str, answer))) or gettext("(no atoms)"), why])
    puzzle = with_setting(trial.puzzle, reference_without(trial, is_lost), Limits())
    return _answer(heading, answer, why, replace(trial, puzzle=puzzle))


def _clash(literals: Sequence[Literal], trial: GradingTrial) -> str:
    name = sentences_for(trial.puzzle).name
    held, lacked = (
        [name(each.atoms[0]) for each in literals if each.holds is holds] for holds in (True, False)
    )
    if not held:
        return with_full_stop(gettext("A right answer must have {atoms}", atoms=listing(lacked, "or")))
    if not lacked:
        return with_full_stop(
            ngettext(
                "No right answer has {atoms}",
                "No right answer has {atoms} together",
                len(held),
                atoms=listing(held),
            )
        )
    return with_full_stop(
        ngettext(
            "No right answer has {atoms}, unless it has {others}",
            "No right answer has {atoms} together, unless it has {others}",
            len(held),
            atoms=listing(held),
            others=listing(lacked, "or"),
        )
    )


def _missed_answer(
    answer: Atoms, run: Run, contrasted: set[frozenset[object]], limits: Limits, is_explained: bool
) -> Part:
    """If it `is_explained` by a definition, the constraint that it trips may well be right."""
    rejection = _rejection(run.program, answer, limits, is_nearest_wanted=True)
    own = [each for each in rejection.broken if each.line and each.file == run.program.sources[0].name]
    if not is_explained and (lines := list(dict.fromkeys(str(each.line) for each in own))):
        heading = ngettext(
            "Your rules reject this right answer at line {lines}:",
            "Your rules reject this right answer at lines {lines}:",
            len(lines),
            lines=listing(lines, most=4),
        )
        why = own[0].text if own[0].is_worded else gettext("It breaks {rule}", rule=own[0].text)
        return _answer(heading, answer, why, run.trial)
    if rejection.is_beaten:
        why = gettext("Your rules allow it, but by your costs another answer is better.")
    elif rejection.nearest is None:
        why = ""
    else:
        why = _contrast(
            gettext("The nearest answer that your rules give"),
            rejection.nearest,
            answer,
            run.trial,
            contrasted,
        )
    return _answer(gettext("Your rules never give this right answer:"), answer, why, run.trial)


def _answer(heading: str, atoms: Atoms, why: str, trial: GradingTrial) -> Part:
    puzzle = trial.puzzle
    (answer,) = puzzle._kind.answers(puzzle, [AnswerSet(atoms)])
    lines, caption, picture = list(puzzle._kind.brief(puzzle, answer)), None, None
    with suppress(PyrunnerError):
        if picture := puzzle._kind.picture(puzzle, answer):
            caption = [
                *(each for each in puzzle._kind.caption(puzzle, answer) if each != AN_ANSWER()),
                why,
            ]
    return Part(
        heading,
        [*lines[:_MOST_LINES], *(["…"] if len(lines) > _MOST_LINES else []), why.strip()],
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
    if more and less:
        return printable(
            with_full_stop(
                gettext("{subject} also has {more}, and lacks {less}", subject=subject, more=more, less=less)
            )
        )
    return printable(
        with_full_stop(
            gettext("{subject} also has {more}", subject=subject, more=more)
            if more
            else gettext("{subject} lacks {less}", subject=subject, less=less)
        )
    )
