"""Small mistakes that could be made in some rules: each is the same rules with one change."""

from collections.abc import Iterator
from typing import NamedTuple

from clingo import Number, SymbolType, ast
from clingo.ast import AST, AggregateFunction, ASTType, BinaryOperator, ComparisonOperator, Sign

from pyrunner.language.characters import shortened
from pyrunner.language.messages import Message, gettext
from pyrunner.solver.syntax.constraints import Constraint
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.syntax.spans import ParsedFile
from pyrunner.solver.syntax.trees import NOWHERE, number, variable, variables, walk

_DROPPABLE = ("body", "condition", "elements", "terms")
_OPERATORS = {BinaryOperator.Plus: BinaryOperator.Minus, BinaryOperator.Minus: BinaryOperator.Plus}

Change = tuple[AST, str, int]
"""The changed node, the change in words, and its rank: 1 for the likeliest mistakes."""


class Mutant(NamedTuple):
    original: AST
    changed: AST | None
    """None if the whole statement is left out."""
    place: str
    words: str
    rank: int


class Mutated(Rulebook):
    def __init__(self, rulebook: Rulebook, mutant: Mutant) -> None:
        self.__dict__.update(rulebook.__dict__)
        self._mutant = mutant

    def _in_force(self, with_projection: bool, finds_constraints: bool) -> Iterator[AST | Constraint]:
        for entry in super()._in_force(with_projection, finds_constraints):
            if (entry.statement if isinstance(entry, Constraint) else entry) is not self._mutant.original:
                yield entry
            elif self._mutant.changed is not None:
                yield self._mutant.changed


def mutants_of(files: list[ParsedFile], unused: tuple[str, ...]) -> list[Mutant]:
    """The likeliest first. Many cannot be grounded, and many change no answer."""
    found = []
    for file in files:
        rules = [each for each in file.statements if each.ast_type in (ASTType.Rule, ASTType.Minimize)]
        words = [each for each in walk(*rules) if _is_word(each)]
        for rule in (
            each for each in rules if not str(each).startswith(tuple(f"{name}(" for name in unused))
        ):
            place, seen = f"{file.source.name}:{file.span(rule).line}", {str(rule)}
            found.append(
                Mutant(
                    rule,
                    None,
                    place,
                    gettext("leaving out `{code}`", code=shortened(file.span(rule).text)),
                    0,
                )
            )
            for changed, change, rank in _changes(rule, variables(rule), words):
                if str(changed) not in seen:
                    seen.add(str(changed))
                    found.append(Mutant(rule, changed, place, change, rank))
    return sorted(found, key=lambda each: each.rank)


def _for(changed: AST, node: AST) -> str:
    return gettext("`{new}` for `{old}`", new=_shown(changed), old=_shown(node))


def _is_word(node: AST) -> bool:
    return node.ast_type == ASTType.SymbolicTerm and node.symbol.type == SymbolType.Function


def _changes(node: AST, names: list[str], words: list[AST]) -> Iterator[Change]:
    """Every change to the node itself, or to one node under it."""
    for changed, rank in _alternatives(node, names, words):
        yield changed, _for(changed, node), rank
    for key in node.child_keys:
        child = getattr(node, key)
        if isinstance(child, AST):
            if child.ast_type == ASTType.Guard and node.ast_type == ASTType.Aggregate:
                yield (
                    node.update(**{key: None}),
                    gettext("leaving out the bound `{term}`", term=_shown(child.term)),
                    1,
                )
            for changed, change, rank in _changes(child, names, words):
                yield node.update(**{key: changed}), change, rank
            continue
        children = list(child or ())
        for index, each in enumerate(children):
            before, after = children[:index], children[index + 1 :]
            if key in _DROPPABLE:
                phrase = (
                    Message("leaving out `{code}` of `{whole}`")
                    if key == "terms"
                    else Message("leaving out `{code}`")
                )
                yield node.update(**{key: before + after}), phrase(code=_shown(each), whole=_shown(node)), 1
            for changed, change, rank in _changes(each, names, words):
                if each.ast_type in (ASTType.Variable, ASTType.SymbolicTerm) and key == "arguments":
                    change = _for(node.update(arguments=[*before, changed, *after]), node)
                yield node.update(**{key: [*before, changed, *after]}), change, rank


def _shown(node: AST) -> str:
    return shortened(str(node).strip())


def _alternatives(node: AST, names: list[str], words: list[AST]) -> Iterator[tuple[AST, int]]:
    match node.ast_type:
        case ASTType.Literal if node.atom.ast_type == ASTType.SymbolicAtom:
            yield node.update(sign=Sign.NoSign if node.sign else Sign.Negation), 3
        case ASTType.Comparison:
            for guard in _other_guards(node.guards[0]):
                yield node.update(guards=[guard, *list(node.guards)[1:]]), 1
        case ASTType.BodyAggregate | ASTType.Aggregate:
            for key in ("left_guard", "right_guard"):
                for guard in _other_guards(getattr(node, key)) if getattr(node, key) else ():
                    yield node.update(**{key: guard}), 1
            if node.ast_type == ASTType.BodyAggregate and node.function == AggregateFunction.Sum:
                yield node.update(function=AggregateFunction.Count), 2
        case ASTType.BodyAggregateElement:
            yield from ((each, 2) for each in _counting_something_else(node))
        case ASTType.BinaryOperation:
            yield node.left, 2
            if node.operator_type in _OPERATORS:
                yield node.update(operator_type=_OPERATORS[node.operator_type]), 2
        case ASTType.SymbolicTerm if node.symbol.type == SymbolType.Number:
            yield from ((node.update(symbol=Number(node.symbol.number + step)), 1) for step in (-1, 1))
        case ASTType.SymbolicTerm if _is_word(node):
            yield from ((each, 3) for each in [each for each in words if each != node][:2])
        case ASTType.Variable if node.name != "_":
            yield from ((variable("_"), 2), (number(1), 2))
            yield from ((variable(name), 4) for name in names)


def _other_guards(guard: AST) -> Iterator[AST]:
    yield from (guard.update(comparison=each) for each in ComparisonOperator)
    if guard.comparison == ComparisonOperator.LessThan:
        # For "more than 2", a beginner lists the few values that come to mind.
        for most in (2, 3):
            first, last = (
                ast.BinaryOperation(NOWHERE, BinaryOperator.Plus, guard.term, number(each))
                for each in (1, most)
            )
            yield ast.Guard(ComparisonOperator.Equal, ast.Interval(NOWHERE, first, last))


def _counting_something_else(element: AST) -> Iterator[AST]:
    """With a `_` of its condition as the last thing counted, as in neighbours for passages."""
    other = variable("Other")
    for index, literal in enumerate(condition := list(element.condition)):
        symbol = literal.atom.symbol if literal.atom.ast_type == ASTType.SymbolicAtom else None
        arguments = list(symbol.arguments) if symbol and symbol.ast_type == ASTType.Function else []
        for place in (place for place, each in enumerate(arguments) if str(each) == "_"):
            assert symbol
            named = symbol.update(arguments=[*arguments[:place], other, *arguments[place + 1 :]])
            changed = literal.update(atom=literal.atom.update(symbol=named))
            yield element.update(
                terms=[*list(element.terms)[:-1], other],
                condition=[*condition[:index], changed, *condition[index + 1 :]],
            )
