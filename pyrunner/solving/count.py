"""Counting a puzzle's answers."""

import importlib.util
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, Unpack

from pyrunner.errors import EngineError, LimitError
from pyrunner.files.reading import File
from pyrunner.language.messages import Message, gettext, ngettext
from pyrunner.limits import Limits
from pyrunner.puzzles.in_force import puzzle_in_force
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.load import as_puzzle
from pyrunner.puzzles.options import Options, limited, limits_of, program_of
from pyrunner.results import Worded
from pyrunner.rules.program import Program
from pyrunner.rules.reports import Found
from pyrunner.runner.calls import call, run, runner
from pyrunner.solver import tasks
from pyrunner.solving.solve import least_lines, least_of
from pyrunner.solving.stats import Stats, with_stats

_GET_THE_EXTRA = Message(
    "A decision diagram can count such a puzzle far faster. For that, install the extra `count`: "
    'in pyrunner\'s folder, pip install ".[count]"'
)


@dataclass(frozen=True)
class Count(Worded):
    count: int
    exact: bool
    """False if a limit ended the counting, and `count` is only a lower bound."""
    method: Literal["clingo", "graphillion"] = "clingo"
    limit: str | None = None
    least: Mapping[str, int] | None = None
    stats: Stats | None = None

    def __str__(self) -> str:
        return f"{self._text()}\n\n{self.stats}" if self.stats else self._text()

    def _text(self) -> str:
        answers = ngettext("{count} answer", "{count} answers", self.count)
        if not self.exact:
            return gettext("At least {answers}: clingo's count is not complete.", answers=answers)
        told = (
            gettext("{answers}, counted by clingo.", answers=answers)
            if self.method == "clingo"
            else gettext(
                "{answers}, counted by a decision diagram (Graphillion), not by running the rules.",
                answers=answers,
            )
        )
        return "\n".join([told, *least_lines(self.least)])


@limited
def count(puzzle: Puzzle | File, *, stats: bool = False, **options: Unpack[Options]) -> Count:
    """Count the answers. If a limit ends the work, the result is a lower bound."""
    puzzle = as_puzzle(puzzle)
    limits = limits_of(options)
    program = program_of(puzzle, options)
    puzzle = puzzle_in_force(puzzle, program, limits)
    if not stats:
        return _count(puzzle, program, limits)
    result, sizes = with_stats(
        puzzle._kind.to_search(puzzle, program), limits, lambda: _count(puzzle, program, limits)
    )
    return replace(result, stats=sizes)


def _count(puzzle: Puzzle, program: Program, limits: Limits) -> Count:
    kind = puzzle._kind
    shortcut = kind.counter(puzzle)
    has_diagram = shortcut and importlib.util.find_spec("graphillion")
    program, proposer = kind.to_search(puzzle, program), kind.proposer(puzzle)

    def by_rules(limits: Limits, briefly: bool = False) -> Count:
        outcome = run(limits, tasks.count, program, briefly, proposer)
        found = max(outcome.reports, default=0)
        return Count(found, bool(outcome.value), limit=outcome.limit, least=least_of(program))

    def by_diagram(limits: Limits) -> Count:
        with suppress(EngineError, LimitError):
            return Count(call(limits, shortcut), True, "graphillion") if shortcut else best
        return best

    def by_one_answer(limits: Limits) -> Count:
        outcome = run(limits, tasks.find, program._replace(quiet=True), 1, False, proposer)
        return Count(int(any(isinstance(each, Found) and each.answers for each in outcome.reports)), False)

    # The rules count what they can count quickly. In a race, they give the lower bound too.
    best = by_rules(limits, briefly=bool(has_diagram or proposer))
    if not (best.exact or best.limit):
        ways: list[Callable[[Limits], Count]] = [by_diagram, by_rules] if has_diagram else [by_rules]
        results = runner().race(
            [*ways, *([by_one_answer] if proposer and not best.count else [])],
            limits,
            lambda each: each.exact,
        )
        best = max([best, *results], key=lambda each: (each.exact, each.count))
        if not best.exact:
            best = replace(
                best, limit=gettext("a limit ended the count. Raise --time-limit or --memory-limit.")
            )
    if best.limit and shortcut and not has_diagram:
        return replace(best, limit=f"{best.limit}\n{_GET_THE_EXTRA()}")
    return best
