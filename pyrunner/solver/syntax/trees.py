"""Questions about clingo's syntax trees."""

import operator
from collections.abc import Iterator

from clingo import Number, ast
from clingo.ast import AST, ASTType, ComparisonOperator, Sign

from pyrunner.rules.program import Signature

NOWHERE = ast.Location(ast.Position("<pyrunner>", 1, 1), ast.Position("<pyrunner>", 1, 1))
AGGREGATES = (ASTType.Aggregate, ASTType.BodyAggregate, ASTType.HeadAggregate)
_COMPARE = {
    ast.ComparisonOperator.Equal: operator.eq,
    ast.ComparisonOperator.NotEqual: operator.ne,
    ast.ComparisonOperator.LessThan: operator.lt,
    ast.ComparisonOperator.LessEqual: operator.le,
    ast.ComparisonOperator.GreaterThan: operator.gt,
    ast.ComparisonOperator.GreaterEqual: operator.ge,
}


def walk(*roots: AST) -> Iterator[AST]:
    """Every node under the roots, in reading order."""
    waiting = list(reversed(roots))
    while waiting:
        node = waiting.pop()
        yield node
        for key in reversed(node.child_keys):
            child = getattr(node, key)
            if isinstance(child, AST):
                waiting.append(child)
            elif child is not None:
                waiting += reversed(list(child))


def variables(*roots: AST) -> list[str]:
    """The named variables, once each, in reading order."""
    names = (node.name for node in walk(*roots) if node.ast_type == ASTType.Variable)
    return [name for name in dict.fromkeys(names) if name != "_"]


def guards(aggregate: AST) -> list[AST]:
    return [guard for guard in (aggregate.left_guard, aggregate.right_guard) if guard is not None]


def truth_at(aggregate: AST, value: int) -> bool | None:
    """Whether its bounds allow this value. None if they are not plain numbers."""
    results = []
    for guard, is_left in ((aggregate.left_guard, True), (aggregate.right_guard, False)):
        if guard is not None:
            if not (text := str(guard.term)).isdecimal():
                return None
            sides = (int(text), value) if is_left else (value, int(text))
            results.append(_COMPARE[ast.ComparisonOperator(guard.comparison)](*sides))
    return all(results)


def tests_only_existence(aggregate: AST) -> bool:
    """Whether a count is only compared with none at all, as in `> 0` or `= 0`."""
    none, *some = (truth_at(aggregate, value) for value in (0, 1, 2, 3, 1000))
    return none is not None and set(some) == {not none}


def is_aggregate(literal: AST) -> bool:
    return literal.ast_type == ASTType.Literal and literal.atom.ast_type in AGGREGATES


def is_positive_atom(literal: AST) -> bool:
    return (
        literal.ast_type == ASTType.Literal
        and literal.sign == ast.Sign.NoSign
        and literal.atom.ast_type == ASTType.SymbolicAtom
    )


def global_variables(body: list[AST]) -> list[str]:
    """The variables that take one value in each ground instance of the body."""
    outside: list[AST] = []
    for literal in body:
        if is_aggregate(literal):
            outside += guards(literal.atom)
        elif literal.ast_type == ASTType.Literal and literal.atom.ast_type != ASTType.TheoryAtom:
            outside.append(literal)
    return variables(*outside)


def is_false(head: AST) -> bool:
    return (
        head.ast_type == ASTType.Literal
        and head.atom.ast_type == ASTType.BooleanConstant
        and bool(head.atom.value) == (head.sign == ast.Sign.Negation)
    )


def negation(literal: AST) -> AST:
    sign = ast.Sign.DoubleNegation if literal.sign == ast.Sign.Negation else ast.Sign.Negation
    return literal.update(sign=sign)


def predicates(symbol: AST, sign: str = "") -> Iterator[tuple[Signature, AST]]:
    """The predicates of an atom's term, each with the node that holds its arguments. A pool has several."""
    if symbol.ast_type == ASTType.Function:
        yield (sign + symbol.name, len(symbol.arguments)), symbol
    elif symbol.ast_type == ASTType.UnaryOperation:
        yield from predicates(symbol.argument, "" if sign else "-")
    elif symbol.ast_type == ASTType.Pool:
        for each in symbol.arguments:
            yield from predicates(each, sign)


def atom(name: str, arguments: list[AST]) -> AST:
    """A positive literal."""
    return ast.Literal(NOWHERE, ast.Sign.NoSign, ast.SymbolicAtom(ast.Function(NOWHERE, name, arguments, 0)))


def number(value: int) -> AST:
    return ast.SymbolicTerm(NOWHERE, Number(value))


def variable(name: str) -> AST:
    return ast.Variable(NOWHERE, name)


def tuple_of(terms: list[AST]) -> AST:
    return ast.Function(NOWHERE, "", terms, 0)


def parsed(text: str) -> list[AST]:
    """Statements of the solver's own."""
    statements: list[AST] = []
    ast.parse_string(text, statements.append)
    return statements[1:]


def usable_conditions(conditions: list[AST]) -> tuple[list[AST], set[str]]:
    """The conditions that are safe by themselves, and the variables that they give values to."""
    bound: set[str] = set()
    for _ in conditions:
        for literal in conditions:
            bound.update(_binds(literal, bound))
    return [each for each in conditions if bound.issuperset(global_variables([each]))], bound


def _binds(literal: AST, bound: set[str]) -> list[str]:
    if literal.ast_type != ASTType.Literal or literal.sign != Sign.NoSign:
        return []
    inner = literal.atom
    if is_aggregate(literal):
        return variables(*(each for each in guards(inner) if each.comparison == ComparisonOperator.Equal))
    if inner.ast_type == ASTType.Comparison:
        sides = inner.term, inner.guards[0].term
        assigns = inner.guards[0].comparison == ComparisonOperator.Equal
        return (
            variables(*sides) if assigns and any(bound.issuperset(variables(each)) for each in sides) else []
        )
    return variables(inner)


class _Naming(ast.Transformer):
    count = 0

    def visit_Variable(self, node: AST) -> AST:
        self.count += 1
        return node.update(name=f"Unnamed {self.count}") if node.name == "_" else node

    def visit_Literal(self, node: AST) -> AST:
        return node if node.sign != Sign.NoSign else node.update(**self.visit_children(node))


def with_every_variable_named(node: AST) -> AST:
    """So that an atom with a `_` can be used as a term too."""
    return _Naming()(node)
