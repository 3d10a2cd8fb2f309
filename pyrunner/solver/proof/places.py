"""Places: atoms that differ only in their last argument, of which a rule allows one, as a cell's digits."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from pyrunner.rules.terms import Atoms, Literal, Term
from pyrunner.solver.proof.circuit import Circuit, Inequality
from pyrunner.solver.proof.reasoner import Reasoner

Key = tuple[str, Atoms]
Values = Mapping[Key, int]
"""For each filled place, its true atom."""


class Places:
    def __init__(self, reasoner: Reasoner, circuit: Circuit) -> None:
        self._names, self._circuit = reasoner.names, circuit
        self._known: dict[int, Key] = {}
        facts = (atom for atom, literal in reasoner.answer_atoms.items() if literal == reasoner.true)
        self._facts = {(each.name, each.arguments[:-1]): each for each in facts}
        self._is_a_value = cache(lambda atom: any(map(self.is_one, self.limits_on([atom]))))

    def key(self, literal: int) -> Key:
        if (atom := abs(literal)) not in self._known:
            term = self._names[atom][0]
            self._known[atom] = term.name, term.arguments[:-1]
        return self._known[atom]

    def values_in(self, literals: Iterable[int]) -> dict[Key, int]:
        most = self._circuit.atom_count
        return {self.key(each): each for each in literals if 0 < each <= most and self._is_a_value(each)}

    def in_short(self, premises: Sequence[int], values: Values) -> tuple[Literal, ...]:
        """Several things about one filled place are said by its value, which may be a fact."""
        counts = Counter(map(self.key, premises))

        def said(premise: int) -> Literal:
            if counts[key := self.key(premise)] > 1:
                if key in self._facts and self._is_a_value(abs(premise)):
                    return Literal((self._facts[key],), True)
                premise = values.get(key, premise)
            return Literal(self._names[abs(premise)], premise > 0)

        return tuple(dict.fromkeys(map(said, premises)))

    def given_among(self, atoms: Iterable[int]) -> list[Term]:
        """The facts that fill the places of these atoms."""
        keys = (self.key(each) for each in atoms if self.key(each) in self._facts and self._is_a_value(each))
        return [self._facts[each] for each in dict.fromkeys(keys)]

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
