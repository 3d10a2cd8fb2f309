"""What one statement derives, and what it reads."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from clingo.ast import AST, ASTType, Sign

from pyrunner.language.patterns import regex
from pyrunner.rules.program import Signature
from pyrunner.rules.terms import STRING
from pyrunner.solver.syntax.spans import Note, ParsedFile
from pyrunner.solver.syntax.trees import predicates, variables, walk

_FLAT = rf"(?:-?[0-9]+|[a-z]\w*|{STRING.pattern})"
SIMPLE_FACT = regex(rf"([a-z]\w*)\(({_FLAT}(?:,{_FLAT})*)\)\.")
FLAT_VALUE = regex(rf"{STRING.pattern}|-?[0-9]+|[a-z]\w*+(?!\()")


@dataclass(frozen=True)
class Use:
    """An atom in a statement. `node` holds its arguments."""

    signature: Signature
    node: AST
    is_positive: bool


@dataclass(frozen=True, eq=False)
class Statement:
    file: ParsedFile
    node: AST

    @cached_property
    def body(self) -> list[AST]:
        return list(self.node.body) if "body" in self.node.child_keys else []

    @cached_property
    def _head_parts(self) -> tuple[list[AST], list[AST]]:
        """What the head derives, and the conditions inside it."""
        if self.node.ast_type == ASTType.External:
            return [self.node.atom], []
        if self.node.ast_type != ASTType.Rule:
            return [], []
        head = self.node.head
        if head.ast_type == ASTType.Literal:
            return ([head], []) if head.sign == Sign.NoSign else ([], [head])
        elements = [each for each in walk(head) if each.ast_type == ASTType.ConditionalLiteral]
        derived = [each.literal for each in elements if each.literal.sign == Sign.NoSign]
        denied = [each.literal for each in elements if each.literal.sign != Sign.NoSign]
        return derived, [*denied, *(literal for each in elements for literal in each.condition)]

    @cached_property
    def derives(self) -> list[Use]:
        return list(uses(*self._head_parts[0]))

    @property
    def conditions(self) -> list[AST]:
        return [*self._head_parts[1], *self.body]

    @cached_property
    def reads(self) -> list[Use]:
        return list(uses(*self.conditions))

    @cached_property
    def _typed_nodes(self) -> list[tuple[ASTType, AST]]:
        # Each question to a node is a slow call into clingo, and every check asks for the types.
        return [(node.ast_type, node) for node in walk(self.node)]

    def nodes(self, *types: ASTType) -> list[AST]:
        """Its nodes of these types, in reading order."""
        return [node for found, node in self._typed_nodes if found in types]

    @cached_property
    def variables(self) -> list[str]:
        return variables(*self.nodes(ASTType.Variable))

    @cached_property
    def elements(self) -> list[AST]:
        """The parts with a condition, and so with variables, of their own."""
        return self.nodes(ASTType.ConditionalLiteral, ASTType.BodyAggregateElement)

    @property
    def is_fact(self) -> bool:
        return (
            self.node.ast_type == ASTType.Rule
            and not self.body
            and self.node.head.ast_type == ASTType.Literal
        )

    def note(self, node: AST, cause: str, mend: str) -> Note:
        return Note(self.file.span(node), cause, mend)


def uses(*roots: AST) -> Iterator[Use]:
    is_positive = True
    for node in walk(*roots):
        if node.ast_type == ASTType.Literal:
            is_positive = node.sign == Sign.NoSign
        elif node.ast_type == ASTType.SymbolicAtom:
            yield from (Use(signature, holder, is_positive) for signature, holder in predicates(node.symbol))
