"""Reasons as data: which rule instances, with which values, lead from which literals to which."""

from typing import NamedTuple

from pyrunner.rules.reasons import Reason
from pyrunner.rules.reports import Effort
from pyrunner.rules.terms import Atoms, Literal

LEVELS = ("easy", "medium", "hard")
ONE_ANSWER = "one_answer"
"""What a technique names if it holds only for a puzzle with just one answer."""


class Tally(NamedTuple):
    """How a count or a sum stands, by a deduction's premises. The amounts are shifted by `decimals`."""

    wanted: int
    parts: tuple[int, ...]
    """What counts already."""
    is_sum: bool
    decimals: int = 0
    adding: tuple[int, ...] = ()
    """If there would be too much, the amounts that what is ruled out would add."""
    most: int | None = None
    """If there would be too little, how much there could be without what is concluded."""
    ways: tuple[tuple[int, ...], ...] = ()
    """Every set of amounts that the open places can add, if there are few."""


class Nearest(NamedTuple):
    """How near a total can come from below and from above, where it cannot be met."""

    rule: Reason
    values: tuple[int, ...]
    decimals: int


class Trail(NamedTuple):
    """Where a choice that cannot finish leads. A state is a value for each of the places."""

    places: Atoms
    states: tuple[tuple[Atoms, ...], ...]
    """For its own step and each one after it, those that were not met sooner."""
    met_at: int | None = None
    """An earlier step whose own trail passed the first state, so that it need not be followed again."""


class Option(NamedTuple):
    """What a plan could do at one step, without breaking a rule there."""

    actions: Atoms
    can_finish: bool
    repeats: int | None
    """An earlier step that left everything as this would."""
    trail: Trail | None = None
    """For a dead end, unless it is too long to list."""


class Turn(NamedTuple):
    """One step of a plan."""

    number: int
    last: int
    actions: Atoms
    others: tuple[Option, ...]
    is_all: bool
    """Whether those are all the other options. If not, they are too many to list."""
    state: Atoms
    """How things stand after it."""
    is_a_mistake: bool = False
    """If so, no action is taken, the others are what the learner tried, and the state is from before."""

    @property
    def is_free(self) -> bool:
        return any(each.can_finish for each in self.others)


class Deduction(NamedTuple):
    """Its rules and the premises force the conclusions. With none, they cannot all hold."""

    conclusions: tuple[Literal, ...]
    cited: tuple[Reason, ...]
    """The rule instances to quote."""
    premises: tuple[Literal, ...]
    aside: tuple[Reason, ...] = ()
    """Those behind a technique or a search, and those that only give a place one value."""
    givens: tuple[Literal, ...] = ()
    """Further premises, which are facts of the puzzle."""
    about: Atoms = ()
    """The atoms and the clues that it looks at."""
    refutation: tuple["Deduction", ...] = ()
    """Supposing the opposite of the conclusion, these lead to a contradiction."""
    technique: Reason | None = None
    effort: Effort = Effort.ONE_RULE
    is_written: bool = False
    """Whether a learner would write the conclusions down."""
    is_at_sight: bool = False
    """Whether one rule gives it from what is written down."""
    is_filled: bool = False
    """Whether it only says that a place which has its value has no other."""
    is_last_choice: bool = False
    """Whether its rule needs one of some atoms, and the premises rule out all the others."""
    is_a_search: bool = False
    """Whether its cases are too many or too long to tell. They may not even be listed."""
    leans_on: str = ""
    """What it takes from the solver's search: `best` or `one_answer`."""
    excess: int = 0
    """For a count: 1 if it would otherwise be too high, and -1 if too low."""
    tally: Tally | None = None
    working: tuple[str, ...] = ()
    """The sums and products in its rule, worked out, as in "7 + 7 = 14"."""
    cut_off: Atoms = ()
    """The atoms that could otherwise not be reached from the rest of their predicate."""
    nearest: tuple[Nearest, ...] = ()
    turn: Turn | None = None
    is_a_sequel: bool = False
    """Whether its reason has just been told, for some other conclusions."""
    in_short: tuple[Literal, ...] = ()
    """The premises as a person recalls them: a filled place by its value, and not by those that it lacks."""

    @property
    def recalled(self) -> tuple[Literal, ...]:
        return tuple(dict.fromkeys((*self.givens, *(self.in_short or self.premises))))

    @property
    def rules(self) -> tuple[Reason, ...]:
        return (*self.cited, *self.aside)

    @property
    def is_by_cases(self) -> bool:
        """A refutation that needs only a few instances is one step, and cites them all."""
        return bool(self.refutation) and self.effort > Effort.PATTERN


class Settling(NamedTuple):
    """Something to write down, with all that leads to it from the board."""

    deduction: Deduction
    grounds: tuple[Deduction, ...] = ()
    """What it needs to have been said first, in order."""
    unsaid: tuple[Deduction, ...] = ()
    """The rest of its proof, which a search covers, or which is given or obvious."""
    focus: Reason | None = None
    """The rule whose few choices are worth trying, one of which is the move."""

    @property
    def effort(self) -> Effort:
        return max(each.effort for each in (self.deduction, *self.grounds, *self.unsaid))


class Advice(NamedTuple):
    """What the search for a hint found."""

    deductions: tuple[Deduction, ...] = ()
    """The last is the hint, and rests on the others."""
    settling: Settling | None = None
    """The same, as a person would give it."""
    is_move: bool = False
    """False if it only rules something out."""
    wrong: int | None = None
    """The index of the first typed choice that cannot be right."""
    broken: tuple[Reason, ...] = ()
    """What the typed text breaks as it stands, or the conflict if the puzzle has no answer."""
    is_impossible: bool = False
    is_whole: bool = False
    unwritten: int = 0
    """If no move was asked for, how much is left to write down."""
    plan_length: int = 0
    """With a mistake in a plan, how many steps a shortest one has."""
