"""`why`, against `solve`, on every bundled puzzle."""

from collections.abc import Iterator

from timing import PYRUNNER, medians

import pyrunner
from pyrunner.puzzles.load import bundled_names

_REPEATS = 5


def _questions(name: str) -> list[str]:
    """An atom of the answer, and the head of the last instance of the last rule that derives one."""
    answer = pyrunner.solve(name, first=True).answers[0]
    instances = pyrunner.ground(name).instances
    heads = [each.text.partition(":-")[0] for each in instances if each.head == "atom" and ":-" in each.text]
    return [str(answer._drawn[len(answer._answer_set.shown or answer._drawn) // 2]), *heads[-1:]]


def table() -> Iterator[str]:
    yield "| Puzzle | `solve`, median seconds | `why`, as a multiple |\n| --- | ---: | ---: |"
    for name in bundled_names():
        commands = [[*PYRUNNER, name], *([*PYRUNNER, "why", name, each] for each in _questions(name))]
        solve, *asked = (run.seconds for run in medians(commands, _REPEATS, " "))
        yield f"| {name} | {solve:.2f} | {max(asked) / solve:.1f} |"
