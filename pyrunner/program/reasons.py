"""Rule instances, as results cite them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pyrunner.base.results import Result
from pyrunner.program.program import Cited


@dataclass(frozen=True)
class Reason(Result):
    """One instance of a rule. `file` is empty for a rule that no one constraint states."""

    rule: str
    text: str
    file: str = ""
    line: int = 0
    _values: tuple[str, ...] = field(default=(), repr=False, compare=False)

    def __str__(self) -> str:
        return f"{self.text} [{self.rule}]"


def reasons(cited: Iterable[Cited]) -> tuple[Reason, ...]:
    return tuple(Reason(each.rule, each.text, each.file, each.line, each.values) for each in cited)


def first_of_each_rule(broken: Iterable[Reason], most: int = 1) -> list[str]:
    """A line for each rule's first instances, so that a rule broken in many places buries no other."""
    by_rule: dict[str, list[Reason]] = {}
    for reason in broken:
        by_rule.setdefault(reason.rule, []).append(reason)
    lines: list[str] = []
    for instances in by_rule.values():
        lines += map(str, instances[:most])
        if len(instances) > most:
            lines[-1] += f" (and {len(instances) - most:,} more)"
    return lines
