"""Which predicates and constants a program defines, and which it reads."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from clingo import SymbolType
from clingo.ast import AST, ASTType, Sign

from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.engine.syntax.spans import ParsedFile, Span
from pyrunner.engine.syntax.trees import predicates, walk
from pyrunner.program.program import Signature
from pyrunner.program.reports import Finding
from pyrunner.program.terms import STRING

_FLAT = rf"(?:-?[0-9]+|[a-z]\w*|{STRING.pattern})"
_SIMPLE_FACT = re.compile(rf"([a-z]\w*)\(({_FLAT}(?:,{_FLAT})*)\)\.")
_VALUE = re.compile(rf"{STRING.pattern}|-?[0-9]+|[a-z]\w*+(?!\()")


@dataclass(frozen=True)
class Note:
    span: Span
    cause: str
    mend: str

    def __str__(self) -> str:
        return self.span.describe(self.cause, self.mend)

    @property
    def place(self) -> tuple[str, int]:
        return self.span.file.source.name, self.span.line

    def finding(self) -> Finding:
        return Finding(*self.place, f"{self.cause} {self.mend}", str(self))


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
        return [each.literal for each in elements], [
            literal for each in elements for literal in each.condition
        ]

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
    def nodes(self) -> list[AST]:
        return list(walk(self.node))

    @cached_property
    def elements(self) -> list[AST]:
        """The parts with a condition, and so with variables, of their own."""
        kinds = (ASTType.ConditionalLiteral, ASTType.BodyAggregateElement)
        return [each for each in self.nodes if each.ast_type in kinds]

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


def constant_in(node: AST) -> str | None:
    """The text of a node that is a bare word or a string."""
    if node.ast_type == ASTType.SymbolicTerm and node.symbol.type in (SymbolType.Function, SymbolType.String):
        return str(node.symbol)
    return None


class Inventory:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.program = rulebook.program
        self.statements: list[Statement] = []
        """Those that are grounded. Of plain facts, which may be very many, only each predicate's first,
        and those that bring a new name to the puzzle's own predicates."""
        self.ungrounded: list[tuple[Statement, Statement]] = []
        """Each #program directive that is never grounded, with a statement under it."""
        self.puzzle_values = frozenset(_VALUE.findall(self.program.facts))
        self.values = set(self.puzzle_values)
        """The names and numbers that facts hold."""
        for file in rulebook.files:
            self._take(file)
        self.constants = {name for name, _ in self.program.constants}
        self.constants |= {each.node.name for each in self.of_type(ASTType.Definition)}
        self.derived = {use.signature for each in self.statements for use in each.derives}
        self.by_rules = {
            use.signature for each in self.statements if not each.is_fact for use in each.derives
        }

    def _take(self, file: ParsedFile) -> None:
        part: Statement | None = None
        seen = set()
        for node in file.statements:
            if part is None and (fact := _SIMPLE_FACT.fullmatch(str(node))):
                arguments = _VALUE.findall(fact[2])
                signature = fact[1], len(arguments)
                brings_name = signature in self.program.schema.inputs and any(
                    each not in self.values and not each[-1].isdigit() for each in arguments
                )
                self.values.update(arguments)
                if signature in seen and not brings_name:
                    continue
                seen.add(signature)
            statement = Statement(file, node)
            if node.ast_type == ASTType.Program:
                part = None if node.name == "base" and not node.parameters else statement
            elif part is None or node.ast_type in (
                ASTType.Definition,
                ASTType.ShowSignature,
                ASTType.Defined,
            ):
                self.statements.append(statement)
            else:
                self.ungrounded.append((part, statement))

    def of_type(self, wanted: ASTType) -> list[Statement]:
        return [each for each in self.statements if each.node.ast_type == wanted]

    @cached_property
    def own(self) -> list[Statement]:
        """The statements that the user can have got wrong."""
        return [each for each in self.statements if not each.file.source.released]
