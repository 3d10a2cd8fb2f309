"""Solving a puzzle."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, Unpack

from pyrunner.errors import LimitError, PuzzleError, warn
from pyrunner.files.reading import File
from pyrunner.language.characters import printable
from pyrunner.language.grammar import joined
from pyrunner.language.messages import Message, gettext, ngettext, numeral
from pyrunner.limits import Limits, checked
from pyrunner.puzzles.in_force import check_data, with_tuning
from pyrunner.puzzles.kind import Answer, Puzzle, with_setting
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.options import Options, limited, limits_of, program_of
from pyrunner.results import Worded, as_html
from pyrunner.rules.program import Program
from pyrunner.rules.reports import AnswerSet, Found
from pyrunner.rules.scan import LAST_STEP, has_only_facts
from pyrunner.runner.calls import call, run
from pyrunner.runner.exchange import Outcome
from pyrunner.solver import tasks

if TYPE_CHECKING:
    from pyrunner.solving.stats import Stats

Status = Literal["unique", "multiple", "none", "found", "unknown"]

_SAMPLE = 50
# The answers, their lines, and the copies of the whole text that printing makes.
_BYTES_A_CHARACTER = 12
PROVEN = Message("This is proven to be the only answer.")
NOT_PROVEN = Message("It is not proven to be the only answer.")


@dataclass(frozen=True)
class Solution(Worded):
    """The answers that were found, and what is proven about them."""

    puzzle: Puzzle = field(repr=False, compare=False)
    status: Status
    answers: tuple[Any, ...]
    """MazeAnswer, LiarsAnswer or PlainAnswer, as the puzzle's kind has it."""
    complete: bool
    """Whether it is proven that there are no other answers."""
    optimal: bool | None = None
    """Whether the answers are proven best; None if the puzzle asks for no best."""
    cost: tuple[int, ...] = ()
    certain: Answer | None = None
    limit: str | None = None
    """Says which limit cut the work short, if one did."""
    least: Mapping[str, int] | None = None
    """The constant that was raised until there was an answer, with its value."""
    stats: "Stats | None" = None

    def __str__(self) -> str:
        return f"{self._text()}\n\n{self.stats}" if self.stats else self._text()

    def _text(self) -> str:
        kind = self.puzzle._kind
        if not self.answers:
            return (
                gettext("No answer: it is proven that nothing obeys every rule. `explain` says why.")
                if self.complete
                else gettext("No answer was found within the limits.")
            )
        verdict = [*least_lines(self.least), self._verdict()]
        if self.cost and not kind.schema.shows:
            verdict.append(gettext("Cost: {cost}", cost=" ".join(map(str, self.cost))))
        told = [kind.full(self.puzzle, answer) for answer in checked(self.answers)]
        if len(told) == 1:
            headline, *details = told[0]
            lines = [headline, "", *details, "", *verdict]
        else:
            lines = [*verdict, *([str(self.certain)] if self.certain else [])]
            for number, (headline, *details) in enumerate(told, 1):
                lines += ["", f"{number}. {headline}", *details]
        return printable("\n".join(lines), keep="\n")

    def _repr_svg_(self) -> str | None:
        return self.puzzle._kind.picture(self.puzzle, self.answers[0]) if self.answers else None

    def _repr_html_(self) -> str:
        return as_html(str(self), self._repr_svg_())

    def _verdict(self) -> str:
        is_best, count = bool(self.optimal), len(self.answers)
        if self.optimal is False:
            return gettext("This is the best answer found within the limit. It is not proven best.")
        if self.status == "unique" and self.puzzle._setting and self.puzzle._setting.program.has_projection:
            if is_best:
                return gettext(
                    "This is proven to be the only best answer, as far as the atoms of #project go."
                )
            return gettext("This is proven to be the only answer, as far as the atoms of #project go.")
        if self.status == "unique" and is_best:
            return self._triviality() or gettext("This is proven to be the only best answer.")
        if self.status == "unique":
            return self._triviality() or PROVEN()
        if self.status == "found" and is_best:
            return gettext("This is proven best. It is not proven to be the only best answer.")
        if self.status == "found":
            return NOT_PROVEN()
        if self.complete and is_best:
            return ngettext(
                "There is exactly {count} best answer.", "There are exactly {count} best answers.", count
            )
        if self.complete:
            return ngettext("There is exactly {count} answer.", "There are exactly {count} answers.", count)
        return joined(
            gettext("There is more than one best answer.")
            if is_best
            else gettext("There is more than one answer."),
            gettext("Here are {count}.", count=numeral(count))
            if self.limit
            else gettext(
                "Here are {count}; --all lists them all, and `count` counts them.", count=numeral(count)
            ),
        )

    def _triviality(self) -> str:
        """What to say of a plain program's only answer, where "proven" would hide a forgotten file."""
        if self.puzzle._kind.folder:
            return ""
        if self.puzzle._setting and has_only_facts(self.puzzle._setting.program.sources):
            return gettext("There are no rules, so this only repeats the facts.")
        return (
            "" if self.answers[0].atoms else gettext("The only answer is empty. Is a file of facts missing?")
        )


