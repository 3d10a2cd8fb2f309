"""The values that make some parts of a body possible together."""

import math
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field

from clingo import ast

from pyrunner.runner.job import job
from pyrunner.solver.ground.solver import Solver, question
from pyrunner.solver.syntax.trees import NOWHERE, tuple_of, variable, variables
from pyrunner.solver.why.parts import AtomPart, Comparison, Outcome, Part, Range
from pyrunner.solver.why.patterns import Binding, in_clingo, names_in
from pyrunner.solver.why.world import World


@dataclass(eq=False)
class _Inequalities(Part):
    """Where only bounds such as `0 < X < Y` give the variables their values, clingo finds those."""

    comparisons: Sequence[Comparison]

    @property
    def names(self) -> frozenset[str]:
        return frozenset(name for each in self.comparisons for name in each.names if name[0] != "#")

    def outcome(self, world: World, binding: Binding) -> Outcome:
        return self.comparisons[0].outcome(world, binding)

    def bindings(self, world: World, binding: Binding) -> list[Binding]:
        own = {name.partition("#")[0]: name for name in self.names}
        nodes = [each.node for each in self.comparisons]
        for name in variables(*nodes):
            if own[name] in binding:
                value = ast.Guard(
                    ast.ComparisonOperator.Equal, ast.SymbolicTerm(NOWHERE, in_clingo(binding[own[name]]))
                )
                nodes.append(ast.Literal(NOWHERE, ast.Sign.NoSign, ast.Comparison(variable(name), [value])))
        rulebook = world.grounded.rulebook
        solver = Solver(rulebook.constant_options())
        solver.ground(rulebook, rulebook.definitions())
        found = solver.matches([question(tuple_of(list(map(variable, own))), nodes)])
        return [
            {**binding, **dict(zip(own.values(), map(str, each.arguments), strict=True))} for each in found
        ]


@dataclass(eq=False)
class Join:
    parts: Sequence[Part]
    is_in_order: bool = False
    """Whether the parts give values in the order in which they are written."""
    is_plain: bool = False
    """Whether they only give values, and test nothing."""
    _plans: dict[frozenset[str], list[Part]] = field(default_factory=dict)

    def bindings(
        self,
        world: World,
        binding: Binding,
        only_true: bool = False,
        dead_ends: list[Binding] | None = None,
        most_ends: float = math.inf,
    ) -> Iterator[Binding]:
        if (bound := frozenset(binding)) not in self._plans:
            self._plans[bound] = list(self._plan(set(bound)))
        plan, waiting = self._plans[bound], [(0, binding)]
        while waiting and len(dead_ends or ()) <= most_ends:
            job.check_time()
            done, binding = waiting.pop()
            if done == len(plan):
                yield binding
                continue
            part = plan[done]
            found = list(part.bindings(world, binding))
            if only_true and isinstance(part, AtomPart):
                found = [
                    each for each in found if not part.names <= each.keys() or part.outcome(world, each).holds
                ]
            if not found and dead_ends is not None:
                dead_ends.append(binding)
            waiting += ((done + 1, each) for each in reversed(found))

    def _plan(self, bound: set[str]) -> Iterator[Part]:
        left = list(self.parts)
        while left := [each for each in left if each.is_test or not each.names <= bound]:
            if ready := [each for each in left if each.names <= bound]:
                yield from () if self.is_plain else ready
                left = [each for each in left if each not in ready]
            elif givers := [each for each in left if each.binds(bound)]:
                yield (
                    part := givers[0]
                    if self.is_in_order
                    else min(givers, key=lambda each: _cost(each, bound))
                )
                bound |= part.binds(bound)
                # Only an atom that is matched whole needs no test.
                if isinstance(part, AtomPart) and part.names == part.binds(set()):
                    left.remove(part)
            else:
                bounds = _Inequalities(
                    _bounding([each for each in left if isinstance(each, Comparison)], bound)
                )
                yield bounds
                bound |= bounds.names


def _cost(part: Part, bound: Set[str]) -> int:
    """About how many ways it has to go on."""
    if isinstance(part, AtomPart):
        return 1 if any(names_in(each) <= bound for each in part.pattern.arguments) else 2
    return 0 if isinstance(part, Comparison) else 2 if isinstance(part, Range) else 3


def _bounding(comparisons: list[Comparison], bound: Set[str]) -> list[Comparison]:
    """Those whose open variables could all be bounded by them."""
    orders = [each for each in comparisons if each.signs != ("!=",)]
    bounded = bound | {name for each in orders for name in each.names}
    if not (found := [each for each in comparisons if each.names <= bounded]):
        raise RuntimeError("no part of a rule gives a variable its values")
    return found
