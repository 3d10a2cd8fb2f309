"""The task that says how the rules use some predicates."""

from collections.abc import Collection

from clingo import SymbolType
from clingo.ast import AST, ASTType

from pyrunner.rules.findings import Mention
from pyrunner.rules.source import Source
from pyrunner.rules.terms import Atoms, Term
from pyrunner.runner.job import job
from pyrunner.solver.syntax.rulebook import parse
from pyrunner.solver.syntax.statements import Statement
from pyrunner.solver.syntax.trees import walk


def mentions(sources: tuple[Source, ...], names: Collection[str]) -> list[Mention]:
    job.phase("reading the rules")
    found = []
    for file in parse(sources):
        # Walking a tree is slow, and most statements have none of the names.
        for node in (each for each in file.statements if any(f"{name}(" in str(each) for name in names)):
            statement = Statement(file, node)
            found += [
                Mention(use.signature[0], is_derived, tuple(map(_names, use.node.arguments)))
                for is_derived, own in ((True, statement.derives), (False, statement.reads))
                for use in own
                if use.signature[0] in names
            ]
    return list(dict.fromkeys(found))


def _names(argument: AST) -> Atoms | None:
    leaves = [each for each in walk(argument) if each.ast_type in (ASTType.Variable, ASTType.SymbolicTerm)]
    if any(each.ast_type == ASTType.Variable or each.symbol.type == SymbolType.Number for each in leaves):
        return None
    return tuple(Term(str(each)) for each in leaves)
