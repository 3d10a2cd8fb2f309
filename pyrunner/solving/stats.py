"""How large a program is once it is ground, and where the time goes."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from pyrunner.errors import RulesError
from pyrunner.language.characters import printable
from pyrunner.language.grammar import listing
from pyrunner.language.lines import aligned
from pyrunner.language.messages import gettext, ngettext, numeral
from pyrunner.limits import Limits, current_budget
from pyrunner.results import Result, Worded
from pyrunner.rules.findings import WHOLE, GroundSize
from pyrunner.rules.program import Program
from pyrunner.runner.calls import run
from pyrunner.runner.exchange import Outcome
from pyrunner.solver import tasks

_LARGEST = 5
_STAGES = {"starting": "reading", "reading the rules": "reading", "grounding": "grounding"}

Done = TypeVar("Done")


@dataclass(frozen=True)
class RuleSize(Result):
    file: str
    line: int
    text: str
    rules: int


@dataclass(frozen=True)
class Stats(Worded):
    atoms: int
    rules: int
    """Ground ones, with the facts."""
    complete: bool
    """False if a limit ended the counting."""
    seconds: Mapping[str, float]
    largest: tuple[RuleSize, ...]

    def __str__(self) -> str:
        atoms = ngettext("{count} atom", "{count} atoms", self.atoms)
        sizes = listing([atoms, ngettext("{count} ground rule", "{count} ground rules", self.rules)])
        times = {stage: f"{seconds:.3f}" for stage, seconds in self.seconds.items()}
        lines = [
            gettext("Size: {sizes}.", sizes=sizes)
            if self.complete
            else gettext("Size: over {sizes}. A limit ended the counting.", sizes=sizes),
            gettext("Time: reading {reading} s, grounding {grounding} s, solving {solving} s.", **times),
        ]
        counts = aligned([[numeral(each.rules)] for each in self.largest], left=0)
        if counts:
            lines.append(gettext("The rules that ground largest:"))
        lines += [
            f"  {count}  {each.file}:{each.line}  {each.text}"
            for count, each in zip(counts, self.largest, strict=True)
        ]
        return "\n".join(map(printable, lines))


def with_stats(program: Program, limits: Limits, work: Callable[[], Done]) -> tuple[Done, Stats]:
    """The sizes come from a grounding of their own, which may take half of the time."""
    outcome: Outcome[GroundSize, None] = Outcome()
    with suppress(RulesError):  # The work itself says what is wrong.
        outcome = run(replace(limits, seconds=limits.seconds / 2), tasks.sizes, program)
    by_group = {each.group: each for each in outcome.reports}
    whole, sizes = by_group.pop(WHOLE, None), by_group.values()
    budget = current_budget.get()
    assert budget
    budget.spent.clear()
    done = work()
    seconds = dict.fromkeys(("reading", "grounding", "solving"), 0.0)
    for phase, spent in budget.spent.items():
        seconds[_STAGES.get(phase, "solving")] += spent
    # The rule that a limit cut short comes first, however little it had given.
    largest = sorted((each for each in sizes if each.file), key=lambda each: (each.is_complete, -each.rules))
    return done, Stats(
        whole.atoms if whole else max((each.atoms for each in sizes), default=0),
        whole.rules if whole else sum(each.rules for each in sizes),
        whole is not None,
        {stage: round(each, 3) for stage, each in seconds.items()},
        tuple(
            RuleSize(*each[:3], each.rules)
            for each in largest[:_LARGEST]
            if each.rules or not each.is_complete
        ),
    )
