"""A ground program as data, to be loaded into other solvers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

import clingo

from pyrunner.solver.ground.grounded import Outputs
from pyrunner.solver.ground.solver import new_atom

Weighted = tuple[int, int]


class GroundRule(NamedTuple):
    is_choice: bool
    head: tuple[int, ...]
    body: tuple[Weighted, ...]
    bound: int | None = None
    """What the weights of the true literals must reach; None if all must be true."""

    def renamed(self, atom: Callable[[int], int]) -> "GroundRule":
        body = tuple(
            (atom(literal) if literal > 0 else -atom(-literal), weight) for literal, weight in self.body
        )
        return self._replace(head=tuple(map(atom, self.head)), body=body)

    def add_to(self, backend: clingo.Backend) -> None:
        if self.bound is None:
            backend.add_rule(self.head, [literal for literal, _ in self.body], self.is_choice)
        else:
            backend.add_weight_rule(self.head, self.bound, self.body, self.is_choice)


class Recording(Outputs):
    def __init__(self) -> None:
        super().__init__()
        self.rules: list[GroundRule] = []
        self.edges: list[tuple[int, int, Sequence[int]]] = []
        self._externals: dict[int, clingo.TruthValue] = {}

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self.rules.append(GroundRule(choice, tuple(head), tuple((literal, 1) for literal in body)))

    def weight_rule(
        self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[Weighted]
    ) -> None:
        self.rules.append(GroundRule(choice, tuple(head), tuple(body), lower_bound))

    def external(self, atom: int, value: clingo.TruthValue) -> None:
        self._externals[atom] = value

    def theory_atom(self, atom_id_or_zero: int, term_id: int, elements: Sequence[int]) -> None:
        """With no theory to settle it, a theory atom that no rule derives is free."""
        if atom_id_or_zero:
            self._externals.setdefault(atom_id_or_zero, clingo.TruthValue.Free)

    def theory_atom_with_guard(
        self,
        atom_id_or_zero: int,
        term_id: int,
        elements: Sequence[int],
        operator_id: int,
        right_hand_side_id: int,
    ) -> None:
        self.theory_atom(atom_id_or_zero, term_id, elements)

    def acyc_edge(self, node_u: int, node_v: int, condition: Sequence[int]) -> None:
        self.edges.append((node_u, node_v, list(condition)))

    def all_rules(self) -> list[GroundRule]:
        """The rules, with each external atom as the fact or the choice that it stands for."""
        derived = {atom for rule in self.rules for atom in rule.head} if self._externals else set()
        return self.rules + [
            GroundRule(value == clingo.TruthValue.Free, (atom,), ())
            for atom, value in self._externals.items()
            if atom not in derived and value in (clingo.TruthValue.Free, clingo.TruthValue.True_)
        ]

    def maybe_external(self) -> set[int]:
        """The external atoms that have rules too. The solver may drop such a rule, and keep the external."""
        return {atom for rule in self.rules for atom in rule.head if atom in self._externals}

    def choices(self) -> set[int]:
        return {
            atom for rule in self.all_rules() if rule.is_choice or len(rule.head) > 1 for atom in rule.head
        }

    def load(self, backend: clingo.Backend, more_atoms: Iterable[int] = ()) -> None:
        """Put the program into an empty solver, with each atom under the same number."""
        rules = self.all_rules()
        atoms = [abs(literal) for rule in rules for literal in (*rule.head, *(each for each, _ in rule.body))]
        atoms += [abs(literal) for *_, condition in self.edges for literal in condition]
        last = max([*atoms, *more_atoms], default=0)
        while backend.add_atom() < last:
            pass
        new_atom(backend)
        for rule in rules:
            rule.add_to(backend)
        for edge in self.edges:
            backend.add_acyc_edge(*edge)


def over_cost(objective: Mapping[int, Sequence[Weighted]], cost: Sequence[int]) -> list[GroundRule]:
    """For each priority, a constraint against costing more than `cost`."""
    rules = []
    for priority, most in zip(sorted(objective, reverse=True), cost, strict=True):
        terms = objective[priority]
        body = tuple(
            (literal, weight) if weight > 0 else (-literal, -weight) for literal, weight in terms if weight
        )
        bound = most + 1 - sum(weight for _, weight in terms if weight < 0)
        if bound <= sum(weight for _, weight in body):
            rules.append(GroundRule(False, (), body, bound))
    return rules
