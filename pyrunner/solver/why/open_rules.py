"""A statement with its variables still open, read into heads and parts that can be matched."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from clingo.ast import AST, ASTType, Sign

from pyrunner.rules.causes import Head, RuleInstance
from pyrunner.rules.labels import Label
from pyrunner.rules.terms import Term, worded
from pyrunner.solver.syntax.spans import Span
from pyrunner.solver.syntax.steps import step_of
from pyrunner.solver.syntax.trees import global_variables
from pyrunner.solver.why.aggregates import Aggregate
from pyrunner.solver.why.joins import Join
from pyrunner.solver.why.parts import Part, Range
from pyrunner.solver.why.patterns import Binding, Pattern
from pyrunner.solver.why.scopes import Constants, Scope
from pyrunner.solver.why.templates import Template
from pyrunner.solver.why.world import World


class OpenHead(NamedTuple):
    pattern: Pattern
    join: Join
    """The body, and this atom's own condition."""
    ranges: Sequence[Part]
    """The intervals in the atom."""


@dataclass(eq=False)
class OpenRule:
    """It has no pool."""

    node: AST
    span: Span
    label: Label | None
    constants: Constants
    is_one_of_several: bool = False
    """Whether it is one alternative of a statement that has a pool."""

    def __post_init__(self) -> None:
        literals = list(self.node.body)
        self.variables = global_variables(literals)
        self.scope = Scope(self.span.file, self.constants, {name: name for name in self.variables})
        self.body = self.scope.read(literals)
        self.step = step.name if (step := step_of(self.node)) else None
        self._steps = self.body[-1] if self.step else None
        if isinstance(self._steps, Range):
            self._steps.is_written = False
            self._steps.code = re.sub("[()]", "", str(literals[-1]))
        self.head: Head = "none"
        self.alternatives: Aggregate | None = None
        """The elements of a disjunction."""
        self.heads = list(self._heads())

    def _heads(self) -> Iterator[OpenHead]:
        node, scope, written = self.node, self.scope, len(self.body)
        if node.ast_type == ASTType.ShowTerm:
            self.head, pattern = "atom", scope.term(node.term)
        elif node.ast_type == ASTType.External:
            self.head, pattern = "external", scope.atom(node.atom.symbol)
        elif node.ast_type != ASTType.Rule or node.head.ast_type == ASTType.TheoryAtom:
            return
        elif node.head.ast_type != ASTType.Literal:
            yield from self._elements(node.head)
            return
        elif _is_derived(node.head):
            self.head, pattern = "atom", scope.atom(node.head.atom.symbol)
        else:
            return
        yield OpenHead(pattern, Join(self.body), self.body[written:])

    def _elements(self, head: AST) -> Iterator[OpenHead]:
        self.head = "disjunction" if head.ast_type == ASTType.Disjunction else "choice"
        elements = [
            each.condition if head.ast_type == ASTType.HeadAggregate else each for each in head.elements
        ]
        if self.head == "disjunction":
            each_literal = list(map(self.scope.literal_element, elements))
            self.alternatives = Aggregate("count", each_literal, [], False, frozenset(), "")
        for element in elements:
            if _is_derived(element.literal):
                scope = self.scope.inner().declared(element.condition)
                pattern = scope.atom(element.literal.atom.symbol)
                ranges = list(scope.parts)
                yield OpenHead(pattern, Join([*self.body, *scope.read(element.condition)]), ranges)

    @property
    def setting(self) -> str:
        """Of an #external: true, false, free or release."""
        return self.constants(name := str(self.node.external_type)) or name

    def starts(self, world: World, binding: Binding) -> Iterator[tuple[World, Binding]]:
        """With incmode, a rule is grounded once for each step, and sees only the steps so far."""
        if not (self.step and isinstance(self._steps, Range)):
            yield world.at_step(0), binding
            return
        steps = list(self._steps.bindings(world, binding))
        yield from ((world.at_step(int(each[self.step])), each) for each in steps)
        yield from () if steps else [(world, binding)]

    def instance(self, binding: Binding) -> RuleInstance:
        values = {name: binding[name] for name in self.variables if name in binding}
        words = {name: worded(Term(value)) for name, value in values.items()}
        words |= dict.fromkeys(self.label.lists if self.label else (), "…")
        label = self.label if self.label and set(self.label.variables) <= words.keys() else None
        return RuleInstance(
            self.span.file.source.name,
            self.span.line,
            values,
            self.template.filled(binding),
            code=self._code,
            sentence=label.in_voice.filled(words) if label else "",
            head=self.head,
        )

    @cached_property
    def _code(self) -> str:
        return str(self.node) if self._is_an_element else self.span.text

    @property
    def _is_an_element(self) -> bool:
        """clingo makes a weak constraint of each element of a #minimize."""
        return self.node.ast_type == ASTType.Minimize and not self.span.text.startswith(":~")

    @cached_property
    def template(self) -> Template:
        return Template(
            self.node, self.span, self.variables, self.scope, self.is_one_of_several or self._is_an_element
        )


def _is_derived(literal: AST) -> bool:
    return bool(literal.sign == Sign.NoSign and literal.atom.ast_type == ASTType.SymbolicAtom)
