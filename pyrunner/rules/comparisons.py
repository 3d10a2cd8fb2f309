"""What the solver reports when it compares two programs."""

from collections.abc import Collection
from typing import Literal as OneOf
from typing import NamedTuple

from pyrunner.rules.reasons import Reason
from pyrunner.rules.reports import AnswerSet
from pyrunner.rules.terms import Atoms, Literal, Term, in_order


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