@limited
def solve(
    puzzle: Puzzle | File,
    *,
    first: bool = False,
    all: bool = False,
    stats: bool = False,
    **options: Unpack[Options],
) -> Solution:
    """Find up to two answers, which settles whether there is just one; or only the `first`; or `all`."""
    most = most_wanted(first, all)
    puzzle = as_puzzle(puzzle)
    limits = limits_of(options)
    program = program_of(puzzle, options)
    if not stats:
        return solve_checked(puzzle, program, most, limits)
    from pyrunner.solving.stats import with_stats

    searched = puzzle._kind.to_search(with_setting(puzzle, program, limits), program, most)
    solution, sizes = with_stats(searched, limits, partial(solve_checked, puzzle, program, most, limits))
    return replace(solution, stats=sizes)


def solve_checked(puzzle: Puzzle, program: Program, most: int, limits: Limits) -> Solution:
    """As `solve_program`, with the kind's tuning, and with mistakes in the puzzle's data refused."""
    kind = puzzle._kind
    solution = solve_program(puzzle, with_tuning(puzzle, program, limits), most, limits)
    check_data(puzzle, program, limits, has_answer=solution.status != "none")
    if solution.status == "none" and kind.file("rules.lp") and not program.quiet:
        from pyrunner.rules.reasons import first_of_each_rule

        with suppress(LimitError):
            for line in first_of_each_rule(call(limits, tasks.always_broken, program._replace(quiet=True))):
                warn(
                    gettext(
                        "{name} breaks a rule before anything is chosen: {line}", name=puzzle.name, line=line
                    )
                )
    return solution


def most_wanted(first: bool, every: bool) -> int:
    if first and every:
        raise PuzzleError(gettext("--first and --all ask for different things. Give one of them."))
    return 1 if first else 0 if every else 2


def solve_program(puzzle: Puzzle, program: Program, most: int, limits: Limits) -> Solution:
    """Find up to `most` answers, or all of them for 0."""
    kind, puzzle = puzzle._kind, with_setting(puzzle, program, limits)
    searched, proposer = kind.to_search(puzzle, program, most), kind.proposer(puzzle)
    if most == 0:
        limits = replace(limits, backlog=_Backlog(puzzle))
    outcome = run(limits, tasks.find, searched, most, kind.tells_certainty, proposer)
    return solution_of(puzzle, outcome, first=most == 1)


class _Backlog:
    """Estimates the seconds and megabytes that it will take to read and print the answers reported so far."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._count = 0
        self._each = (0.0, 0.0)

    def __call__(self, report: object) -> tuple[float, float]:
        if isinstance(report, Found) and report.answers:
            before, self._count = self._count, (0 if report.replaces else self._count) + len(report.answers)
            if self._count > _SAMPLE and self._count.bit_length() > before.bit_length():
                sample, started = report.answers[:_SAMPLE], time.perf_counter()
                solution = solution_of(self._puzzle, Outcome([Found(sample)]), first=False)
                size = max(len(str(solution)), len(str(solution.to_json()))) * _BYTES_A_CHARACTER / 2**20
                self._each = (time.perf_counter() - started) / len(sample), size / len(sample)
        return self._count * self._each[0], self._count * self._each[1]


def solution_of(puzzle: Puzzle, outcome: Outcome[Any, Any], first: bool) -> Solution:
    kind = puzzle._kind
    found: list[AnswerSet] = []
    latest, agreed = Found(()), None
    for report in outcome.reports:
        if isinstance(report, Found):
            latest = report
            if report.replaces:
                found.clear()
            found += report.answers
        elif isinstance(report, dict):
            agreed = report
    answers = tuple(kind.answers(puzzle, found))
    certain = None if agreed is None else kind.certainty(puzzle, answers[0], agreed)
    complete = latest.last and not (first and found)
    status: Status
    if len(found) == 1:
        status = "unique" if complete else "found"
    else:
        status = "multiple" if found else "none" if complete else "unknown"
    optimal = latest.proven if latest.cost else None
    return Solution(
        puzzle,
        status,
        answers,
        complete,
        optimal,
        latest.cost,
        certain,
        outcome.limit,
        least_of(puzzle._setting.program) if puzzle._setting else None,
    )


def least_of(program: Program) -> dict[str, int] | None:
    return None if (value := program.least_value) is None else {program.least: value}


def least_lines(least: Mapping[str, int] | None) -> list[str]:
    return [
        gettext("Solved step by step, up to step {value}.", value=value)
        if name == LAST_STEP
        else gettext("{name} = {value}, and no smaller value has an answer.", name=name, value=value)
        for name, value in (least or {}).items()
    ]
