"""A program with its constraints made breakable, so that each ground instance can be reported or assumed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import clingo
from clingo import ast
from clingo.ast import AST

from pyrunner.base.text import printable
from pyrunner.engine.ground.grounded import Grounded
from pyrunner.engine.ground.recording import Recording
from pyrunner.engine.ground.solver import OWN_PREFIX, Solver
from pyrunner.engine.syntax.constraints import Constraint
from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.engine.syntax.trees import NOWHERE, atom, is_aggregate, number, tuple_of, variable
from pyrunner.program.reasons import Reason
from pyrunner.program.terms import Term, spoken

_BROKEN = OWN_PREFIX + "broken"
_VALUE = OWN_PREFIX + "value"


@dataclass(frozen=True)
class Instance:
    constraint: Constraint
    symbol: clingo.Symbol
    broken: int
    """The literal that is true when this instance is broken."""

    def cited(self, found: str | None = None) -> Reason:
        constraint = self.constraint
        values = tuple(Term(str(each)) for each in self.symbol.arguments[1].arguments)
        is_worded = bool(constraint.label and constraint.label.sentence)
        words = map(spoken if is_worded else str, values)
        text = constraint.sentence(dict(zip(constraint.variables, words, strict=True)))
        if found is not None:
            text = f"{text.rstrip('.。') if is_worded else text}: found {found}."
        source = constraint.span.file.source
        line = constraint.span.line
        return Reason(constraint.name, printable(text), source.name, line, values, is_worded, source.released)


class Breakable(Grounded):
    """`firm` names a source whose unlabelled constraints are plumbing, and must hold."""

    def __init__(self, rulebook: Rulebook, options: Sequence[str] = (), firm: str | None = None) -> None:
        self.recording = Recording()
        self._firm = firm
        self._constraints: list[Constraint] = []
        super().__init__(rulebook, options, rewrite=self._loosen, outputs=self.recording)
        found = sorted(self.control.symbolic_atoms.by_signature(_BROKEN, 2), key=lambda each: each.symbol)
        self.instances = [
            Instance(
                self._constraints[each.symbol.arguments[0].number],
                each.symbol,
                self.true if each.is_fact else each.literal,
            )
            for each in found
            if each.literal
        ]

    def _loosen(self, constraint: Constraint) -> Iterator[AST]:
        if constraint.span.file.source.name == self._firm and not constraint.label:
            yield constraint.statement
            return
        yield from constraint.remainder
        for part in constraint.unpooled():
            self._constraints.append(part)
            yield ast.Rule(part.statement.location, self._head(len(self._constraints) - 1), part.body)

    def _head(self, index: int) -> AST:
        names = self._constraints[index].variables
        return atom(_BROKEN, [number(index), tuple_of([variable(name) for name in names])])

    def aggregate_values(
        self, model: Iterable[clingo.Symbol], broken: Sequence[Instance]
    ) -> dict[clingo.Symbol, str]:
        """For each broken instance with just one aggregate, the aggregate's value in this answer set.

        The answer set goes in as facts. Binding the value in the rule would ground every possible one.
        """
        indices = sorted({each.symbol.arguments[0].number for each in broken})
        if not (rules := [rule for index in indices for rule in self._value_rule(index)]):
            return {}
        solver = Solver(self.rulebook.constant_options())
        with solver.control.backend() as backend:
            for symbol in model:
                backend.add_rule([backend.add_atom(symbol)])
        solver.ground(self.rulebook, [*self.rulebook.definitions(), *rules])
        found = (each.symbol.arguments for each in solver.control.symbolic_atoms.by_signature(_VALUE, 2))
        return {instance: str(value) for instance, value in found}

    def _value_rule(self, index: int) -> Iterator[AST]:
        aggregates = [literal.atom for literal in self._constraints[index].body if is_aggregate(literal)]
        if len(aggregates) == 1:
            value = variable("Value of the aggregate")  # No variable of the user's can have this name.
            measure = aggregates[0].update(
                left_guard=ast.Guard(ast.ComparisonOperator.Equal, value), right_guard=None
            )
            broken = self._head(index)
            yield ast.Rule(
                NOWHERE,
                atom(_VALUE, [broken.atom.symbol, value]),
                [broken, ast.Literal(NOWHERE, ast.Sign.NoSign, measure)],
            )
