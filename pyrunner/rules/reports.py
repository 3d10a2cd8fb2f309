"""The data that crosses between the solver's tasks and their callers."""

from collections.abc import Collection, Generator, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal as OneOf
from typing import NamedTuple

from boltons.dictutils import FrozenDict

from pyrunner.errors import PuzzleError
from pyrunner.results import Result
from pyrunner.rules.labels import Label
from pyrunner.rules.reasons import Reason
from pyrunner.rules.terms import Atoms, Literal, Term, in_order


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


class Difference(NamedTuple):
    """Answers that one program has and another lacks."""

    examples: tuple[tuple[AnswerSet, tuple[Reason, ...]], ...] = ()
    """Each with what it breaks in the other program."""
    total: int = 0
    exact: bool = False


class Expected(NamedTuple):
    """The reference's answers to one puzzle."""

    atoms: Atoms
    answers: tuple[int, ...]
    """Each has a bit for each of the atoms."""
    cost: tuple[int, ...] = ()
    is_all: bool = True
    size: int = 0
    """Of the ground program."""
    total: int | None = None
    """If they are not all listed, how many there are. None if they are too many to count."""
    ranked: tuple[tuple[Atoms, tuple[int, ...]], ...] = ()
    """With an objective, some answers that need not be best, each with its cost."""
    is_one_enough: bool = False
    """Whether a submission may leave answers out, if it keeps one."""

    @staticmethod
    def of(
        answers: Collection[Collection[Term]], cost: tuple[int, ...], is_all: bool, size: int
    ) -> "Expected":
        atoms = tuple(in_order({atom for answer in answers for atom in answer}))
        bits = {atom: 1 << index for index, atom in enumerate(atoms)}
        numbers = (sum(bits[atom] for atom in set(answer)) for answer in answers)
        return Expected(
            atoms, tuple(sorted(numbers, key=lambda each: (each.bit_count(), each))), cost, is_all, size
        )

    def atoms_of(self, answer: int) -> Atoms:
        return tuple(atom for index, atom in enumerate(self.atoms) if answer >> index & 1)


class Fault(NamedTuple):
    """A way in which a submission differs from the reference on one puzzle."""

    verdict: OneOf["too_many", "too_few", "wrong_cost"]
    answer: Atoms = ()
    """The wrong answer, or the missed one. For a wrong cost, one that is ranked too well."""
    other: Atoms = ()
    """The answer that it is ranked against."""
    costs: tuple[tuple[int, ...], ...] = ()
    """Of those two, by the submission and then by the reference. Empty if the submission has no objective."""


class Rejection(NamedTuple):
    """Why some rules do not give an answer."""

    broken: tuple[Reason, ...]
    is_beaten: bool
    """Whether they allow it, and only prefer another."""
    nearest: Atoms | None
    """The most similar answer that they do give."""
    givens: Atoms = ()
    """What every answer has from the start, and this one lacks."""
    clash: tuple[Literal, ...] = ()
    """A few parts of it that break the first rule together."""


class Gap(NamedTuple):
    """A small mistake in the reference that the tests would pass."""

    place: str
    change: str
    caught_by: int | None
    """Which of the further puzzles shows it. None only for a whole rule that none of them needs."""


@dataclass(frozen=True)
class Finding(Result):
    """A likely mistake in a rule file."""

    file: str
    line: int
    text: str
    _report: str = field(default="", repr=False, compare=False)
    _missing: str = field(default="", repr=False, compare=False)
    _meant: str = field(default="", repr=False, compare=False)
    _is_endless: bool = field(default=False, repr=False, compare=False)

    def __str__(self) -> str:
        return self._report


WHOLE = -2
"""The group that stands for the whole program."""


class GroundSize(NamedTuple):
    """How many ground rules one rule has given."""

    file: str
    line: int
    text: str
    group: int = -1
    rules: int = 0
    atoms: int = 0
    """Of the whole program so far."""
    is_complete: bool = False


class Effort(IntEnum):
    """How hard a deduction is to see."""

    ONE_RULE = 0
    TWO_RULES = 1
    PATTERN = 2
    """Up to four rule instances together, or a technique of medium level."""
    CASE = 3
    """A supposition that has to be followed further than that, or a hard technique."""
    NESTED_CASES = 4


class Verdict(NamedTuple):
    """What a typed answer breaks, and the atoms that were added to it."""

    broken: tuple[Reason, ...]
    filled: Atoms = ()
    ungiven: Mapping[Term, bool] | None = None
    """If the choices and definitions cannot give the answer, the value that it has for each shown atom."""


class Scene(NamedTuple):
    """What a picture's rules gave."""

    draws: Atoms
    plays: Atoms


class NoBoardError(PuzzleError):
    """A generator's rules allow no board of the size that was asked for."""


class Board(NamedTuple):
    """A generated puzzle."""

    kept: Atoms
    """The facts that it always holds."""
    clues: Atoms
    """The clues that could not be left out."""
    spare: Atoms
    """The clues that were left out."""
    is_unique: bool = True


class Fit(IntEnum):
    """How good a puzzle one reading of a grid makes."""

    RAGGED = 0
    WRONG_SHAPE = 1
    STRAY_VALUE = 2
    BREAKS_A_RULE = 3
    """Before anything is chosen."""
    NO_ANSWER = 4
    ANSWERS = 5
    """Several, or a short search could not tell."""
    ONE_ANSWER = 6


class Misfit(NamedTuple):
    """Why a grid does not suit its rules."""

    clue: Term | None
    """One whose value no rule can use."""
    broken: Reason | None = None
    """Otherwise, a rule that the grid breaks whatever its clues are."""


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
    nearby: Mapping[Term, Term | None] = FrozenDict()
    """The ways on from where the learner is. Each may have another atom that says it from there."""
    is_finished: bool = False
    """Whether the learner has left nothing open."""
    omits_givens: bool = False
    """Whether an atom that the puzzle gives counts as typed."""
    repeated_cells: frozenset[tuple[int, int]] = frozenset()
    """The cells whose given was typed again."""
    objections: tuple[Reason, ...] = ()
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


class Mention(NamedTuple):
    """An atom as some rule has it."""

    name: str
    is_derived: bool
    arguments: tuple[Atoms | None, ...]
    """For each, the names that it can be. None if it can be a number, or has a variable."""
