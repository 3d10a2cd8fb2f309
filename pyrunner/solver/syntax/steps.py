"""The parts `step(t)` and `check(t)` of a program that has `#include <incmode>`.

Each of their statements becomes an ordinary one, in which t is a variable that runs over the steps. So all
that reads rules works on them unchanged. Only the grounder must take them one step at a time, as clingo does.
"""

import re
from collections.abc import Iterable, Iterator
from typing import cast

from clingo import Function, ast, parse_term
from clingo.ast import AST, ASTType

from pyrunner.rules.scan import LAST_STEP, QUERY
from pyrunner.solver.syntax.trees import NOWHERE

_FIRST_STEPS = {"step": 1, "check": 0}


class _AsVariable(ast.Transformer):
    def __init__(self, constant: str, variable: str) -> None:
        self._constant, self._variable = Function(constant), variable

    def visit_SymbolicTerm(self, node: AST) -> AST:
        return ast.Variable(node.location, self._variable) if node.symbol == self._constant else node


def over_all_steps(statements: Iterable[AST]) -> Iterator[AST]:
    part = None
    for statement in statements:
        if statement.ast_type == ASTType.Program:
            is_stepped = statement.name in _FIRST_STEPS and len(statement.parameters) == 1
            part = statement if is_stepped else None
            yield statement.update(name="base", parameters=[]) if part else statement
        elif str(statement) == QUERY:
            yield _stepped(_AsVariable(LAST_STEP, "t")(statement), "t", LAST_STEP)
        elif part and "body" in statement.child_keys:
            name = part.parameters[0].name
            yield _stepped(_AsVariable(name, name)(statement), name, _FIRST_STEPS[part.name])
        else:
            yield statement


def _stepped(statement: AST, name: str, first: int | str) -> AST:
    place = statement.location
    ends = (ast.SymbolicTerm(place, parse_term(str(each))) for each in (first, LAST_STEP))
    steps = ast.Guard(ast.ComparisonOperator.Equal, ast.Interval(place, *ends))
    guard = ast.Literal(place, ast.Sign.NoSign, ast.Comparison(ast.Variable(place, name), [steps]))
    return statement.update(body=[*statement.body, guard])


def step_of(statement: AST) -> AST | None:
    """The variable that runs over the steps, if the statement has one."""
    for literal in statement.body if "body" in statement.child_keys else ():
        # No variable that a user writes can start with a small letter.
        if re.fullmatch(rf"_*[a-z][\w']* = \(\w+\.\.{LAST_STEP}\)", str(literal)):
            return cast(AST, literal.atom.term)
    return None


def at_one_step(statement: AST, step: AST, parameter: str) -> AST:
    now = ast.Guard(ast.ComparisonOperator.Equal, ast.SymbolicTerm(NOWHERE, Function(parameter)))
    return statement.update(
        body=[*statement.body, ast.Literal(NOWHERE, ast.Sign.NoSign, ast.Comparison(step, [now]))]
    )
