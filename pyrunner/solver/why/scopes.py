"""Reads the syntax tree of a body into parts that can be matched."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count

from clingo import SymbolType, ast
from clingo.ast import AST, AggregateFunction, ASTType, ComparisonOperator, Sign

from pyrunner.rules.causes import Form
from pyrunner.solver.ground.solver import NEGATED_PREFIX
from pyrunner.solver.syntax.spans import ParsedFile
from pyrunner.solver.syntax.trees import variables
from pyrunner.solver.why.aggregates import Aggregate, Element
from pyrunner.solver.why.joins import Join
from pyrunner.solver.why.parts import AtomPart, Comparison, Part, Range
from pyrunner.solver.why.patterns import Compound, Operation, Pattern, Variable, names_in, value_of

_SIGNS = {
    ComparisonOperator.Equal: "=",
    ComparisonOperator.NotEqual: "!=",
    ComparisonOperator.LessThan: "<",
    ComparisonOperator.LessEqual: "<=",
    ComparisonOperator.GreaterThan: ">",
    ComparisonOperator.GreaterEqual: ">=",
}
_MIRRORED = str.maketrans("<>", "><")
_FORMS: dict[int, Form] = {
    AggregateFunction.Count: "count",
    AggregateFunction.Sum: "sum",
    AggregateFunction.SumPlus: "sum",
    AggregateFunction.Min: "min",
    AggregateFunction.Max: "max",
}
_NONE = [("=", "0")]

Constants = Callable[[str], str | None]


class Scope:
    """Reads the parts of a body, or of one element. A variable of the solver's own has a # in its name."""

    def __init__(
        self,
        file: ParsedFile,
        constants: Constants,
        outer: Mapping[str, str],
        numbers: Iterator[int] | None = None,
    ) -> None:
        self._file, self.constants, self._numbers = file, constants, numbers or count()
        self._names = dict(outer)
        self.parts: list[Part] = []
        self.holes: list[tuple[AST, str]] = []
        """Each `_` and interval, with the variable that stands for it."""
        self.theory_atom: AST | None = None

    def inner(self) -> "Scope":
        return Scope(self._file, self.constants, self._names, self._numbers)

    def _hole(self, node: AST) -> Variable:
        self.holes.append((node, name := f"#{next(self._numbers)}"))
        return Variable(name)

    def term(self, node: AST) -> Pattern:
        match node.ast_type:
            case ASTType.Variable if node.name == "_":
                return self._hole(node)
            case ASTType.Variable:
                return Variable(self._names.setdefault(node.name, f"{node.name}#{next(self._numbers)}"))
            case ASTType.SymbolicTerm:
                is_name = node.symbol.type == SymbolType.Function
                return (is_name and self.constants(str(node))) or str(node.symbol)
            case ASTType.Interval:
                ends = self.term(node.left), self.term(node.right)
                self.parts.append(Range(hole := self._hole(node), ends, self._code(node), is_written=False))
                return hole
            case ASTType.Function if node.external:
                return Operation("Script", ())
            case ASTType.Function:
                constant = not node.arguments and node.name and self.constants(node.name)
                return constant or Compound(node.name, tuple(map(self.term, node.arguments)))
            case ASTType.UnaryOperation:
                sign = ast.UnaryOperator(node.operator_type).name
                found = Operation("Opposite" if sign == "Minus" else sign, (self.term(node.argument),))
            case _:
                operands = self.term(node.left), self.term(node.right)
                found = Operation(ast.BinaryOperator(node.operator_type).name, operands)
        return value_of(found, {}) or found

    def atom(self, symbol: AST) -> Compound:
        if symbol.ast_type == ASTType.UnaryOperation:
            inner = self.atom(symbol.argument)
            return Compound(inner.name[1:] if inner.name[0] == "-" else f"-{inner.name}", inner.arguments)
        return Compound(symbol.name.replace(NEGATED_PREFIX, "-"), tuple(map(self.term, symbol.arguments)))

    def read(self, literals: Sequence[AST]) -> list[Part]:
        for literal in literals:
            if literal.ast_type == ASTType.Literal and literal.atom.ast_type == ASTType.TheoryAtom:
                self.theory_atom = literal
            else:
                self.parts.append(self._part(literal))
        return self.parts

    def _part(self, literal: AST) -> Part:
        if literal.ast_type == ASTType.ConditionalLiteral:
            return self._for_all(literal)
        inner, sign, code = literal.atom, Sign(literal.sign), self._code(literal)
        match inner.ast_type:
            case ASTType.SymbolicAtom if sign != Sign.NoSign and re.search(r"(?<![\w'])_(?![\w'])", code):
                return self._for_none(inner, sign, code)
            case ASTType.SymbolicAtom:
                return AtomPart(self.atom(inner.symbol), sign, code)
            case ASTType.BooleanConstant:
                return Comparison((str(inner), "#true"), ("=",), sign == Sign.Negation, code, literal)
            case ASTType.Comparison:
                return self._comparison(literal)
        is_set = inner.ast_type == ASTType.Aggregate
        return self._aggregate(
            "count" if is_set else _FORMS[inner.function],
            [self.literal_element(each) if is_set else self._tuple_element(each) for each in inner.elements],
            list(self._guards(inner)),
            sign,
            code,
            skips_negatives=not is_set and inner.function == AggregateFunction.SumPlus,
        )

    def _comparison(self, literal: AST) -> Part:
        nodes = [literal.atom.term, *(each.term for each in literal.atom.guards)]
        signs = tuple(_SIGNS[ComparisonOperator(each.comparison)] for each in literal.atom.guards)
        is_negated = literal.sign == Sign.Negation
        for target, source in (nodes, nodes[::-1]) if signs == ("=",) and not is_negated else ():
            if source.ast_type == ASTType.Interval:
                ends = self.term(source.left), self.term(source.right)
                return Range(self.term(target), ends, f"{target} = {self._code(source)}", is_written=True)
        return Comparison(tuple(map(self.term, nodes)), signs, is_negated, self._code(literal), literal)

    def _guards(self, aggregate: AST) -> Iterator[tuple[str, Pattern]]:
        for guard, turn in ((aggregate.left_guard, _MIRRORED), (aggregate.right_guard, {})):
            if guard is not None:
                yield _SIGNS[ComparisonOperator(guard.comparison)].translate(turn), self.term(guard.term)

    def _aggregate(
        self,
        form: Form,
        elements: Sequence[Element],
        guards: Sequence[tuple[str, Pattern]],
        sign: Sign,
        code: str,
        skips_negatives: bool = False,
    ) -> Aggregate:
        parts = (part for each in elements for part in (*each.join.parts, each.unless) if part)
        terms = Compound("", tuple(term for each in elements for term in each.terms))
        outside = {*self._names.values(), *(name for _, name in self.holes)}
        shared = names_in(terms).union(*(part.names for part in parts)) & outside
        is_positive = sign == Sign.NoSign and form != "none"
        return Aggregate(
            form, elements, guards, sign == Sign.Negation, shared, code, is_positive, skips_negatives
        )

    def _tuple_element(self, element: AST) -> Element:
        scope = self.inner()
        terms = tuple(map(scope.term, element.terms))
        return Element(terms, Join(scope.declared(element.condition).read(element.condition)))

    def literal_element(self, element: AST) -> Element:
        """In plain braces, each literal counts once."""
        literals = [element.literal, *element.condition]
        scope = self.inner().declared(literals)
        scope.parts.append(part := scope._part(element.literal))
        if isinstance(part, AtomPart):
            terms: tuple[Pattern, ...] = (" ".join(["not"] * part.sign), part.pattern)
        else:
            terms = (f"#{next(self._numbers)}", *map(Variable, sorted(part.names)))
        return Element(terms, Join(scope.read(element.condition)), is_literal=scope.parts[0] is part)

    def declared(self, literals: Sequence[AST]) -> "Scope":
        """So that a part within knows these variables as outer ones, wherever they first stand."""
        for name in variables(*literals):
            self._names.setdefault(name, f"{name}#{next(self._numbers)}")
        return self

    def _for_none(self, atom: AST, sign: Sign, code: str) -> Aggregate:
        scope = self.inner()
        pattern = scope.atom(atom.symbol)
        # An interval makes several literals, and only `_` ranges within one.
        self.parts += scope.parts
        self.holes += [each for each in scope.holes if each[0].ast_type == ASTType.Interval]
        element = Element((pattern,), Join([AtomPart(pattern, Sign.NoSign, code)]))
        return self._aggregate(
            "none", [element], _NONE, Sign.NoSign if sign == Sign.Negation else Sign.Negation, code
        )

    def _for_all(self, conditional: AST) -> Aggregate:
        """It counts the cases that fail."""
        scope, code = self.inner().declared(conditional.condition), self._code(conditional)
        parts, own = scope.read(conditional.condition), scope.inner()
        wanted = own._part(conditional.literal)
        if own.parts or not wanted.names <= set(scope._names.values()):  # Then one of several is enough.
            some = Element((), Join([*own.parts, wanted]))
            wanted = scope._aggregate(
                "count", [some], [(">", "0")], Sign.NoSign, self._code(conditional.literal)
            )
        local = [name for name in scope._names.values() if name not in self._names.values()]
        case = (wanted.pattern,) if isinstance(wanted, AtomPart) else tuple(map(Variable, local))
        return self._aggregate("all", [Element(case, Join(parts), wanted)], _NONE, Sign.NoSign, code)

    def _code(self, node: AST) -> str:
        """As it is written. clingo's place for a node can lack its `not` or its brackets."""
        printed, written = str(node), self._file.span(node).text
        return (
            written
            if _signs(written) == _signs(printed) and written.count("(") == written.count(")")
            else printed
        )


def _signs(code: str) -> list[str]:
    return sorted(re.findall(r"\w+|[{}|]", code.replace("#count", "")))
