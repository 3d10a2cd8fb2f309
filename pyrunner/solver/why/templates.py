"""A statement's text, with values in place of its variables and constants."""

import re
from collections.abc import Collection, Mapping

from clingo import SymbolType, ast
from clingo.ast import AST, ASTType

from pyrunner.solver.syntax.spans import Span
from pyrunner.solver.syntax.steps import step_of
from pyrunner.solver.syntax.trees import walk
from pyrunner.solver.why.patterns import Binding
from pyrunner.solver.why.scopes import Scope

_MARK = "\1"
_OPERATORS = tuple("+-*/\\&?^~")


class _Marker(ast.Transformer):
    def __init__(self, marks: Mapping[tuple[ast.Location, str], str]) -> None:
        self._marks = marks

    def visit_Variable(self, node: AST) -> AST:
        mark = self._marks.get((node.location, str(node)))
        return ast.Variable(node.location, mark) if mark else node.update(**self.visit_children(node))

    visit_Interval = visit_SymbolicTerm = visit_Variable


class Template:
    def __init__(
        self, node: AST, span: Span, variables: Collection[str], scope: Scope, is_reprinted: bool
    ) -> None:
        """What the file does not hold as such, like one alternative of a pool, `is_reprinted` by clingo."""
        node = node.update(body=list(node.body)[:-1]) if step_of(node) else node
        holes = {each.location: name for each, name in scope.holes}
        self._slots: list[tuple[str, str]] = []
        """Each has the name of a variable, and what stands there while that has no value."""
        places: dict[tuple[ast.Location, str], Span] = {}
        for each in walk(node):
            if each.ast_type not in (ASTType.Variable, ASTType.Interval, ASTType.SymbolicTerm):
                continue
            name = holes.get(each.location) or (str(each) if str(each) in variables else "")
            is_word = each.ast_type == ASTType.SymbolicTerm and each.symbol.type == SymbolType.Function
            value = scope.constants(str(each)) if is_word else None
            if (name or value) and (key := (each.location, str(each))) not in places:
                places[key] = place = span.file.span(each)
                self._slots.append((name, value or place.text))
        if is_reprinted:
            marks = {key: f"{_MARK}{index}{_MARK}" for index, key in enumerate(places)}
            self._pieces = re.split(rf"{_MARK}(\d+){_MARK}", str(_Marker(marks)(node)))
        else:
            self._pieces = _cut(span, list(places.values()))

    def filled(self, binding: Binding) -> str:
        pieces = list(self._pieces)
        for index in range(1, len(pieces), 2):
            name, written = self._slots[int(pieces[index])]
            value = binding.get(name, written)
            is_operand = pieces[index - 1].rstrip().removesuffix(":-").endswith(_OPERATORS)
            pieces[index] = f"({value})" if is_operand and value.startswith("-") else value
        return "".join(pieces)


def _cut(whole: Span, places: list[Span]) -> list[str]:
    """The text between the places, and their indices, by turns. One within another is passed over."""
    pieces, position = list[str](), whole.start
    for index, place in sorted(enumerate(places), key=lambda each: (each[1].start, -each[1].end)):
        if place.start >= position:
            pieces += whole._replace(start=position, end=place.start).text, str(index)
            position = place.end
    return [*pieces, whole._replace(start=position).text]
