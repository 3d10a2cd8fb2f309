"""Rule instances, as results cite them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pyrunner.language.messages import gettext, numeral
from pyrunner.language.voice import AS_WRITTEN, is_as_written, speaking
from pyrunner.results import Result
from pyrunner.rules.labels import Said
from pyrunner.rules.terms import Atoms, Term


@dataclass(frozen=True)
class Reason(Result):
    """One instance of a rule. `file` is empty for a rule that no one constraint states."""

    rule: str
    text: str
    file: str = ""
    line: int = 0
    values: Atoms = field(default=(), repr=False, compare=False)
    """The values of the rule's variables."""
    is_worded: bool = field(default=True, repr=False, compare=False)
    """False if the text is the rule's own code, because it has no sentence."""
    said: Said | None = field(default=None, repr=False, compare=False)
    """The label that the text was made from."""
    code: str = field(default="", repr=False, compare=False)
    case: str = field(default="", repr=False, compare=False)
    """Its variables with their values, as in "X = 1, Y = 2"."""
    quoted: str = field(default="", repr=False, compare=False)
    """Its text with the clue that it is about, as the puzzle words that."""
    cases: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """The sentences that end its text, if they are a list."""
    as_written: "Reason | None" = field(default=None, repr=False, compare=False)
    """The same with nothing translated, if this is in another voice."""

    def __str__(self) -> str:
        return f"{self.quoted or self.text} [{self.rule}]"


def in_both_voices(make: Callable[[], Reason]) -> Reason:
    reason = make()
    if is_as_written():
        return reason
    with speaking(AS_WRITTEN):
        return replace(reason, as_written=make())


def first_of_each_rule(broken: Iterable[Reason], most: int = 1) -> list[str]:
    """A line for each rule's first instances, so that a rule broken in many places buries no other."""
    by_rule: dict[str, list[Reason]] = {}
    for reason in broken:
        by_rule.setdefault(reason.rule, []).append(reason)
    lines: list[str] = []
    for instances in by_rule.values():
        lines += map(str, instances[:most])
        if len(instances) > most:
            lines[-1] = gettext(
                "{instance} (and {count} more)", instance=lines[-1], count=numeral(len(instances) - most)
            )
    return lines


class Verdict(NamedTuple):
    """What a typed answer breaks, and the atoms that were added to it."""

    broken: tuple[Reason, ...]
    filled: Atoms = ()
    ungiven: Mapping[Term, bool] | None = None
    """If the choices and definitions cannot give the answer, the value that it has for each shown atom."""
