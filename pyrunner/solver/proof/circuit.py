"""The ground rules as inequalities, which can be followed one at a time much faster than clingo can be asked.

Every answer set satisfies them, so all that they force is true. They miss what recursion forces.
The reasoner's atoms keep their numbers. The atoms that the rules define on the way get higher ones.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pyrunner.solver.ground.recording import GroundRule, Weighted
from pyrunner.solver.proof.reasoner import Reasoner


class Inequality(NamedTuple):
    """The weights of the literals that are false may add up to no more than `spare`."""

    terms: tuple[Weighted, ...]
    """The heaviest first."""
    spare: int
    rule: int | None
    """The rule instance that asks for it. None if it is a part of a definition."""
    excess: int = 0
    """For the bound of a count: 1 if too many break it, and -1 if too few do."""

    @property
    def is_choice(self) -> bool:
        """Whether it asks for at least one of some atoms."""
        total = sum(weight for _, weight in self.terms)
        return bool(self.terms) and self.spare + self.terms[-1][1] >= total and min(self.terms)[0] > 0

    @property
    def is_a_total(self) -> bool:
        """Whether it adds up amounts, and does not just count."""
        return bool(self.terms) and self.terms[0][1] > 1


class Circuit:
    def __init__(self, reasoner: Reasoner) -> None:
        self.atom_count = len(reasoner.literals) - 1
        self.inequalities: list[Inequality] = []
        self.uses: dict[int, list[tuple[int, int]]] = defaultdict(list)
        """For each literal, the inequalities that count it, with its weight there."""
        self.defining: dict[int, list[GroundRule]] = defaultdict(list)
        """The rules of each program atom. Atom 0 has the constraints that cannot be broken."""
        for rule in reasoner.recording.all_rules():
            for atom in rule.head or ((0,) if not rule.is_choice else ()):
                self.defining[atom].append(rule)
        for atom in reasoner.recording.maybe_external():
            self.defining[atom].append(GroundRule(True, (atom,), ()))
        self.true = self._last = self.atom_count + 1
        self.named = {atom: number for number, atom in enumerate(reasoner.literals) if number}
        """For a program's atom, its number among the reasoner's."""
        self._nodes = dict(self.named)
        self._undefined = list(self.named)
        for number, atom in enumerate(reasoner.literals):
            if number and self.named[atom] != number:
                self._gate(number, [(self.named[atom], 1)], 1)
        for index, broken in enumerate(reasoner.broken):
            self._require(-broken, index)
        for rule in self.defining[0]:
            self._add(*_opposite(*self._sum(rule)))
        while self._undefined:
            self._define(self._undefined.pop())
        self.of_rule: dict[int | None, list[int]] = defaultdict(list)
        for index, each in enumerate(self.inequalities):
            self.of_rule[each.rule].append(index)
        self.heaviest = [each.terms[0][1] if each.terms else 0 for each in self.inequalities]

    def node(self, literal: int) -> int:
        """The literal here that stands for a program's. An atom that only renames another has no node."""
        atom, sign, passed = abs(literal), 1 if literal > 0 else -1, set()
        while atom not in self._nodes:
            passed.add(atom)
            rules = self.defining[atom]
            plain = [rule.body for rule in rules if is_definite(rule) and rule.bound is None]
            if not rules or () in plain:
                self._nodes[atom] = self.true if rules else -self.true
            elif (
                len(rules) == len(plain) == len(plain[0]) == 1 and abs(other := plain[0][0][0]) not in passed
            ):
                atom, sign = abs(other), sign if other > 0 else -sign
            else:
                self._nodes[atom] = self._new()
                self._undefined.append(atom)
        return sign * self._nodes[atom]

    def neighbours(self, literal: int, widest: float = math.inf) -> set[int]:
        """The atoms that share an inequality with it, of at most so many terms."""
        uses = (*self.uses.get(literal, ()), *self.uses.get(-literal, ()))
        shared = (self.inequalities[index].terms for index, _ in uses)
        return {abs(each) for terms in shared if len(terms) <= widest for each, _ in terms}

    def _new(self) -> int:
        self._last += 1
        return self._last

    def _sum(self, rule: GroundRule) -> tuple[list[Weighted], int]:
        terms = [(self.node(literal), weight) for literal, weight in rule.body]
        return terms, len(terms) if rule.bound is None else rule.bound

    def _add(self, terms: Iterable[Weighted], bound: int, rule: int | None = None, excess: int = 0) -> None:
        """The weights of the true literals must reach the bound."""
        weights: dict[int, int] = {}
        for literal, weight in terms:
            if literal == self.true:
                bound -= weight
            elif literal != -self.true and weight:
                weights[literal] = weights.get(literal, 0) + weight
        if bound > 0:
            for literal, weight in weights.items():
                self.uses[literal].append((len(self.inequalities), weight))
            ordered = tuple(sorted(weights.items(), key=lambda each: -each[1]))
            self.inequalities.append(Inequality(ordered, sum(weights.values()) - bound, rule, excess))

    def _implies(self, condition: int, terms: Sequence[Weighted], bound: int) -> None:
        if bound > 0:
            self._add([(-condition, bound), *terms], bound)

    def _gate(self, output: int, terms: Sequence[Weighted], bound: int) -> int:
        """The output holds just when the terms reach the bound."""
        self._implies(output, terms, bound)
        self._implies(-output, *_opposite(terms, bound))
        return output

    def _all_of(self, literals: Sequence[int]) -> int:
        terms = [(each, 1) for each in literals if each != self.true]
        if len(terms) > 1:
            return self._gate(self._new(), terms, len(terms))
        return terms[0][0] if terms else self.true

    def _body(self, rule: GroundRule) -> int:
        if rule.bound is None:
            return self._all_of([self.node(literal) for literal, _ in rule.body])
        return self._gate(self._new(), *self._sum(rule))

    def _define(self, atom: int) -> None:
        """An atom holds if a rule derives it, and only if a rule derives it or lets it be chosen."""
        output, rules = self._nodes[atom], self.defining[atom]
        if len(rules) == 1 and is_definite(rules[0]):
            self._gate(output, *self._sum(rules[0]))
            return
        reasons = []
        for rule in rules:
            rivals = [-self.node(each) for each in rule.head if each != atom] if not rule.is_choice else []
            reasons.append((self._all_of([self._body(rule), *rivals]), 1))
        self._implies(output, reasons, 1)
        forcing = [each for each, rule in zip(reasons, rules, strict=True) if not rule.is_choice]
        self._implies(-output, *_opposite(forcing, 1))

    def _require(self, literal: int, instance: int) -> None:
        """State an instance as directly as its definitions allow, so that few nodes stand in between."""
        waiting, seen = [literal], set()
        while waiting:
            atom = abs(literal := waiting.pop())
            rules = self.defining[atom]
            if atom in self.named or atom in seen or not all(map(is_definite, rules)):
                self._add([(self.node(literal), 1)], 1, instance)
            elif literal > 0 and len(rules) != 1:
                self._add([(self._body(rule), 1) for rule in rules], 1, instance)
            else:
                seen.add(atom)
                for rule in rules:
                    if rule.bound is None and (literal > 0 or len(rule.body) == 1):
                        waiting += [each if literal > 0 else -each for each, _ in rule.body]
                        continue
                    is_count = rule.bound is not None and all(
                        each > 0 or self.node(each) == self.true for each, _ in rule.body
                    )
                    terms, bound = self._sum(rule) if literal > 0 else _opposite(*self._sum(rule))
                    self._add(terms, bound, instance, is_count * (-1 if literal > 0 else 1))


def is_definite(rule: GroundRule) -> bool:
    return not rule.is_choice and len(rule.head) == 1


def _opposite(terms: Sequence[Weighted], bound: int) -> tuple[list[Weighted], int]:
    """The terms and the bound that are reached just when these are not."""
    return [(-literal, weight) for literal, weight in terms], sum(weight for _, weight in terms) - bound + 1
