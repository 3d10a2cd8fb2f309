"""Whether a rule's other conditions keep its arithmetic from the values that it is undefined for.

clingo may work a term out before it tests the guard beside it, and then complains although nothing is lost.
"""

import re
from collections.abc import Iterator

from clingo import SymbolType, ast
from clingo.ast import AST, ASTType, BinaryOperator

from pyrunner.errors import RulesError
from pyrunner.solver.ground.solver import OWN_PREFIX, Solver
from pyrunner.solver.lint.inventory import Inventory
from pyrunner.solver.syntax.spans import Span
from pyrunner.solver.syntax.statements import Statement, uses
from pyrunner.solver.syntax.trees import (
    NOWHERE,
    atom,
    tuple_of,
    usable_conditions,
    variable,
    variables,
    walk,
)

_REACHED = OWN_PREFIX + "reached"
_DEFINED = OWN_PREFIX + "defined"


def is_guarded(inventory: Inventory, solver: Solver, span: Span) -> bool:
    """Whether the term at `span` is defined for all the values that pass the conditions round it."""
    for statement, term in _terms_at(inventory, span):
        others = [each for each in _scope(statement, term) if not _holds(each, term)]
        # A condition that fails on the same values is no guard, so it is used only if it gives a value.
        for conditions in ([each for each in others if not _may_fail_like(each, term)], others):
            usable, bound = usable_conditions(conditions)
            if bound.issuperset(variables(term)):
                return _is_always_defined(inventory, solver, term, usable)
    return False


def is_of_extremes(inventory: Inventory, solver: Solver, span: Span) -> bool:
    """Whether the term adds up a #min or a #max. The grounder tries those for an empty set too."""
    if not (statement := _statement_at(inventory, span)) or re.search(r"[/\\]", span.text):
        return False
    values = (
        value.type
        for use in statement.reads
        for each in solver.atoms_of_predicate(use.signature)
        for value in each.symbol.arguments
    )
    is_direct = re.search(r"#m(in|ax) *\{", str(statement.node))
    return bool(is_direct) or not {SymbolType.Infimum, SymbolType.Supremum}.isdisjoint(values)


def _statement_at(inventory: Inventory, span: Span) -> Statement | None:
    wholes = ((each, span.file.span(each.node)) for each in inventory.own if each.file is span.file)
    return next((each for each, whole in wholes if whole.start <= span.start < whole.end), None)


def _terms_at(inventory: Inventory, span: Span) -> Iterator[tuple[Statement, AST]]:
    if statement := _statement_at(inventory, span):
        for node in statement.nodes(ASTType.BinaryOperation):
            if span.file.span(node) == span:
                yield statement, node


def _holds(root: AST, term: AST) -> bool:
    return any(each.ast_type == term.ast_type and each.location == term.location for each in walk(root))


def _scope(statement: Statement, term: AST) -> list[AST]:
    inner = [literal for each in statement.elements if _holds(each, term) for literal in each.condition]
    return [each for each in (*statement.body, *inner) if each.ast_type == ASTType.Literal]


def _may_fail_like(literal: AST, term: AST) -> bool:
    dividing = (BinaryOperator.Division, BinaryOperator.Modulo)
    return any(
        each.ast_type == ASTType.BinaryOperation
        and (each.operator_type in dividing or term.operator_type not in dividing)
        for each in walk(literal)
    )


def _is_always_defined(inventory: Inventory, solver: Solver, term: AST, conditions: list[AST]) -> bool:
    rulebook = inventory.rulebook
    probe = Solver(rulebook.constant_options())
    with probe.control.backend() as backend:
        for signature in {use.signature for use in uses(*conditions)}:
            for each in solver.atoms_of_predicate(signature):
                backend.add_rule([backend.add_atom(each.symbol)], choice=not each.is_fact)
    values = tuple_of([variable(name) for name in variables(term)])
    reached = atom(_REACHED, [values])
    rules = [
        ast.Rule(NOWHERE, reached, conditions),
        ast.Rule(NOWHERE, atom(_DEFINED, [values, term]), [reached]),
    ]
    try:
        probe.ground(rulebook, [*rulebook.definitions(), *rules])
    except RulesError:
        return False
    atoms = probe.control.symbolic_atoms
    defined = {each.symbol.arguments[0] for each in atoms.by_signature(_DEFINED, 2)}
    return all(each.symbol.arguments[0] in defined for each in atoms.by_signature(_REACHED, 1))
