"""The atoms that the grounder made, and those of them that one answer set holds."""

from collections.abc import Sequence, Set
from copy import copy
from functools import cache
from typing import NamedTuple

from pyrunner.rules.program import Signature
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.ground.solver import Solver, term_of
from pyrunner.solver.syntax.constraints import Constraint
from pyrunner.solver.why.patterns import ANY, taken_apart

Claim = tuple[str, bool]
"""An atom, and whether it is true."""


class Made(NamedTuple):
    literal: int
    is_certain: bool
    is_external: bool


def signature_of(atom: str) -> Signature:
    name, arguments = taken_apart(atom)
    return name or "", len(arguments)


class _Births(Solver):
    """With incmode, the step at which each atom is made."""

    def __init__(self, grounded: Grounded) -> None:
        super().__init__(grounded.rulebook.constant_options())
        self.steps: dict[str, int] = {}
        entries = grounded.rulebook.statements()
        self.ground(
            grounded.rulebook, (each.statement if isinstance(each, Constraint) else each for each in entries)
        )

    def _ground_step(self, number: int, context: object) -> None:
        super()._ground_step(number, context)
        for each in self.control.symbolic_atoms:
            if each.literal:
                self.steps.setdefault(str(each.symbol), number)


class World:
    def __init__(self, grounded: Grounded) -> None:
        """Until it is given an answer set, it holds just the atoms that are certain."""
        self.grounded = grounded
        self._true: Set[str] | None = None
        self._step: int | None = None
        # It costs a grounding, so it waits until it is needed. The copies share it.
        self._births = cache(
            lambda: _Births(grounded).steps if grounded.rulebook.program.is_incremental else {}
        )
        self._made: dict[Signature, dict[str, Made]] = {}
        self._indexes: dict[tuple[Signature, tuple[int, ...]], dict[tuple[str, ...], list[str]]] = {}

    def with_true(self, atoms: Set[str]) -> "World":
        world = copy(self)
        world._true = atoms
        return world

    def at_step(self, step: int) -> "World":
        """As a rule of that step sees it: the atoms of later steps are not there."""
        if not self._births():
            return self
        world = copy(self)
        world._step = step
        return world

    @property
    def has_answer_set(self) -> bool:
        return self._true is not None

    def atoms(self, signature: Signature) -> dict[str, Made]:
        if signature not in self._made:
            self._made[signature] = {
                str(term_of(each.symbol)): Made(literal, each.is_fact, each.is_external)
                for each in (self.grounded.atoms_of_predicate(signature) if signature[0] else ())
                if (literal := each.literal)
            }
        return self._made[signature]

    def made(self, atom: str) -> Made | None:
        return None if self.is_later(atom) else self.atoms(signature_of(atom)).get(atom)

    def is_later(self, atom: str) -> bool:
        return self._step is not None and self._births().get(atom, 0) > self._step

    def holds(self, atom: str) -> bool:
        if self._true is None:
            return self.is_settled((atom, True))
        return atom in self._true and not self.is_later(atom)

    def is_settled(self, claim: Claim) -> bool:
        """Whether the grounder knew it."""
        made = self.made(claim[0])
        return bool(made and made.is_certain) if claim[1] else made is None

    def like(self, name: str, arguments: Sequence[str]) -> list[str]:
        """The atoms that have these arguments, of which some may be ANY."""
        signature = name, len(arguments)
        places = tuple(index for index, each in enumerate(arguments) if each != ANY)
        if (signature, places) not in self._indexes:
            index = self._indexes[signature, places] = {}
            for atom in self.atoms(signature):
                values = taken_apart(atom)[1]
                index.setdefault(tuple(values[place] for place in places), []).append(atom)
        found = self._indexes[signature, places].get(tuple(arguments[place] for place in places), [])
        return found if self._step is None else [each for each in found if not self.is_later(each)]
