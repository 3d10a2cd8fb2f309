"""Solving a file that holds many puzzles."""

from collections.abc import Mapping
from dataclasses import dataclass

from pyrunner.language.grammar import capitalised
from pyrunner.language.messages import Message, gettext, ngettext, numeral
from pyrunner.limits import Limits
from pyrunner.puzzles.kind import Puzzle
from pyrunner.puzzles.options import Options, limits_of
from pyrunner.results import Worded
from pyrunner.runner.calls import runner
from pyrunner.solving.solve import Solution, solve

_VERDICTS = {
    "unique": Message("one answer"),
    "multiple": Message("more than one answer"),
    "found": Message("an answer, perhaps not the only one"),
    "none": Message("no answer"),
    "unknown": Message("not solved within the limits"),
}


@dataclass(frozen=True)
class Solutions(Worded):
    lines: tuple[int, ...]
    solutions: tuple[Solution, ...]

    def __str__(self) -> str:
        text = []
        for line, solution in zip(self.lines, self.solutions, strict=True):
            text += [gettext("Line {line}: {verdict}.", line=line, verdict=_VERDICTS[solution.status]())]
            for answer in solution.answers:
                text += [*filter(None, solution.puzzle._kind.brief(solution.puzzle, answer)), ""]
            if not solution.answers:
                text.append("")
        statuses = [each.status for each in self.solutions]
        totals = [
            f"{words()}: {numeral(statuses.count(status))}"
            for status, words in _VERDICTS.items()
            if status in statuses
        ]
        ending = ngettext(
            "{count} puzzle. {totals}.",
            "{count} puzzles. {totals}.",
            len(statuses),
            totals=capitalised("; ".join(totals)),
        )
        return "\n".join([*text, ending])


def solve_each(puzzles: Mapping[int, Puzzle], first: bool, every: bool, options: Options) -> Solutions:
    """`puzzles` are by the numbers of their lines."""

    def work(puzzle: Puzzle, limits: Limits) -> Solution:
        return solve(puzzle, first=first, all=every, **(options | {"progress": limits.progress}))

    return Solutions(tuple(puzzles), tuple(runner().each(work, list(puzzles.values()), limits_of(options))))
