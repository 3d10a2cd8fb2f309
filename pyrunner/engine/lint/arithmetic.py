"""Arithmetic that is undefined, which drops a rule. It shows only once the program is ground."""

from collections.abc import Iterator

from clingo import MessageCode, SymbolType
from clingo.ast import ASTType

from pyrunner.engine.grounding import Solver
from pyrunner.engine.lint.inventory import Inventory, Note
from pyrunner.engine.parsing import ParsedFile, spans_in


def check(inventory: Inventory, solver: Solver) -> Iterator[Note]:
    yield from _reported(solver, inventory.rulebook.files)
    yield from _on_names(inventory, solver)


def _on_names(inventory: Inventory, solver: Solver) -> Iterator[Note]:
    """clingo matches p(X + 1) against the atoms of p without a word, even if they hold no number."""
    for statement in inventory.own:
        for use in statement.reads:
            name, arity = use.signature
            for position, term in enumerate(use.node.arguments):
                if term.ast_type != ASTType.BinaryOperation:
                    continue
                atoms = solver.control.symbolic_atoms.by_signature(name.lstrip("-"), arity, name[0] != "-")
                example = None
                for atom in atoms:
                    example = atom.symbol
                    if example.arguments[position].type == SymbolType.Number:
                        break
                else:
                    if example is not None:
                        cause = (
                            f"this is arithmetic, but {name} holds only names there, as in {example}, so"
                            " clingo drops the rule."
                        )
                        yield statement.note(
                            term, cause, "Do the arithmetic on a number, such as a position."
                        )


def _reported(solver: Solver, files: list[ParsedFile]) -> Iterator[Note]:
    for code, message in dict.fromkeys(solver.messages):
        if code != MessageCode.OperationUndefined:
            continue
        for span in spans_in(message, files)[:1]:
            if "tuple ignored" in message:
                cause = "a weight here is not a number, so clingo leaves it out of the total."
                mend = "Put the number first in the tuple, as in #sum { Weight, Thing : ... }."
            elif "not found" in message:
                cause = f"{span.text} calls a script, which cannot run, so clingo drops the rule."
                mend = "Work the value out in ASP, or supply it as facts."
            else:
                cause = (
                    f"{span.text} is undefined for some values, and there clingo drops the rule, even a"
                    " constraint."
                )
                mend = (
                    "Arithmetic needs numbers, not names, and cannot divide by 0. Rule out such values first."
                )
            yield Note(span, cause, mend)
