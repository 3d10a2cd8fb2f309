"""Arithmetic that is undefined, which drops a rule. It shows only once the program is ground."""

import re
from collections.abc import Iterator

from clingo import MessageCode, Symbol, SymbolType
from clingo.ast import AST, ASTType

from pyrunner.language.messages import gettext
from pyrunner.solver.ground.solver import Solver
from pyrunner.solver.lint.guards import is_guarded, is_of_extremes
from pyrunner.solver.lint.inventory import Inventory
from pyrunner.solver.syntax.spans import Note, spans_in
from pyrunner.solver.syntax.statements import Statement, Use, uses
from pyrunner.solver.syntax.trees import is_positive_atom, walk


def check(inventory: Inventory, solver: Solver) -> Iterator[Note]:
    yield from _reported(inventory, solver)
    yield from _on_names(inventory, solver)


def _on_names(inventory: Inventory, solver: Solver) -> Iterator[Note]:
    """clingo solves p(X + 1) and X + 1 = 3 for X without a word, even if X is never a number."""
    for statement in inventory.own:
        for term, use, position in _operations(statement):
            if (example := _name_at(solver, use, position)) is not None:
                cause = gettext(
                    "this is arithmetic, but {signature} holds only names there, as in {example}, so clingo"
                    " drops the rule.",
                    signature=use.signature[0],
                    example=example,
                )
                yield statement.note(
                    term, cause, gettext("Do the arithmetic on a number, such as a position.")
                )


def _operations(statement: Statement) -> Iterator[tuple[AST, Use, int]]:
    """Each operation, with an atom's argument that must be a number for it to work."""
    if not statement.nodes(ASTType.BinaryOperation):
        return
    for use in statement.reads:
        for position, term in enumerate(use.node.arguments):
            if term.ast_type == ASTType.BinaryOperation:
                yield term, use, position
    scopes = [
        (statement.node, statement.body),
        *((each, list(each.condition)) for each in statement.elements),
    ]
    for root, conditions in scopes:
        operands = {
            side.name: node
            for node in walk(root)
            if node.ast_type == ASTType.BinaryOperation
            for side in (node.left, node.right)
            if side.ast_type == ASTType.Variable and side.name != "_"
        }
        for use in uses(*filter(is_positive_atom, conditions)):
            for position, term in enumerate(use.node.arguments):
                if term.ast_type == ASTType.Variable and term.name in operands:
                    yield operands[term.name], use, position


def _name_at(solver: Solver, use: Use, position: int) -> Symbol | None:
    """One of the predicate's atoms, if none of them has a number in this position."""
    example = None
    for atom in solver.atoms_of_predicate(use.signature):
        example = atom.symbol
        if example.arguments[position].type == SymbolType.Number:
            return None
    return example


def _reported(inventory: Inventory, solver: Solver) -> Iterator[Note]:
    for code, message in dict.fromkeys(solver.messages):
        if code != MessageCode.OperationUndefined:
            continue
        for span in spans_in(message, inventory.rulebook.files)[:1]:
            if re.search(r"tuple ignored:\s+-[0-9]", message):
                continue  # Leaving out negative weights is what #sum+ is for.
            if re.search(r"tuple ignored:\s+#(inf|sup)", message):
                continue  # The #max of nothing, which the grounder cannot rule out.
            if "tuple ignored" in message:
                cause = gettext("a weight here is not a number, so clingo leaves it out of the total.")
                mend = gettext("Put the number first in the tuple, as in #sum {{ Weight, Thing : ... }}.")
            elif "not found" in message:
                cause = gettext(
                    "{text} calls a script, which cannot run, so clingo drops the rule.", text=span.text
                )
                mend = gettext("Calculate the value in ASP, or supply it as facts.")
            elif is_guarded(inventory, solver, span) or is_of_extremes(inventory, solver, span):
                continue
            else:
                cause = gettext(
                    "{text} is undefined for some values, and there clingo drops the rule, even a"
                    " constraint.",
                    text=span.text,
                )
                mend = gettext(
                    "Arithmetic needs numbers, not names, and cannot divide by 0. Exclude such values first."
                )
            yield Note(span, cause, mend)
