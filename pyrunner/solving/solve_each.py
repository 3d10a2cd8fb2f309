"""Solving a file that holds many puzzles."""

from collections.abc import Mapping
from dataclasses import dataclass

from pyrunner.language.english import counted
from pyrunner.limits import Limits
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.options import Options, limits_of
from pyrunner.results import Result
from pyrunner.runner import runner
from pyrunner.solving.solve import Solution, solve

_VERDICTS = {
    "unique": "one answer",
    "multiple": "more than one answer",
    "found": "an answer, perhaps not the only one",
    "none": "no answer",
    "unknown": "not solved within the limits",
}


@dataclass(frozen=True)
class Solutions(Result):
    lines: tuple[int, ...]
    solutions: tuple[Solution, ...]

    def __str__(self) -> str:
        text = []
        for line, solution in zip(self.lines, self.solutions, strict=True):
            text += [f"Line {line}: {_VERDICTS[solution.status]}."]
            for answer in solution.answers:
                text += [*filter(None, solution.puzzle._kind.brief(solution.puzzle, answer)), ""]
            if not solution.answers:
                text.append("")
        statuses = [each.status for each in self.solutions]
        totals = [
            f"{words}: {statuses.count(status):,}"
            for status, words in _VERDICTS.items()
            if status in statuses
        ]
        return "\n".join([*text, f"{counted(len(statuses), 'puzzle')}. {'; '.join(totals).capitalize()}."])


def solve_each(puzzles: Mapping[int, Puzzle], first: bool, every: bool, options: Options) -> Solutions:
    """`puzzles` are by the numbers of their lines."""

    def work(puzzle: Puzzle, limits: Limits) -> Solution:
        return solve(puzzle, first=first, all=every, **(options | {"progress": limits.progress}))

    return Solutions(tuple(puzzles), tuple(runner().each(work, list(puzzles.values()), limits_of(options))))
