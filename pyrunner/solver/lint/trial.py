"""Confirms suspicions against the puzzle's own facts, by grounding with some instruments added."""

from collections.abc import Callable, Iterator
from itertools import combinations, islice

import clingo
from clingo import ast
from clingo.ast import AST, ASTType

from pyrunner.errors import RulesError
from pyrunner.solver.ground.overflow import watch_over, without_a_solver
from pyrunner.solver.ground.solver import OWN_PREFIX, Solver, TooHeavy
from pyrunner.solver.lint import growth, tuples
from pyrunner.solver.lint.inventory import Inventory
from pyrunner.solver.syntax.constraints import Constraint
from pyrunner.solver.syntax.spans import Note
from pyrunner.solver.syntax.trees import NOWHERE, atom, number, predicates, tuple_of, variable

_MOST_PAIRS = 40
_ELEMENT = OWN_PREFIX + "element"
_TICK = OWN_PREFIX + "tick"


class _Ticks:
    """The grounder's context. A user's @name() finds nothing here."""

    def __init__(self, allowance: list[int]) -> None:
        self._allowance = allowance

    def __getattribute__(self, name: str) -> Callable[..., list[clingo.Symbol]]:
        allowance: list[int] = object.__getattribute__(self, "_allowance")

        def tick(index: clingo.Symbol, _: clingo.Symbol) -> list[clingo.Symbol]:
            allowance[index.number] -= 1
            return [index] if allowance[index.number] >= 0 else []

        return tick if name == _TICK else lambda *_: []


class Trial:
    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self._counters = list(growth.counters(inventory))
        self._sums = list(tuples.suspects(inventory))
        self.has_suspicions = bool(self._counters or self._sums)
        self.solver = Solver(
            ["--opt-mode=ignore", "--solve-limit=2000", *inventory.rulebook.constant_options()]
        )

    def run(self) -> Iterator[Note]:
        allowance = [counter.allowance for counter in self._counters]
        rulebook = self._inventory.rulebook
        watch = watch_over(rulebook)
        try:
            self.solver.ground(rulebook, self._statements(), _Ticks(allowance) if self._counters else None)
        except TooHeavy:
            watch.check(without_a_solver(rulebook, list(self._statements())))
            raise
        except RulesError:
            # Either the program is at fault, and says so in its own words, or an instrument was unsafe.
            self._sums = []
            self.solver = Solver(rulebook.constant_options())
            self.solver.ground(rulebook, self._statements(), _Ticks(allowance) if self._counters else None)
        endless = [counter for index, counter in enumerate(self._counters) if allowance[index] < 0]
        yield from (counter.note for counter in endless)
        if not endless:
            watch.check(self.solver)
            yield from self._merged()

    def _statements(self) -> Iterator[AST]:
        counted = {id(counter.statement.node): index for index, counter in enumerate(self._counters)}
        summing = {id(element.statement.node) for elements in self._sums for element in elements}
        for entry in self._inventory.rulebook.statements():
            statement = entry.statement if isinstance(entry, Constraint) else entry
            if id(statement) in counted:
                index = counted[id(statement)]
                tick = ast.Function(
                    NOWHERE, _TICK, [number(index), variable(self._counters[index].variable)], 1
                )
                test = ast.Comparison(number(index), [ast.Guard(ast.ComparisonOperator.Equal, tick)])
                yield statement.update(body=[*statement.body, ast.Literal(NOWHERE, ast.Sign.NoSign, test)])
            elif id(statement) in summing and isinstance(entry, Constraint) and entry.body:
                # A merged sum often makes its own constraint impossible, which would hide the merging.
                yield statement.update(head=atom(OWN_PREFIX + "off", []), body=entry.body)
                yield from entry.remainder
            else:
                yield statement
        for group, elements in enumerate(self._sums):
            for index, each in enumerate(elements):
                parts = [[variable(name) for name in each.globals], each.terms, each.owners, each.atoms]
                head = atom(_ELEMENT, [number(group), number(index), *map(tuple_of, parts)])
                yield ast.Rule(NOWHERE, head, [*each.context, *each.condition])

    def _merged(self) -> Iterator[Note]:
        atoms = self.solver.control.symbolic_atoms
        same: dict[tuple[int, object], list[clingo.SymbolicAtom]] = {}
        latent: dict[tuple[int, object], list[clingo.SymbolicAtom]] = {}
        for each in atoms.by_signature(_ELEMENT, 6):
            site, index, context, terms, _, _ = each.symbol.arguments
            if terms.arguments[0] != clingo.Number(0):
                same.setdefault((site.number, (context, terms)), []).append(each)
            if self._weighs_facts(self._sums[site.number][index.number]):
                latent.setdefault((site.number, (index, context)), []).append(each)
        for group, elements in enumerate(self._sums):
            for is_latent, table in ((False, same), (True, latent)):
                rivals = (members for (owner, _), members in table.items() if owner == group)
                pairs = (
                    pair
                    for members in rivals
                    for pair in combinations(members[:20], 2)
                    if self._differ(elements, *pair)
                )
                if found := next(filter(self._can_coincide, islice(pairs, _MOST_PAIRS)), None):
                    pair = sorted(found, key=lambda each: each.symbol.arguments[1])
                    first, second = (", ".join(map(str, each.symbol.arguments[4].arguments)) for each in pair)
                    yield elements[pair[1].symbol.arguments[1].number].note(first, second, is_latent)
                    break

    def _weighs_facts(self, element: tuples.Element) -> bool:
        """Whether the weights are data, which the next puzzle may well repeat."""
        signatures = {signature for owner in element.owners for signature, _ in predicates(owner)}
        has_weights = element.terms[0].ast_type != ASTType.SymbolicTerm
        return element.is_bare and has_weights and signatures.isdisjoint(self._inventory.by_rules)

    def _differ(
        self, elements: list[tuples.Element], one: clingo.SymbolicAtom, other: clingo.SymbolicAtom
    ) -> bool:
        """One choice that matches two facts, such as a passage listed both ways, is still one thing."""
        (_, index, _, _, owners, atoms), (_, _, _, _, other_owners, other_atoms) = (
            one.symbol.arguments,
            other.symbol.arguments,
        )
        known = self.solver.control.symbolic_atoms

        def choices(symbols: clingo.Symbol) -> set[clingo.Symbol]:
            return {each for each in symbols.arguments if not ((found := known[each]) and found.is_fact)}

        is_one_choice = bool(choices(atoms)) and choices(atoms) == choices(other_atoms)
        return owners != other_owners and (elements[index.number].is_bare or not is_one_choice)

    def _can_coincide(self, pair: tuple[clingo.SymbolicAtom, clingo.SymbolicAtom]) -> bool:
        literals = [each.literal for each in pair if not each.is_fact]
        return all(literals) and bool(self.solver.solve(literals).satisfiable)
