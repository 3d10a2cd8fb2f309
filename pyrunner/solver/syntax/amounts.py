"""The arithmetic in a constraint: what its aggregate counts, and the sums that it compares."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from clingo import ast
from clingo.ast import AST, ASTType

from pyrunner.solver.syntax.constraints import Constraint
from pyrunner.solver.syntax.trees import (
    guards,
    number,
    truth_at,
    tuple_of,
    variables,
    walk,
    with_every_variable_named,
)

_SIGNS = {ast.BinaryOperator.Plus: " + ", ast.BinaryOperator.Multiplication: " × "}
_SUMS = (ast.AggregateFunction.Sum, ast.AggregateFunction.SumPlus)


class Counting(NamedTuple):
    is_sum: bool
    bound: AST | None
    """None if it has no one bound that is worth telling."""
    offset: int
    """From the bound to the nearest value that is allowed."""
    elements: list[tuple[AST, list[AST]]]
    """For each, a term for its tuple, the atoms that must hold and those that must not; and its condition."""


def counting_of(constraint: Constraint) -> Counting | None:
    if not (literal := constraint.aggregate):
        return None
    aggregate = with_every_variable_named(literal.atom)
    function = (
        aggregate.function if aggregate.ast_type == ASTType.BodyAggregate else ast.AggregateFunction.Count
    )
    has_many = any(each.ast_type in (ASTType.Pool, ASTType.Interval) for each in walk(*aggregate.elements))
    if has_many or function not in (*_SUMS, ast.AggregateFunction.Count):
        return None
    is_sum, bounds = function in _SUMS, [each.term for each in guards(aggregate)]
    offset = _offset(literal) if len(set(map(str, bounds))) == 1 else None
    is_told = offset is not None and (is_sum or bool(variables(*bounds)))
    return Counting(
        is_sum, bounds[0] if is_told else None, offset or 0, list(map(_element, aggregate.elements))
    )


def _offset(literal: AST) -> int | None:
    ones = {
        side: guard.update(term=number(1))
        for side in ("left_guard", "right_guard")
        if (guard := getattr(literal.atom, side))
    }
    breaks_if = literal.sign != ast.Sign.Negation
    allowed = [each for each in (0, -1, 1) if truth_at(literal.atom.update(**ones), 1 + each) != breaks_if]
    return allowed[0] if allowed and allowed != [-1, 1] else None


def _element(element: AST) -> tuple[AST, list[AST]]:
    is_a_set = element.ast_type == ASTType.ConditionalLiteral
    condition = [*([element.literal] if is_a_set else []), *element.condition]
    atoms = [
        each
        for each in condition
        if each.atom.ast_type == ASTType.SymbolicAtom and "_" not in map(str, walk(each))
    ]
    true, false = (
        tuple_of([each.atom.symbol for each in atoms if (each.sign == ast.Sign.Negation) == is_denied])
        for is_denied in (False, True)
    )
    return tuple_of([tuple_of([true, false] if is_a_set else list(element.terms)), true, false]), condition


def sums_in(constraint: Constraint) -> list[AST]:
    """The sums and products of places' values that it compares, each before its parts."""
    named = constraint.label.variables if constraint.label else []
    values = {each[-1] for _, each in constraint.plain_atoms}.difference(named)
    comparisons = (
        each.atom
        for each in constraint.body
        if each.ast_type == ASTType.Literal and each.atom.ast_type == ASTType.Comparison
    )
    return [
        each
        for each in walk(*comparisons)
        if _is_plain_sum(each) and values.issuperset(variables(each))
        if sum(part.ast_type == ASTType.Variable for part in walk(each)) > 1
    ]


def _is_plain_sum(term: AST) -> bool:
    return all(
        each.operator_type in _SIGNS
        if each.ast_type == ASTType.BinaryOperation
        else each.ast_type == ASTType.Variable or str(each).isdecimal()
        for each in walk(term)
    )


def worked_out(term: AST, values: Mapping[str, int]) -> tuple[str, int]:
    """As it is written with these values, and what it comes to."""
    if term.ast_type != ASTType.BinaryOperation:
        value = values[term.name] if term.ast_type == ASTType.Variable else int(str(term))
        return str(value), value
    texts, amounts = zip(*_operands(term, values), strict=True)
    is_plus = term.operator_type == ast.BinaryOperator.Plus
    return _SIGNS[term.operator_type].join(texts), sum(amounts) if is_plus else math.prod(amounts)


def _operands(term: AST, values: Mapping[str, int]) -> Iterator[tuple[str, int]]:
    for side in (term.left, term.right):
        text, value = worked_out(side, values)
        is_looser = " + " in text and term.operator_type != ast.BinaryOperator.Plus
        yield f"({text})" if is_looser else text, value
