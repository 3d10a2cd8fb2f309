"""The arithmetic in a statement: each formula, and the conditions under which the grounder works it out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from clingo import SymbolType
from clingo.ast import AST, AggregateFunction, ASTType, BinaryOperator, UnaryOperator

from pyrunner.language.patterns import regex
from pyrunner.rules.terms import MAX_INTEGER, STRING
from pyrunner.solver.syntax.spans import ParsedFile
from pyrunner.solver.syntax.trees import variables, walk

MIN_INTEGER = -MAX_INTEGER - 1

_SIGNS = {
    BinaryOperator.Plus: "+",
    BinaryOperator.Minus: "-",
    BinaryOperator.Multiplication: "*",
    BinaryOperator.Division: "/",
    BinaryOperator.Modulo: "\\",
    BinaryOperator.Power: "**",
    BinaryOperator.And: "&",
    BinaryOperator.Or: "?",
    BinaryOperator.XOr: "^",
}
_UNARY_SIGNS = {UnaryOperator.Minus: "minus", UnaryOperator.Absolute: "abs", UnaryOperator.Negation: "~"}
# In a statement as clingo prints it. Most have no arithmetic, and text is far quicker to search than a tree.
_ARITHMETIC = regex(r"[+*|]|[\w')]-|(?<!:)-(?![0-9])|#sum")
_SUMS = (AggregateFunction.Sum, AggregateFunction.SumPlus)


class Step(NamedTuple):
    """An operation on the results of earlier steps, or a value."""

    sign: str
    """An operator, `..`, or one of "number", "name" and "variable"."""
    arity: int
    value: int | str
    node: AST


def steps_of(term: AST) -> list[Step]:
    """Operands come before their operation, the right one first. A list needs no recursion, however deep."""
    steps, waiting = [], [term]
    while waiting:
        kind = (node := waiting.pop()).ast_type
        if kind in (ASTType.BinaryOperation, ASTType.Interval):
            steps.append(Step(".." if kind == ASTType.Interval else _SIGNS[node.operator_type], 2, 0, node))
            waiting += node.right, node.left
        elif kind == ASTType.UnaryOperation and _is_least_integer(node):
            steps.append(Step("number", 0, MIN_INTEGER, node))
        elif kind == ASTType.UnaryOperation:
            steps.append(Step(_UNARY_SIGNS[node.operator_type], 1, 0, node))
            waiting.append(node.argument)
        elif kind == ASTType.Variable:
            steps.append(Step("variable", 0, node.name, node))
        elif kind == ASTType.SymbolicTerm and (symbol := node.symbol).type == SymbolType.Number:
            steps.append(Step("number", 0, symbol.number, node))
        else:
            steps.append(Step("name", 0, str(node) if kind == ASTType.SymbolicTerm else "", node))
    return steps[::-1]


def _is_least_integer(node: AST) -> bool:
    """clingo reads it as the negation of a number that has wrapped around."""
    return node.argument.ast_type == ASTType.SymbolicTerm and str(node) == f"-{MIN_INTEGER}"


@dataclass(frozen=True, eq=False)
class Formula:
    term: AST
    conditions: Sequence[AST]
    """The literals around it, of its rule and of its element."""
    holder: AST | None
    """Which of those it stands in."""
    outer: Sequence[AST]
    """The rule's body."""
    total: AST | None = None
    """For the weight of an element, the #sum that adds it up."""
    element: AST | None = None

    @cached_property
    def steps(self) -> list[Step]:
        return steps_of(self.term)

    @cached_property
    def variables(self) -> list[str]:
        return variables(self.term)


@lru_cache(maxsize=32)
def formulas_in(file: ParsedFile) -> dict[int, list[Formula]]:
    """By the index of their statement. Only the base part is ever grounded."""
    found, is_base = {}, True
    for index, statement in enumerate(file.statements):
        if (kind := statement.ast_type) == ASTType.Program:
            is_base = statement.name == "base" and not statement.parameters
        elif is_base and kind != ASTType.Comment and "body" in statement.child_keys:
            text = str(statement)
            if _ARITHMETIC.search(STRING.sub("", text) if '"' in text else text):
                parts = statement.unpool() if ";" in file.span(statement).text else [statement]
                found[index] = [formula for part in parts for formula in _formulas(part)]
    return found


def _children(node: AST, *but: str) -> Iterator[AST]:
    for key in node.child_keys:
        if key not in but and (child := getattr(node, key)) is not None:
            yield from [child] if isinstance(child, AST) else child


def _formulas(statement: AST) -> Iterator[Formula]:
    body = list(statement.body)
    waiting: list[tuple[AST, Sequence[AST], AST | None]] = [(each, body, each) for each in body]
    waiting += [(each, body, None) for each in _children(statement, "body")]
    for node, conditions, holder in waiting:
        kind = node.ast_type
        if kind == ASTType.SymbolicAtom:
            functions = (each for each in walk(node) if each.ast_type == ASTType.Function)
            waiting += [(each, conditions, holder) for each in next(functions).arguments]
        elif kind in (ASTType.BinaryOperation, ASTType.UnaryOperation):
            yield (formula := Formula(node, conditions, holder, body))
            waiting += [(each.node, conditions, holder) for each in formula.steps if each.sign == "name"]
        elif kind in (ASTType.ConditionalLiteral, ASTType.BodyAggregateElement, ASTType.HeadAggregateElement):
            own = _own_conditions(node, holder)
            inner = [*(each for each in conditions if each is not holder), *own]
            waiting += [(each, inner, each) for each in own]
            waiting += [(each, inner, None) for each in _results(node) if each not in own]
        elif kind != ASTType.TheoryAtom:
            waiting += [(each, conditions, holder) for each in _children(node)]
        if kind in (ASTType.BodyAggregate, ASTType.HeadAggregate) and node.function in _SUMS:
            others = [each for each in conditions if each is not holder]
            for element in (each for each in node.elements if each.terms):
                inner = [*others, *_own_conditions(element, holder)]
                yield Formula(element.terms[0], inner, None, body, node, element)


def _own_conditions(element: AST, holder: AST | None) -> list[AST]:
    if element.ast_type == ASTType.HeadAggregateElement:
        return list(element.condition.condition)
    # In the braces of a body, the atom that is counted gives values too.
    is_counted = (
        element.ast_type == ASTType.ConditionalLiteral and holder and holder.ast_type == ASTType.Literal
    )
    return [*([element.literal] if is_counted else []), *element.condition]


def _results(element: AST) -> list[AST]:
    if element.ast_type == ASTType.HeadAggregateElement:
        return [*element.terms, element.condition.literal]
    return list(_children(element, "condition"))
