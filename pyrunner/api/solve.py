"""Solving a puzzle."""

import pickle
from dataclasses import dataclass, field
from typing import Any, Literal, Unpack

from pyrunner.api.common.options import Options, as_puzzle, facts_of, limits_of, program_of
from pyrunner.base.errors import PuzzleError
from pyrunner.base.files import File
from pyrunner.base.results import Result
from pyrunner.base.text import counted, printable
from pyrunner.engine.process import Limits, Outcome, run
from pyrunner.kinds.kind import Answer, Puzzle
from pyrunner.kinds.registry import kind_of
from pyrunner.program.program import Atoms, Found, Program

Status = Literal["unique", "multiple", "none", "found", "unknown"]


@dataclass(frozen=True)
class Solution(Result):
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

    def __str__(self) -> str:
        kind = kind_of(self.puzzle)
        if not self.answers:
            return (
                "No answer: it is proven that nothing obeys every rule. `explain` says why."
                if self.complete
                else "No answer was found within the limits."
            )
        verdict = [self._verdict()]
        if self.cost and not kind.main_rules:
            verdict.append(f"Cost: {' '.join(map(str, self.cost))}")
        if len(self.answers) == 1:
            (answer,) = self.answers
            lines = [
                f"{kind.headline(self.puzzle, answer)}.",
                "",
                *kind.details(self.puzzle, answer),
                "",
                *verdict,
            ]
        else:
            lines = [*verdict, *([str(self.certain)] if self.certain else [])]
            for number, answer in enumerate(self.answers, 1):
                headline = kind.headline(self.puzzle, answer)
                lines += ["", f"{number}. {headline}.", *kind.details(self.puzzle, answer)]
        return printable("\n".join(lines), keep="\n")

    def _repr_svg_(self) -> str | None:
        return kind_of(self.puzzle).picture(self.puzzle, self.answers[0]) if self.answers else None

    def _verdict(self) -> str:
        noun = "best answer" if self.optimal else "answer"
        if self.optimal is False:
            return "This is the best answer found within the limit. It is not proven best."
        if self.status == "unique":
            return f"This is proven to be the only {noun}."
        if self.status == "found":
            return f"{'This is proven best. ' * bool(self.optimal)}It is not proven to be the only {noun}."
        if self.complete:
            return f"There are exactly {counted(len(self.answers), noun)}."
        more = "" if self.limit else "; --all lists them all, and `count` counts them"
        return f"There is more than one {noun}. Here are {len(self.answers):,}{more}."


def solve(
    puzzle: Puzzle | File, *, first: bool = False, all: bool = False, **options: Unpack[Options]
) -> Solution:
    """Find up to two answers, which settles whether there is just one; or only the `first`; or `all`."""
    if first and all:
        raise PuzzleError("--first and --all ask for different things. Give one of them.")
    puzzle = as_puzzle(puzzle)
    limits = limits_of(options)
    return solve_program(puzzle, program_of(puzzle, options), 1 if first else 0 if all else 2, limits)


def solve_program(puzzle: Puzzle, program: Program, most: int, limits: Limits) -> Solution:
    """Find up to `most` answers, or all of them for 0."""
    kind = kind_of(puzzle)
    task = "pyrunner.engine.search.finding:find"
    # Packed, so that the worker imports a kind only if the first search needs its help.
    proposer = pickle.dumps(helper) if (helper := kind.proposer(puzzle)) else None
    outcome = run(task, program, most, kind.tells_what_is_certain, proposer, limits=limits)
    return solution_of(puzzle, outcome, first=most == 1)


def solution_of(puzzle: Puzzle, outcome: Outcome, first: bool) -> Solution:
    kind = kind_of(puzzle)
    found: list[Atoms] = []
    latest, certain = Found(()), None
    for report in outcome.reports:
        if isinstance(report, Found):
            latest = report
            if report.replaces:
                found.clear()
            found += report.answers
        elif isinstance(report, dict):
            certain = kind.certainty(puzzle, report)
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
        tuple(kind.answers(puzzle, found)),
        complete,
        optimal,
        latest.cost,
        certain,
        outcome.limit,
    )


def facts(puzzle: Puzzle | File) -> str:
    """The puzzle's data as ASP facts, which stock clingo can read along with the rules."""
    puzzle = as_puzzle(puzzle)
    kind = kind_of(puzzle)
    if not kind.main_rules:
        raise PuzzleError(
            f"{puzzle.name} is a plain program, with no data to make facts from. Give it to clingo as it is."
        )
    files = [kind.main_rules, *(f"addons/{name}" for name in kind.addons(puzzle))]
    return f"% Facts for {' '.join(f'asp/{file}' for file in files)}\n{facts_of(puzzle)}"
