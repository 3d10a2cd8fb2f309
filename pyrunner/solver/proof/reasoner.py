"""A program's rule instances and the atoms that a proof speaks of, numbered.

Atoms are numbered from 1 within the vocabulary, and a literal is such a number or its negative.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property

from pyrunner.language.messages import Message
from pyrunner.rules.program import Signature
from pyrunner.rules.reasons import Reason, in_both_voices
from pyrunner.rules.terms import Atoms, Literal, Term
from pyrunner.solver.ground.instances import Breakable
from pyrunner.solver.ground.recording import over_cost
from pyrunner.solver.ground.solver import OWN_PREFIX, term_of
from pyrunner.solver.proof.judge import BEST
from pyrunner.solver.proof.oracle import OPTIONS, Oracle
from pyrunner.solver.syntax.rulebook import Rulebook

_IS_BEST = Message("The answer must be a best one; a full search shows how good that is.")


class Reasoner(Breakable, Oracle):
    """Rules are numbered too: each ground instance, and then "be the best" if there is an objective."""

    def __init__(
        self, rulebook: Rulebook, cost: Mapping[int, int], spoken_of: Iterable[Signature] = ()
    ) -> None:
        """A proof speaks of the answer, of what is chosen, and of the predicates that are `spoken_of`."""
        super().__init__(rulebook, OPTIONS)
        self.broken: list[int] = [instance.broken for instance in self.instances]
        self.families: dict[object, list[int]] = {}
        for rule, instance in enumerate(self.instances):
            self.families.setdefault(instance.constraint, []).append(rule)
        self.names: list[Atoms] = [()]
        """For each number, the atom that it stands for, or several if it stands for any of them."""
        self.literals: list[int] = [0]
        self.numbers: dict[Atoms, int] = {}
        for shown, literal in self.answer_atoms.items():
            if literal != self.true:
                self._add((shown,), literal)
        self.answer_count = len(self.names) - 1
        choices = self.choices - set(self.literals)
        for atom in self.control.symbolic_atoms if choices else ():
            if (
                atom.literal in choices
                and not atom.is_fact
                and (name := (term_of(atom.symbol),)) not in self.numbers
            ):
                self._add(name, atom.literal)
        for term, literal in self.literals_of(spoken_of).items():
            if literal != self.true and (term,) not in self.numbers:
                self._add((term,), literal)
        if cost:
            self._add_best(cost)
        self._cited: dict[int, Reason] = {
            len(self.instances): in_both_voices(lambda: Reason(BEST, _IS_BEST()))
        }

    def _add(self, name: Atoms, literal: int) -> int:
        self.numbers[name] = len(self.names)
        self.names.append(name)
        self.literals.append(literal)
        return self.numbers[name]

    def _add_best(self, cost: Mapping[int, int]) -> None:
        levels = [cost.get(priority, 0) for priority in sorted(self.objective, reverse=True)]
        self.families[BEST] = [len(self.broken)]
        self.broken.append(self.defined_by(over_cost(self.objective, levels)))

    def any_of(self, atoms: Atoms) -> int:
        """The number of an atom that holds when any of these does."""
        if atoms not in self.numbers:
            literals = [
                self.literals[self.numbers[each,]] if (each,) in self.numbers else self.answer_atoms.get(each)
                for each in atoms
            ]
            self._add(atoms, self.one_of([each] for each in literals if each))
        return self.numbers[atoms]

    @property
    def rules(self) -> range:
        return range(len(self.broken))

    @cached_property
    def terms(self) -> dict[int, Term]:
        """The program's atoms that have a name of the user's."""
        atoms = ((each.literal, term_of(each.symbol)) for each in self.control.symbolic_atoms)
        return {atom: term for atom, term in atoms if atom and not term.name.startswith(OWN_PREFIX)}

    def cited(self, rule: int) -> Reason:
        if rule not in self._cited:
            self._cited[rule] = self.citer.reason(self.instances[rule])
        return self._cited[rule]

    def named(self, literals: Iterable[int]) -> tuple[Literal, ...]:
        return tuple(Literal(self.names[abs(each)], each > 0) for each in literals)
