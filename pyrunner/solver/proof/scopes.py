"""Which atoms a rule instance is about, through however many definitions."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from pyrunner.solver.proof.circuit import Circuit
from pyrunner.solver.proof.reasoner import Reasoner


class Scopes:
    def __init__(self, reasoner: Reasoner, circuit: Circuit) -> None:
        self._reasoner, self._circuit = reasoner, circuit

    @cached_property
    def _readers(self) -> dict[int, set[int]]:
        readers = defaultdict(set)
        for atom, rules in self._circuit.defining.items():
            for rule in rules:
                for literal, _ in rule.body:
                    readers[abs(literal)].add(atom)
        return readers

    @cached_property
    def _rules_of(self) -> dict[int, list[int]]:
        rules = defaultdict(list)
        for rule, broken in enumerate(self._reasoner.broken):
            rules[broken].append(rule)
        return rules

    def rules_about(self, literals: Iterable[int]) -> list[int]:
        seen = {self._reasoner.literals[abs(each)] for each in literals}
        for atom in (waiting := list(seen)):
            waiting += (fresh := self._readers.get(atom, set()) - seen)
            seen |= fresh
        return sorted(rule for atom in seen for rule in self._rules_of.get(atom, ()))

    def cone(self, rules: Iterable[int], most: float = float("inf")) -> set[int]:
        """The program's atoms that the rules depend on, down to the choices. Empty if they are too many."""
        seen = {self._reasoner.broken[each] for each in rules}
        choices, defining = self._reasoner.choices, self._circuit.defining
        for atom in (waiting := list(seen)):
            if len(seen) > most:
                return set()
            if atom not in choices:
                fresh = {abs(each) for rule in defining.get(atom, ()) for each, _ in rule.body} - seen
                waiting += fresh
                seen |= fresh
        return seen

    def atoms_in(self, cone: set[int]) -> list[int]:
        named = self._circuit.named
        return sorted(named[each] for each in cone if each in named)
