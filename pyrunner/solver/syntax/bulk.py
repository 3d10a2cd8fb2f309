"""Long runs of plain facts. Python would take ten times as long as clingo to look at each one."""

import re
from collections.abc import Iterator

from clingo import ast
from clingo.ast import AST, ASTType

from pyrunner.rules.scan import Scan
from pyrunner.solver.syntax.trees import NOWHERE

_LEAST_RUN = 1000

_VALUE = r'(?:-?[1-9][0-9]*+|0|(?!not\b)[a-z]\w*+|"_*+")'
_NESTED = rf"(?:(?!not\b)[a-z]\w*+)?\( *+{_VALUE}(?>(?: *+, *+{_VALUE})*) *+\)"
_ARGUMENT = rf"(?:{_NESTED}|{_VALUE})"
_FACT = rf"\s*+((?!not\b)[a-z]\w*+)\( *+({_ARGUMENT}(?>(?: *+, *+{_ARGUMENT})*)) *+\)\.(?!\.)"
_BLANKS = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))


def split_off_facts(scan: Scan) -> tuple[str, list[AST]]:
    """The code with those facts blanked out, and a statement that carries them as text.

    A run's first fact of each predicate stays, so whatever looks at the statements meets every predicate.
    """
    if scan.masked.count(".") < _LEAST_RUN or "#program" in scan.masked:
        return scan.code, []
    kept, carried, position = [], [], 0
    fact = re.compile(_FACT)
    for run in re.finditer(rf"(?<=\.)(?<!\.\.)(?>(?:{_FACT})+)", scan.masked):
        if run[0].count(".") < _LEAST_RUN:
            continue
        seen, stays = set(), [(run.end(), run.end())]
        for each in fact.finditer(scan.masked, *run.span()):
            name, arguments = each.groups()
            arity = (re.sub(r"\([^)]*\)", "", arguments) if "(" in arguments else arguments).count(",")
            if (name, arity) not in seen:
                seen.add((name, arity))
                stays.insert(-1, each.span())
        kept.append(scan.code[position : run.start()])
        position = run.start()
        for start, end in stays:
            carried.append(scan.code[position:start])
            kept += carried[-1].encode().translate(_BLANKS).decode(), scan.code[start:end]
            position = end
    carrier = [ast.Comment(NOWHERE, "".join(carried), ast.CommentType.Block)] if carried else []
    return "".join(kept) + scan.code[position:], carrier


def facts_in(statement: AST) -> str:
    """What it carries. No file's own comments are ever parsed."""
    return str(statement.value) if statement.ast_type == ASTType.Comment else ""


def plain_facts(scan: Scan) -> Iterator[tuple[int, int]]:
    """Where each fact is that could have been split off."""
    return ((each.start(1), each.end()) for each in re.finditer(rf"(?<=\.)(?<!\.\.){_FACT}", scan.masked))
