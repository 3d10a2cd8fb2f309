"""Places: atoms that differ only in their last argument, of which a rule allows one, as a cell's digits."""

from collections import defaultdict
from collections.abc import Iterable

from pyrunner.rules.terms import Atoms
from pyrunner.solver.proof.circuit import Circuit, Inequality
from pyrunner.solver.proof.reasoner import Reasoner


class Places:
    def __init__(self, reasoner: Reasoner, circuit: Circuit) -> None:
        self._names, self._circuit = reasoner.names, circuit
        self._known: dict[int, tuple[str, Atoms]] = {}

    def key(self, literal: int) -> tuple[str, Atoms]:
        if (atom := abs(literal)) not in self._known:
            term = self._names[atom][0]
            self._known[atom] = term.name, term.arguments[:-1]
        return self._known[atom]

    def allows_one(self, inequality: Inequality) -> bool:
        """Whether it says that at most one of some atoms holds."""
        most = self._circuit.atom_count
        return (
            inequality.excess > 0
            and inequality.spare <= 1
            and all(0 < -each <= most and weight == 1 for each, weight in inequality.terms)
        )

    def is_one(self, inequality: Inequality) -> bool:
        if not self.allows_one(inequality):
            return False
        keys = {self.key(each) for each, _ in inequality.terms}
        return len(keys) == 1 and bool(keys.pop()[1])

    def limits_on(self, atoms: Iterable[int]) -> dict[Inequality, int]:
        """The inequalities that allow at most one of some atoms, each with how many of these it counts."""
        counts: dict[int, int] = defaultdict(int)
        for atom in atoms:
            for index, _ in self._circuit.uses.get(-atom, ()):
                counts[index] += 1
        found = ((self._circuit.inequalities[index], count) for index, count in counts.items())
        return {each: count for each, count in found if self.allows_one(each)}

    def needs_of(self, limit: Inequality) -> list[Inequality]:
        """The inequalities that ask for at least one of the atoms that this one counts."""
        atoms = {-each for each, _ in limit.terms}
        found = (self._circuit.inequalities[index] for index, _ in self._circuit.uses.get(min(atoms), ()))
        return [
            each
            for each in found
            if each.rule is not None and each.is_choice and atoms == {atom for atom, _ in each.terms}
        ]
