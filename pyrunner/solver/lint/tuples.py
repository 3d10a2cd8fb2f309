"""Sums whose tuples may not tell different things apart."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, count

from clingo import ast
from clingo.ast import AST, AggregateFunction, ASTType

from pyrunner.language.grammar import listing
from pyrunner.language.messages import gettext
from pyrunner.solver.lint.inventory import Inventory
from pyrunner.solver.syntax.spans import Note
from pyrunner.solver.syntax.statements import Statement
from pyrunner.solver.syntax.trees import (
    global_variables,
    is_aggregate,
    is_positive_atom,
    predicates,
    tests_only_existence,
    variables,
)


@dataclass(frozen=True)
class Element:
    statement: Statement
    node: AST
    terms: list[AST]
    condition: list[AST]
    context: list[AST]
    """The rest of the rule's body, which gives the global variables their values."""

    @property
    def atoms(self) -> list[AST]:
        return [each.atom.symbol for each in self.condition if is_positive_atom(each)]

    @property
    def globals(self) -> list[str]:
        return global_variables(self.context)

    def locals_of(self, *nodes: AST) -> set[str]:
        return set(variables(*nodes)) - set(self.globals)

    @property
    def is_bare(self) -> bool:
        """Whether the tuple has nothing but its weight to tell things apart by."""
        return not self.locals_of(*self.terms[1:])

    @property
    def is_unmarked(self) -> bool:
        """Whether it is a weight alone. With a word after it, equal tuples are likely meant to be one."""
        marks = self.terms[2 if self.statement.node.ast_type == ASTType.Minimize else 1 :]
        return self.is_bare and all(each.ast_type == ASTType.Variable for each in marks)

    @property
    def owners(self) -> list[AST]:
        """The atoms that say whose weight it is."""
        weight = self.locals_of(self.terms[0])
        holders = [atom for atom in self.atoms if weight & self.locals_of(atom)]
        if holders and all(weight <= self.locals_of(atom) for atom in holders):
            return [min(holders, key=lambda atom: len(self.locals_of(atom)))]
        return holders or (self.atoms if self.is_bare else [])

    @property
    def unnamed(self) -> list[str]:
        """The owners' variables that the tuple leaves out."""
        left_out = self.locals_of(*self.owners) - set(variables(*self.terms))
        return [name for name in variables(*self.owners) if name in left_out]

    def note(self, first: str, second: str, is_latent: bool) -> Note:
        cause = gettext(
            "{first} and {second} give the same tuple, and clingo counts equal tuples once, so the total is"
            " wrong.",
            first=first,
            second=second,
        )
        if is_latent:
            cause = gettext(
                "the tuple is only a weight: if {first} and {second} weighed the same, clingo would count"
                " them once.",
                first=first,
                second=second,
            )
        if names := self.unnamed:
            mend = self._longer_tuple(names)
        else:
            (word, _), _ = next(predicates(self.owners[0]))
            mend = gettext(
                "Give each tuple a different word at its end, such as {word} for this one.",
                word=word.lstrip("-"),
            )
        return self.statement.note(self.node, cause, mend)

    def _longer_tuple(self, names: list[str]) -> str:
        terms = [self.statement.file.span(each).text for each in self.terms]
        if self.statement.node.ast_type == ASTType.Minimize:
            weight = terms[0].partition("@")[0].strip()  # In a #maximize, its span covers the priority too.
            terms[:2] = [weight + (f"@{self.terms[1]}" if str(self.terms[1]) != "0" else "")]
        fresh = [name for name in names if name.startswith(_FRESH)]
        renamed = {name: f"Thing{index if fresh[1:] else ''}" for index, name in enumerate(fresh, 1)}
        longer = ", ".join([*terms, *(renamed.get(name, name) for name in names)])
        shorter = ", ".join(terms)
        if fresh:
            return gettext(
                "To make the tuples different, put {values} in place of _, and write `{longer}` in place of"
                " `{shorter}`.",
                values=listing(renamed.values()),
                longer=longer,
                shorter=shorter,
            )
        return gettext(
            "To make the tuples different, write `{longer}` in place of `{shorter}`.",
            longer=longer,
            shorter=shorter,
        )


_WITH_TUPLES = (ASTType.BodyAggregate, ASTType.HeadAggregate)
_FRESH = "Anonymous__"


class _Namer(ast.Transformer):
    def __init__(self) -> None:
        self._numbers = count()

    def visit_Variable(self, node: AST) -> AST:
        return node.update(name=f"{_FRESH}{next(self._numbers)}") if node.name == "_" else node


def _element(
    statement: Statement, node: AST, terms: list[AST], condition: list[AST], context: list[AST]
) -> Element:
    namer = _Namer()
    return Element(
        statement,
        node,
        terms,
        [namer(each) if is_positive_atom(each) else each for each in condition],
        context,
    )


def _condition(element: AST) -> list[AST]:
    if element.ast_type == ASTType.HeadAggregateElement:
        return [element.condition.literal, *element.condition.condition]
    return list(element.condition)


def _sums(inventory: Inventory) -> Iterator[list[Element]]:
    objective = []
    for statement in inventory.own:
        node = statement.node
        if statement.nodes(ASTType.Pool):
            continue
        if node.ast_type == ASTType.Minimize:
            objective.append(
                _element(
                    statement, node.weight, [node.weight, node.priority, *node.terms], statement.body, []
                )
            )
        context = [
            each for each in statement.body if each.ast_type == ASTType.Literal and not is_aggregate(each)
        ]
        for aggregate in statement.nodes(*_WITH_TUPLES):
            elements = [
                _element(statement, each.terms[0], list(each.terms), _condition(each), context)
                for each in aggregate.elements
                if each.terms
            ]
            if aggregate.function in (AggregateFunction.Sum, AggregateFunction.SumPlus):
                yield elements
            elif aggregate.function == AggregateFunction.Count and not tests_only_existence(aggregate):
                # Counting distinct values is what #count is for, but a tuple with no variable counts to 1.
                yield [
                    each
                    for each in elements
                    if not variables(*each.terms) and (len(elements) == 1 or each.is_unmarked)
                ]
    yield objective


def _may_coincide(one: Element, other: Element) -> bool:
    if len(one.terms) != len(other.terms):
        return False
    if one.is_bare or other.is_bare:
        return one.is_unmarked and other.is_unmarked
    pairs = zip(one.terms[1:], other.terms[1:], strict=True)
    return all(a == b or ASTType.Variable in (a.ast_type, b.ast_type) for a, b in pairs)


def suspects(inventory: Inventory) -> Iterator[list[Element]]:
    """Groups of elements that are worth grounding to see whether they do merge anything."""
    for elements in _sums(inventory):
        owned = [each for each in elements if each.owners]
        clashing = [each for pair in combinations(owned[:50], 2) if _may_coincide(*pair) for each in pair]
        if chosen := [each for each in owned if each.unnamed or any(each is other for other in clashing)]:
            yield chosen
