"""The parts of a rule's body: how each gives values to variables, and how it turns out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from clingo.ast import AST, Sign

from pyrunner.rules.causes import Condition
from pyrunner.rules.terms import Literal, Term
from pyrunner.solver.why.patterns import (
    ANY,
    Binding,
    Compound,
    Pattern,
    bound_by,
    compares,
    matched,
    names_in,
    number_in,
    put_together,
    value_of,
)
from pyrunner.solver.why.world import Claim, World

Known = Callable[[Claim, bool], bool]
"""Whether a claim has a reason yet. The flag says that a positive literal fails by it, as in a circle."""


def as_literal(claim: Claim) -> Literal:
    return Literal((Term(claim[0]),), claim[1])


@dataclass(eq=False)
class Outcome:
    """How a part turned out in one instance."""

    condition: Condition
    needs: tuple[Claim, ...] = ()
    """All that its reason might use."""
    is_positive: bool = False

    @property
    def holds(self) -> bool:
        return self.condition.holds

    def given(self, known: Known) -> list[Claim] | None:
        """Known claims that are enough to make it turn out so, if there are such."""
        is_lack = self.is_positive and not self.holds
        return list(self.needs) if all(known(each, is_lack) for each in self.needs) else None

    def told(self, known: Known) -> Condition:
        """If it is not given, it rests on nothing."""
        return self.condition._replace(needs=tuple(map(as_literal, dict.fromkeys(self.given(known) or ()))))


class Part(ABC):
    is_test = False
    """Whether the grounder makes no instance in which it fails."""

    @property
    @abstractmethod
    def names(self) -> frozenset[str]: ...

    @abstractmethod
    def outcome(self, world: World, binding: Binding) -> Outcome: ...

    def binds(self, bound: Set[str]) -> frozenset[str]:
        """The variables that it can give values to, once these have theirs."""
        return frozenset()

    def bindings(self, world: World, binding: Binding) -> Iterable[Binding]:
        """The ways in which it may hold."""
        return [binding] if self.outcome(world, binding).holds else []

    def hopeless(self, world: World, binding: Binding) -> Outcome | None:
        """Its failure, if no values of the other variables could mend that."""
        is_ready = self.is_test and self.names <= binding.keys()
        return outcome if is_ready and not (outcome := self.outcome(world, binding)).holds else None


@dataclass(eq=False)
class AtomPart(Part):
    pattern: Compound
    sign: Sign
    code: str

    def __post_init__(self) -> None:
        self.is_test = self.sign == Sign.NoSign

    @cached_property
    def names(self) -> frozenset[str]:
        return names_in(self.pattern)

    def binds(self, bound: Set[str]) -> frozenset[str]:
        return bound_by(self.pattern) - bound if self.is_test else frozenset()

    def arguments(self, binding: Binding) -> list[str]:
        return [value_of(each, binding) or ANY for each in self.pattern.arguments]

    def bindings(self, world: World, binding: Binding) -> Iterator[Binding]:
        seen = set()
        for atom in world.like(self.pattern.name, self.arguments(binding)):
            found = matched(self.pattern, atom, binding)
            if found is not None and (values := tuple(found.values())) not in seen:
                seen.add(values)
                yield found

    def outcome(self, world: World, binding: Binding) -> Outcome:
        if (atom := value_of(self.pattern, binding)) is None:
            return Outcome(Condition("undefined", False, self.code))
        is_true, is_wanted = world.holds(atom), self.sign != Sign.Negation
        condition = Condition("atom", is_true == is_wanted, literal=as_literal((atom, is_wanted)))
        return Outcome(condition, () if world.is_later(atom) else ((atom, is_true),), self.is_test)

    def hopeless(self, world: World, binding: Binding) -> Outcome | None:
        if not self.is_test or any(True for _ in self.bindings(world, binding)):
            return None
        if self.names <= binding.keys():
            return self.outcome(world, binding)
        arguments = self.arguments(binding)
        if world.at_step(1 << 31).like(self.pattern.name, arguments):
            return Outcome(Condition("no_values", False, self.code))
        atom = put_together(self.pattern.name, arguments)
        return Outcome(Condition("atom", False, literal=as_literal((atom, True))), ((atom, False),), True)


@dataclass(eq=False)
class Comparison(Part):
    sides: tuple[Pattern, ...]
    signs: tuple[str, ...]
    is_negated: bool
    code: str
    node: AST
    is_test = True

    @cached_property
    def names(self) -> frozenset[str]:
        return names_in(Compound("", self.sides))

    def _assignment(self, bound: Set[str]) -> tuple[Pattern, Pattern] | None:
        """A side that is matched, and the side that gives it its value."""
        for sign, pair in zip(self.signs, pairwise(self.sides), strict=False):
            is_equal = sign == "!=" and len(self.signs) == 1 if self.is_negated else sign == "="
            for target, source in (pair, pair[::-1]) if is_equal else ():
                if names_in(source) <= bound and bound_by(target) - bound:
                    return target, source
        return None

    def binds(self, bound: Set[str]) -> frozenset[str]:
        return bound_by(found[0]) - bound if (found := self._assignment(bound)) else frozenset()

    def bindings(self, world: World, binding: Binding) -> Iterable[Binding]:
        if not (found := self._assignment(binding.keys())):
            return super().bindings(world, binding)
        value = value_of(found[1], binding)
        extended = None if value is None else matched(found[0], value, binding)
        return [] if extended is None else [extended]

    def outcome(self, world: World, binding: Binding) -> Outcome:
        values = [value for each in self.sides if (value := value_of(each, binding)) is not None]
        if len(values) < len(self.sides):
            return Outcome(Condition("undefined", False, self.code))
        steps = list(zip(values, self.signs, values[1:], strict=False))
        found = " ".join(
            [*["not"][: self.is_negated], values[0], *(f"{sign} {right}" for _, sign, right in steps)]
        )
        holds = all(compares(*each) for each in steps) != self.is_negated
        return Outcome(Condition("comparison", holds, self.code, found=found))

    def hopeless(self, world: World, binding: Binding) -> Outcome | None:
        if (found := self._assignment(binding.keys())) and not self.bindings(world, binding):
            is_undefined = value_of(found[1], binding) is None
            return Outcome(Condition("undefined" if is_undefined else "no_values", False, self.code))
        return super().hopeless(world, binding)


@dataclass(eq=False)
class Range(Part):
    """`X = 1..n`. An interval anywhere else is one of these, with a variable of its own."""

    target: Pattern
    ends: tuple[Pattern, Pattern]
    code: str
    is_written: bool
    is_test = True

    @cached_property
    def names(self) -> frozenset[str]:
        return names_in(Compound("", (self.target, *self.ends)))

    def _numbers(self, binding: Binding) -> range | None:
        low, high = (number_in(value_of(each, binding)) for each in self.ends)
        return None if low is None or high is None else range(low, high + 1)

    def binds(self, bound: Set[str]) -> frozenset[str]:
        return bound_by(self.target) - bound if names_in(Compound("", self.ends)) <= bound else frozenset()

    def bindings(self, world: World, binding: Binding) -> Iterable[Binding]:
        if self.names <= binding.keys():
            return super().bindings(world, binding)
        found = (matched(self.target, str(each), binding) for each in self._numbers(binding) or ())
        return (each for each in found if each is not None)

    def outcome(self, world: World, binding: Binding) -> Outcome:
        value, numbers = value_of(self.target, binding), self._numbers(binding)
        if value is None or numbers is None:
            return Outcome(Condition("undefined", False, self.code))
        holds = (number := number_in(value)) is not None and number in numbers
        bounds = ((">=", str(numbers.start)), ("<=", str(numbers.stop - 1)))
        return Outcome(Condition("range", holds, self.code, found=value, bounds=bounds))

    def hopeless(self, world: World, binding: Binding) -> Outcome | None:
        if self.binds(binding.keys()) and not self._numbers(binding):
            return Outcome(Condition("no_values", False, self.code))
        return super().hopeless(world, binding)
