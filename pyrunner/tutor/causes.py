"""Reasons as data for callers."""

from dataclasses import dataclass, field
from typing import Any

from pyrunner.results import Result
from pyrunner.rules.causes import Account, By, RuleInstance
from pyrunner.rules.terms import Literal

_MOST_NODES = 20_000
_DEEPEST = 100


@dataclass(frozen=True)
class Cause(Result):
    """Why a literal holds. None rests on itself."""

    literal: str
    by: By
    rules: tuple[RuleInstance, ...]
    because: tuple["Cause", ...] = field(repr=False, compare=False)
    _size: int = field(default=1, repr=False)
    """As a tree, where a reason that is used twice stands twice."""

    def __str__(self) -> str:
        return f"{self.literal} ({self.by})"

    def to_json(self) -> dict[str, Any]:
        """Of a tree too large or too deep for JSON, a reason may be `folded`. It stands whole elsewhere."""
        written: set[str] = set()
        later = [self]

        def data(cause: Cause, depth: int) -> dict[str, Any]:
            own = Result.to_json(cause)
            if cause.because and (
                depth == _DEEPEST or (self._size > _MOST_NODES and cause.literal in written)
            ):
                later.append(cause)
                return own | {"because": [], "folded": True}
            written.add(cause.literal)
            return own | {"because": [data(each, depth + 1) for each in cause.because]}

        whole, *further = [data(each, 0) for each in later if each.literal not in written]
        return whole | ({"further": further} if further else {})


def causes_of(account: Account) -> list[Cause]:
    made: dict[Literal, Cause] = {}
    for literal, reason in account.table.items():
        because = tuple(made[each] for each in reason.needs)
        rules = {(each.instance.place, each.instance.text): each.instance for each in reason.uses}
        size = min(1 + sum(each._size for each in because), _MOST_NODES + 1)
        made[literal] = Cause(str(literal), reason.by, tuple(rules.values()), because, size)
    return [made[each] for each in account.roots]
