"""Parts that range over elements: aggregates, conditions such as `p(X) : q(X)`, and `not p(_)`."""

from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from pyrunner.rules.causes import Condition, Form
from pyrunner.rules.terms import Literal
from pyrunner.solver.why.joins import Join
from pyrunner.solver.why.parts import AtomPart, Known, Outcome, Part, as_literal
from pyrunner.solver.why.patterns import (
    Binding,
    Compound,
    Pattern,
    bound_by,
    compares,
    in_clingo,
    matched,
    names_in,
    number_in,
    put_together,
    value_of,
)
from pyrunner.solver.why.world import Claim, World

Key = tuple[str, ...]


@dataclass(eq=False)
class Element:
    terms: tuple[Pattern, ...]
    join: Join
    unless: Part | None = None
    """It counts only where this fails."""
    is_literal: bool = False
    """Whether its first part is what is counted, as in plain braces."""


@dataclass(eq=False)
class Member:
    """One tuple. It counts if, in one of its ways, each outcome is the one that is wanted."""

    key: Key
    ways: list[list[tuple[Outcome, bool]]] = field(default_factory=list)

    @cached_property
    def counts(self) -> bool:
        return any(all(each.holds == wanted for each, wanted in way) for way in self.ways)

    @property
    def grounds(self) -> list[list[Outcome]]:
        """If it counts, the ways that hold. If not, what fails in each way."""
        if self.counts:
            holding = (way for way in self.ways if all(each.holds == wanted for each, wanted in way))
            return [[each for each, _ in way] for way in holding]
        return [[each for each, wanted in way if each.holds != wanted] for way in self.ways]

    def given(self, known: Known) -> list[Claim] | None:
        ways = [[each.given(known) for each in way] for way in self.grounds]
        if self.counts:
            chosen = next((way for way in ways if None not in way), [None])
        else:
            chosen = [next((each for each in way if each is not None), None) for way in ways]
        return None if None in chosen else [claim for each in chosen for claim in each or ()]


@dataclass(eq=False)
class Aggregate(Part):
    form: Form
    elements: Sequence[Element]
    guards: Sequence[tuple[str, Pattern]]
    is_negated: bool
    shared: frozenset[str]
    """The variables of its elements that get their values outside."""
    code: str
    is_positive: bool = True
    """False under `not` or `not not`, where no atom supports another."""
    skips_negatives: bool = False

    @cached_property
    def names(self) -> frozenset[str]:
        return self.shared | names_in(Compound("", tuple(pattern for _, pattern in self.guards)))

    def _target(self, bound: Set[str]) -> Pattern | None:
        equal = (each for sign, each in self.guards if sign == "=" and bound_by(each) - bound)
        return next(equal, None) if self.shared <= bound and not self.is_negated else None

    def binds(self, bound: Set[str]) -> frozenset[str]:
        return bound_by(target) - bound if (target := self._target(bound)) else frozenset()

    def bindings(self, world: World, binding: Binding) -> Iterable[Binding]:
        """In an answer set it has one value. Without one, it may have any that its elements allow."""
        members, target = self.members(world, binding), self._target(binding.keys())
        values = {self.total(each for each in members if each.counts)}
        if not world.has_answer_set:
            sure = [
                each for each in members if each.given(lambda claim, _: world.is_settled(claim)) is not None
            ]
            values = {self.total(each for each in sure if each.counts)}
            for member in set(members).difference(sure):
                values |= {self._combined([value, *self._weights([member])]) for value in values}
        found = (matched(target or "", each, binding) for each in sorted(values, key=in_clingo))
        return [each for each in found if each is not None]

    def members(self, world: World, binding: Binding) -> list[Member]:
        found: dict[Key, Member] = {}
        for element in self.elements:
            for local in element.join.bindings(world, binding):
                key = tuple(value for each in element.terms if (value := value_of(each, local)) is not None)
                way = [(each.outcome(world, local), True) for each in element.join.parts]
                way += [(element.unless.outcome(world, local), False)] if element.unless else []
                if len(key) == len(element.terms) and all(
                    each.condition.form != "undefined" for each, _ in way
                ):
                    found.setdefault(key, Member(key)).ways.append(way)
        return [each for each in found.values() if self._weights([each])]

    def _weights(self, members: Iterable[Member]) -> list[str]:
        if self.form in ("count", "all", "none"):
            return ["1" for _ in members]
        firsts = [each.key[0] for each in members if each.key]
        if self.form != "sum":
            return firsts
        return [
            each
            for each in firsts
            if number_in(each) is not None and not (self.skips_negatives and each[0] == "-")
        ]

    def _combined(self, weights: list[str]) -> str:
        if self.form == "min":
            return min(weights, key=in_clingo, default="#sup")
        return (
            max(weights, key=in_clingo, default="#inf") if self.form == "max" else str(sum(map(int, weights)))
        )

    def total(self, members: Iterable[Member]) -> str:
        return self._combined(self._weights(members))

    def telling_values(
        self, sure: Iterable[Member], unsure: Iterable[Member], bounds: Iterable[str]
    ) -> Iterator[str]:
        """If the bounds say the same of all these, they say it however the unsure members turn out."""
        total, weights = self.total(sure), self._weights(unsure)
        if self.form in ("min", "max"):
            yield from (total, *(self._combined([total, each]) for each in weights))
            return
        low, high = (int(total) + sum(pick(0, int(each)) for each in weights) for pick in (min, max))
        edges = (
            number + by for each in bounds if (number := number_in(each)) is not None for by in (-1, 0, 1)
        )
        yield from map(str, (low, high, *(each for each in edges if low <= each <= high)))

    def outcome(self, world: World, binding: Binding) -> Outcome:
        bounds = tuple(
            (sign, value) for sign, each in self.guards if (value := value_of(each, binding)) is not None
        )
        if len(bounds) < len(self.guards):
            return Outcome(Condition("undefined", False, self.code))
        members = self.members(world, binding)
        counted = [each for each in members if each.counts]
        total = self.total(counted)
        holds = all(compares(total, *each) for each in bounds) != self.is_negated
        names = _names(counted)
        literal = self._denied(binding)
        condition = Condition(self.form, holds, self.code, literal, total, bounds, self.is_negated, names)
        return Tally(condition, self, members, [] if members else list(self._absences(world, binding)))

    def _absences(self, world: World, binding: Binding) -> Iterator[Outcome]:
        """Why there is nothing to count. A condition comes before the literal that it is for."""
        for element in self.elements:
            parts = element.join.parts
            found = (
                each.hopeless(world, binding)
                for each in (*parts[element.is_literal :], *parts[: element.is_literal])
            )
            yield from islice(filter(None, found), 1)

    def _denied(self, binding: Binding) -> Literal | None:
        """For `not p(1, _)`, that literal."""
        atoms = (each for each in self.elements[0].join.parts if isinstance(each, AtomPart))
        if self.form != "none" or not (atom := next(atoms, None)):
            return None
        return as_literal((put_together(atom.pattern.name, atom.arguments(binding)), self.is_negated))


