"""Which predicates and constants a program defines, and which it reads."""

from functools import cached_property

from clingo import SymbolType
from clingo.ast import AST, ASTType

from pyrunner.solver.syntax.bulk import facts_in
from pyrunner.solver.syntax.dependencies import is_an_edit
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.syntax.spans import ParsedFile
from pyrunner.solver.syntax.statements import FLAT_VALUE, SIMPLE_FACT, Statement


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
        self.puzzle_values = frozenset(FLAT_VALUE.findall(self.program.facts))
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
            if facts := facts_in(node):
                self.values.update(FLAT_VALUE.findall(facts))
                continue
            if part is None and (fact := SIMPLE_FACT.fullmatch(str(node))):
                arguments = FLAT_VALUE.findall(fact[2])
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
        return [each for each in self.statements if is_an_edit(each)]
