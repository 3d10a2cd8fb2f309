"""Why literals hold, as the solver reports it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal as OneOf
from typing import NamedTuple

from pyrunner.results import Result
from pyrunner.rules.reasons import Reason
from pyrunner.rules.terms import Atoms, Literal, Term

By = OneOf[
    "fact", "rule", "choice", "no_rule", "blocked", "not_chosen", "loop", "minimal", "external", "typed"
]
Holds = OneOf["always", "sometimes", "never"]
Form = OneOf[
    "atom", "comparison", "range", "undefined", "no_values", "count", "sum", "min", "max", "all", "none"
]
Head = OneOf["atom", "choice", "disjunction", "external", "none"]


@dataclass(frozen=True)
class RuleInstance(Result):
    """A rule with values for its variables. `file` is empty for a fact of the puzzle."""

    file: str
    line: int
    values: Mapping[str, str] = field(hash=False)
    text: str
    dropped: str | None = None
    """Why it can never fire. Only `ground` says."""
    code: str = field(default="", repr=False, compare=False)
    """The rule as it is written."""
    sentence: str = field(default="", repr=False, compare=False)
    head: Head = field(default="atom", repr=False, compare=False)

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    def __str__(self) -> str:
        return self.text


class Condition(NamedTuple):
    """One part of a rule's body, and how it turned out."""

    form: Form
    holds: bool
    code: str = ""
    literal: Literal | None = None
    """What the part asks for, if it is about one atom."""
    found: str = ""
    """An aggregate's value, or a comparison with its sides worked out."""
    bounds: tuple[tuple[str, str], ...] = ()
    """Each has an operator, with the aggregate on its left, and a value."""
    is_negated: bool = False
    members: tuple[str, ...] = ()
    """The elements that count. For `all`, the cases that fail."""
    is_partial: bool = False
    """Whether these members are enough, whatever the others do. With none, `found` is a range."""
    needs: tuple[Literal, ...] = ()
    """The literals that make it turn out so."""


class Use(NamedTuple):
    """A rule instance, with the parts that let it fire or that stop it."""

    gives: Term
    instance: RuleInstance
    conditions: tuple[Condition, ...] = ()
    also_lacks: tuple[Condition, ...] = ()
    """What else would stop it."""
    is_nearest: bool = False


class Justification(NamedTuple):
    literal: Literal
    by: By
    uses: tuple[Use, ...] = ()
    is_settled: bool = False
    """Whether the grounder knew it, before anything was chosen."""
    is_guess: bool = False
    """Whether it is taken to hold, because its reasons come back to it through `not`."""
    is_cut: bool = False
    """Whether its reasons were not followed, because they may have no end."""
    is_saturated: bool = False
    """Whether it is one of several true heads of a disjunction, and has no other support."""
    near: RuleInstance | None = None
    """If no rule gives it, one that gives other atoms of its predicate."""
    circle: Atoms = ()
    similar: tuple[str, ...] = ()
    """If no rule gives it, the nearest true atom. If no rule gives its predicate, similar predicates."""
    is_undefined: bool = False
    """Whether no rule gives any atom of its predicate."""

    @property
    def needs(self) -> tuple[Literal, ...]:
        found = (need for use in self.uses for each in use.conditions for need in each.needs)
        return tuple(dict.fromkeys(found))


class Lapse(NamedTuple):
    """An atom of one time step that no rule carries on to the next."""

    earlier: Term
    later: Term
    is_true: bool
    """Whether the earlier atom holds here, and is not just possible."""


class Account(NamedTuple):
    """Some literals of one answer set, and all that they rest on."""

    roots: tuple[Literal, ...]
    table: Mapping[Literal, Justification]
    """Each comes after those that it needs."""
    constants: Mapping[str, str]
    lapses: tuple[Lapse, ...] = ()
    horizon: str = ""
    """A constant that counts the time steps, if the reasons run back past the first one."""


class Reply(NamedTuple):
    """What `why` found."""

    asked: Literal
    holds: Holds
    account: Account
    broken: tuple[Reason, ...] | None = None
    """If there is no answer, what the answer set of the account breaks."""


class Demand(NamedTuple):
    """Rule instances that together leave an atom only one value."""

    literal: Literal
    reasons: tuple[Reason, ...]


class Impasse(NamedTuple):
    """Why one instance of a conflict is broken, where the others are kept."""

    broken: Reason
    use: Use
    account: Account
    is_written: bool
    """False for clingo's own rule against an atom together with its classical negation."""


class Culprit(NamedTuple):
    """Where a submission goes wrong: at its account's one root, or else where a constraint is broken."""

    account: Account
    breach: Use | None = None


class Listed(NamedTuple):
    """Some instances of one rule, each with the part that can never hold, if it has one."""

    rule: RuleInstance
    instances: tuple[tuple[RuleInstance, Condition | None], ...]
    unmatched: Condition | None = None
    """If it has no instance, the part that no values fit."""
    is_fact: bool = False
    goes_on: bool = False
    """Whether these are more of the rule that was reported last."""