class Tally(Outcome):
    """Its reason is the members that count, or those that do not, or both."""

    def __init__(
        self, condition: Condition, aggregate: Aggregate, members: list[Member], absences: list[Outcome]
    ) -> None:
        self._aggregate, self._members, self._absences = aggregate, members, absences
        super().__init__(condition, is_positive=aggregate.is_positive)
        sides = [[each for each in members if each.counts == side] for side in (True, False)]
        self._deciding = next(filter(self._is_enough, [*sides, members]))
        outcomes = (each for member in self._deciding for way in member.grounds for each in way)
        self.needs = tuple(dict.fromkeys(claim for each in (*outcomes, *absences) for claim in each.needs))

    def _is_enough(self, members: Collection[Member]) -> bool:
        sure, unsure = (each for each in members if each.counts), set(self._members).difference(members)
        bounds, wanted = self.condition.bounds, self.holds != self.condition.is_negated
        values = self._aggregate.telling_values(sure, unsure, (value for _, value in bounds))
        return all(all(compares(value, *each) for each in bounds) == wanted for value in values)

    def _within(self, known: Known) -> Known:
        return lambda claim, is_lack: known(claim, is_lack and self._aggregate.is_positive)

    def _given_members(self, known: Known) -> dict[Member, list[Claim]]:
        found = ((each, each.given(self._within(known))) for each in self._deciding)
        return {each: claims for each, claims in found if claims is not None}

    def given(self, known: Known) -> list[Claim] | None:
        if not self._members:
            is_given = all(each.given(self._within(known)) is not None for each in self._absences)
            return list(self.needs) if is_given else None
        found = self._given_members(known)
        return [claim for claims in found.values() for claim in claims] if self._is_enough(found) else None

    def told(self, known: Known) -> Condition:
        """An element that counts only because of the head is no part of its reason."""
        condition, used = super().told(known), self._given_members(known)
        if self._members and not self._deciding and condition.form in ("count", "sum"):
            values = sorted(self._aggregate.telling_values((), self._members, ()), key=in_clingo)
            return condition._replace(found=f"{values[0]}..{values[-1]}", members=(), is_partial=True)
        if not used or len(used) == len(self._deciding) or not all(each.counts for each in self._deciding):
            return condition
        return condition._replace(found=self._aggregate.total(used), members=_names(used), is_partial=True)


def _names(members: Iterable[Member]) -> tuple[str, ...]:
    return tuple(",".join(each.key).lstrip(",") for each in members)
