"""The data that crosses between a kind and the solver. Every command loads it, so it is kept light."""

from collections.abc import Generator, Mapping
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from pyrunner.rules.labels import Label
from pyrunner.rules.terms import Atoms, Literal, Term

if TYPE_CHECKING:
    from pyrunner.rules.reasons import Reason


class AnswerSet(NamedTuple):
    """The part of an answer set that an answer is read from."""

    shown: Atoms
    hidden: Atoms = ()
    """The atoms that the kind needs as well, to read it."""


class Found(NamedTuple):
    """A search's report of some answers."""

    answers: tuple[AnswerSet, ...]
    cost: tuple[int, ...] = ()
    proven: bool = True
    """False while a better answer may still exist."""
    replaces: bool = False
    """Whether these take the place of the answers reported before."""
    last: bool = False
    """Whether it is proven that there are no others."""


Agreement = Mapping[Term, bool | None]
"""For each atom, its value in every answer, or None if the answers differ."""


class Effort(IntEnum):
    """How hard a deduction is to see."""

    ONE_RULE = 0
    TWO_RULES = 1
    PATTERN = 2
    """Up to four rule instances together, or a technique of medium level."""
    CASE = 3
    """A supposition that has to be followed further than that, or a hard technique."""
    NESTED_CASES = 4


class Scene(NamedTuple):
    """What a picture's rules gave."""

    draws: Atoms
    plays: Atoms


Proposals = Generator[Atoms | None, Atoms | None, None]
"""It never ends, and yields None whenever the complete search is due its turn.

After a guess that the rules reject, it is sent the atoms that are to blame.
"""


class StatedRule(NamedTuple):
    """A constraint, or an objective, that bears on this puzzle."""

    name: str
    place: str
    label: Label | None
    cases: tuple[Atoms, ...] = ()
    """For each instance, the values of the variables that the sentence names."""
    is_intact: bool = False
    """Whether it is a released rule, with nothing changed in it or behind it."""
    changed_at: str = ""
    """If only a rule in another file has changed it, the place of that."""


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


class Typed(NamedTuple):
    """An answer, or the start of one, as its kind read it."""

    choices: tuple[Literal, ...] = ()
    """In the order typed."""
    facts: str = ""
    addons: tuple[str, ...] = ()
    """Where atoms cannot say it all, the last of these judges the facts."""
    supersedes: tuple[str, ...] = ()
    """Rules whose complaints are mere echoes once that add-on has one."""
    obvious: Atoms = ()
    """Atoms that the learner has no need to be told of."""
    nearby: Mapping[Term, Term | None] = {}
    """The ways on from where the learner is. Each may have another atom that says it from there."""
    is_finished: bool = False
    """Whether the learner has left nothing open."""
    omits_givens: bool = False
    """Whether an atom that the puzzle gives counts as typed."""
    repeated_cells: frozenset[tuple[int, int]] = frozenset()
    """The cells whose given was typed again."""
    objections: "tuple[Reason, ...]" = ()
    """What is wrong with the typed text that no atom can say, such as a given that was changed."""


class Edits(NamedTuple):
    """How the rules in force differ in meaning from the released ones."""

    names: frozenset[str]
    """Of the released constraints."""
    changed: frozenset[str] = frozenset()
    """Those that are missing or off, or that have something changed in them or behind them."""
    is_weakened: bool = False
    """Whether any released statement is not in force."""
    files: frozenset[str] = frozenset()
    """Those that add statements. The rest is about these additions."""
    words: frozenset[str] = frozenset()
    reads: frozenset[tuple[str, frozenset[str]]] = frozenset()
    """Each predicate that they read, with those that must hold of its first argument in the same place."""
    extends_facts: bool = False
    redefines: bool = False
    """Whether they may change what the released statements, or the puzzle's facts, say."""
    restricts: bool = False
    """Whether they may rule answers out."""
    has_objective: bool = False

    @property
    def only_restricts(self) -> bool:
        """Whether every answer obeys the released rules, and answers are ranked as those rank them."""
        return not (self.is_weakened or self.redefines or self.has_objective)

    @property
    def keeps_answers(self) -> bool:
        return self.only_restricts and not self.restricts

    @property
    def are_none(self) -> bool:
        return not (self.is_weakened or self.redefines or self.files)


class AddedFacts(NamedTuple):
    """What rules add to the predicates of a puzzle's facts."""

    always: Atoms = ()
    sometimes: Atoms = ()
