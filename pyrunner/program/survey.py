"""What the rules in force say, beyond their answers."""

from collections.abc import Mapping
from typing import NamedTuple

from pyrunner.program.labels import Label
from pyrunner.program.shipped import ReleasedRule
from pyrunner.program.terms import Atoms


class Survey(NamedTuple):
    """How the rules in force differ from the released ones."""

    intact: frozenset[ReleasedRule]
    """The released constraints that are in force with nothing changed in them or behind them."""
    added: Atoms
    """What the rules add to the puzzle's facts."""
    sometimes_added: Atoms
    """Likewise, but only in some answers."""


class StatedRule(NamedTuple):
    """A constraint, or an objective, that bears on this puzzle."""

    name: str
    place: str
    label: Label | None
    cases: tuple[Atoms, ...] = ()
    """For each instance, the values of the variables that the sentence names."""
    is_intact: bool = False
    changed_at: str = ""
    """If it is in a released file, the place of a user's rule that it depends on."""


class RuleSheet(NamedTuple):
    """What a person needs to be told, to solve the puzzle."""

    rules: tuple[StatedRule, ...]
    given: Atoms
    """The facts in the rule files that no sentence tells."""
    settled: Atoms
    """The other parts of the answer that are facts from the start."""
    choosable: Atoms
    """The atoms that an answer is chosen from, if a person needs to be told them."""
    constants: Mapping[str, str]
