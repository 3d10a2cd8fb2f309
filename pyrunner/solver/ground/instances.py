"""A program with its constraints made breakable, so that each ground instance can be reported or assumed."""

import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

import clingo
from clingo import ast
from clingo.ast import AST

from pyrunner.language.messages import Message
from pyrunner.rules.program import Signature
from pyrunner.rules.terms import Atoms, Term
from pyrunner.solver.ground.citing import Citer, Instance
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.ground.implicit import Negations, on_odd_cycles
from pyrunner.solver.ground.recording import Recording
from pyrunner.solver.ground.solver import OWN_PREFIX, Solver, question
from pyrunner.solver.syntax.constraints import Constraint
from pyrunner.solver.syntax.dependencies import Dependencies
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.syntax.trees import NOWHERE, atom, is_aggregate, negation, number, tuple_of, variable

_BROKEN = OWN_PREFIX + "broken"
_VALUE = OWN_PREFIX + "value"
_ON_ODD_CYCLE = Message("through this rule, an atom depends on its own negation")


class Breakable(Grounded):
    """`firm` names a source whose unlabelled constraints are plumbing, and must hold."""

    def __init__(
        self, rulebook: Rulebook, options: Sequence[str] = (), firm: str | None = None, offered: Atoms = ()
    ) -> None:
        self.recording = Recording()
        self._firm = firm
        self._has_theory = any("#theory" in file.scan.masked for file in rulebook.files)
        self._constraints: list[Constraint] = []
        self._switched: set[Constraint] = set()
        self._dependencies = Dependencies(rulebook) if rulebook.has_edits else None
        self._negations = self._dependencies and Negations(self._dependencies, rulebook.program.schema.inputs)
        super().__init__(
            rulebook, options, statements=self._statements(rulebook), outputs=self.recording, offered=offered
        )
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

        self.switches = {each.broken for each in self.instances if each.constraint in self._switched}
        """The instances that are broken by being switched off, and not because something holds."""
        self.choices = self.recording.choices() - self.switches

    def _statements(self, rulebook: Rulebook) -> Iterator[AST]:
        odd = on_odd_cycles(rulebook, self._dependencies) if self._dependencies else []
        cyclic = {
            id(each.node): Constraint(each.node, each.file.span(each.node), None, _ON_ODD_CYCLE)
            for each in odd
        }
        for entry in rulebook.statements():
            if isinstance(entry, Constraint):
                parts: Iterable[AST] = self._loosen(entry)
            else:
                parts = self._switch(cyclic[id(entry)]) if id(entry) in cyclic else [entry]
            yield from map(self._renamed, parts)
        for constraint in self._negations.constraints() if self._negations else ():
            yield from self._loosen(constraint)

    def _renamed(self, statement: AST) -> AST:
        return self._negations(statement) if self._negations and self._negations.clashing else statement

    def atoms_of_predicate(self, signature: Signature) -> Iterator[clingo.SymbolicAtom]:
        return super().atoms_of_predicate(
            self._negations.renamed(signature) if self._negations else signature
        )

    def _loosen(self, constraint: Constraint) -> Iterator[AST]:
        if constraint.span.file.source.name == self._firm and not constraint.label:
            yield constraint.statement
        elif constraint.is_opaque or (constraint.remark and self._has_theory):
            # Which theory atoms are one depends on which atoms have a rule, so none may lose its rule.
            yield from self._switch(constraint)
        else:
            yield from constraint.remainder
            for part in constraint.unpooled():
                self._constraints.append(part)
                yield ast.Rule(part.statement.location, self._head(len(self._constraints) - 1), part.body)

    def _switch(self, constraint: Constraint) -> Iterator[AST]:
        """Where no literal says that a statement is broken, it gets a switch that turns it off."""
        for part in constraint.unpooled():
            self._constraints.append(part)
            self._switched.add(part)
            off = self._head(len(self._constraints) - 1)
            choice = ast.Aggregate(NOWHERE, None, [ast.ConditionalLiteral(NOWHERE, off, [])], None)
            yield ast.Rule(part.statement.location, choice, part.body)
            yield part.statement.update(body=[*part.statement.body, negation(off)])

    def given_atoms(self, by: Callable[[Constraint], bool] = bool) -> set[Term]:
        """The shown atoms that one instance demands outright, as `:- clue(C, N), not put(C, N).` does."""
        # A count that happens to have one way to be met gives nothing: that is for the solver to see.
        plain = {
            each
            for each in self._constraints
            if all(part.ast_type == ast.ASTType.Literal and not is_aggregate(part) for part in each.body)
        }
        broken = {each.broken: each.constraint for each in self.instances if each.constraint in plain}
        demanded = {
            -rule.body[0][0]
            for rule in self.recording.rules
            if len(rule.body) == 1
            and rule.bound is None
            and not rule.is_choice
            and any(each in broken and by(broken[each]) for each in rule.head)
        }
        return {atom for atom, literal in self.answer_atoms.items() if literal in demanded}

    @cached_property
    def citer(self) -> Citer:
        # A proxy, since a cycle would keep the control's memory until a collection.
        grounded = weakref.proxy(self)
        return Citer(self.rulebook.program, lambda *asked: grounded.ask(*asked))

    def ask(self, instance: Instance, wanted: AST, conditions: Iterable[AST]) -> list[list[clingo.Symbol]]:
        """For every instance of the same constraint, its symbol with each value that a term can take."""
        broken = self._head(instance.symbol.arguments[0].number)
        asked = question(tuple_of([broken.atom.symbol, wanted]), [broken, *conditions])
        return [each.arguments for each in self.matches(map(self._renamed, asked.unpool()))]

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
        solver.ground(self.rulebook, [*self.rulebook.definitions(), *map(self._renamed, rules)])
        found = (each.symbol.arguments for each in solver.control.symbolic_atoms.by_signature(_VALUE, 2))
        return {instance: str(value) for instance, value in found}

    def _value_rule(self, index: int) -> Iterator[AST]:
        if aggregate := self._constraints[index].aggregate:
            value = variable("Value of the aggregate")  # No variable of the user's can have this name.
            measure = aggregate.atom.update(
                left_guard=ast.Guard(ast.ComparisonOperator.Equal, value), right_guard=None
            )
            broken = self._head(index)
            yield ast.Rule(
                NOWHERE,
                atom(_VALUE, [broken.atom.symbol, value]),
                [broken, ast.Literal(NOWHERE, ast.Sign.NoSign, measure)],
            )
