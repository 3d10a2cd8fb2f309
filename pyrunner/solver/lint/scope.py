"""Variables in braces that do not range over what their author meant."""

from collections import Counter
from collections.abc import Iterator

from clingo import SymbolType
from clingo.ast import AST, AggregateFunction, ASTType

from pyrunner.language.grammar import listing
from pyrunner.language.messages import gettext
from pyrunner.solver.lint.inventory import Inventory
from pyrunner.solver.syntax.spans import Note
from pyrunner.solver.syntax.statements import Statement
from pyrunner.solver.syntax.trees import (
    global_variables,
    guards,
    is_aggregate,
    is_positive_atom,
    tests_only_existence,
    truth_at,
    variables,
    walk,
)


def check(inventory: Inventory) -> Iterator[Note]:
    for statement in (each for each in inventory.own if each.node.ast_type == ASTType.Rule):
        head = statement.node.head
        fixed = set(global_variables([*statement.body, head]))
        in_body = [each.atom for each in statement.body if is_aggregate(each)]
        notes = [
            *(_nothing_chosen(statement, head, fixed) if head.ast_type == ASTType.Aggregate else ()),
            *(note for each in in_body for note in _nothing_counted(statement, each, fixed)),
            *_not_shared(statement, in_body, fixed),
        ]
        yield from notes[:1]


def _is_single(aggregate: AST, parts: list[AST], fixed: set[str]) -> bool:
    """Whether it has variables, but just one member once the rest of the rule has fixed them."""
    spreads = any(
        each.ast_type in (ASTType.Pool, ASTType.Interval) or str(each) == "_" for each in walk(*parts)
    )
    return len(aggregate.elements) == 1 and not spreads and set() < set(variables(*parts)) <= fixed


def _repeated(statement: Statement, element: AST) -> list[AST]:
    return [
        each
        for each in element.condition
        if is_positive_atom(each) and variables(each) and each in statement.body
    ]


def _mend(statement: Statement, element: AST, names: list[str]) -> str:
    if repeated := _repeated(statement, element):
        return gettext(
            "Keep {text} inside the braces, and take it out of the body.",
            text=statement.file.span(repeated[-1]).text,
        )
    givers = [each for each in statement.body if is_positive_atom(each) and names[-1] in variables(each)]
    if not givers:
        return gettext(
            "To let a variable range over its values, move its condition into the braces, after a colon."
        )
    example = statement.file.span(givers[-1]).text
    return gettext(
        "To let a variable range over its values, move its condition, such as {example}, into the braces,"
        " after a colon.",
        example=example,
    )


def _nothing_chosen(statement: Statement, head: AST, fixed: set[str]) -> Iterator[Note]:
    if not (guards(head) and _is_single(head, [each.literal for each in head.elements], fixed)):
        return
    if any(variables(each) for each in guards(head)):
        return
    (element,) = head.elements
    # `{ a } 1` and `0 { a } 1` are only long ways to write `{ a }`.
    is_plain_choice = [truth_at(head, count) for count in (0, 1, 2)] == [True, True, False]
    if not is_plain_choice or _repeated(statement, element):
        names = variables(element.literal)
        cause = (
            gettext(
                "the rest of the rule sets {names} before the braces are read, so they hold just one atom"
                " each time, and the bounds count nothing.",
                names=listing(names),
            )
            if truth_at(head, 0) is not False
            else gettext(
                "the rest of the rule sets {names} before the braces are read, so they hold just one atom"
                " each time, and nothing is chosen.",
                names=listing(names),
            )
        )
        yield statement.note(element.literal, cause, _mend(statement, element, names))


def _nothing_counted(statement: Statement, aggregate: AST, fixed: set[str]) -> Iterator[Note]:
    is_set = aggregate.ast_type == ASTType.Aggregate
    if not (is_set or aggregate.function == AggregateFunction.Count):
        return
    parts = [part for each in aggregate.elements for part in ([each.literal] if is_set else each.terms)]
    if not _is_single(aggregate, parts, fixed):
        return
    (element,) = aggregate.elements
    # `N = { p(X) }` is a known way to get 1 or 0.
    is_indicator = is_set and any(variables(each) for each in guards(aggregate))
    if not (tests_only_existence(aggregate) or is_indicator) or _repeated(statement, element):
        names = variables(*parts)
        cause = gettext(
            "the rest of the rule sets {names} before the braces are read, so this counts to 1 at most.",
            names=listing(names),
        )
        yield statement.note(parts[0], cause, _mend(statement, element, names))


def _not_shared(statement: Statement, in_body: list[AST], fixed: set[str]) -> Iterator[Note]:
    """A variable that stands once in each of two places, and so does nothing in either."""
    groups = [[_idle(each, fixed) for each in in_body]]
    for aggregate in (statement.node.head, *in_body):
        if aggregate.ast_type == ASTType.Aggregate and not fixed and _bounds_one_of_each(aggregate):
            groups.append([_idle(each.literal, fixed) for each in aggregate.elements])
    for group in groups:
        places = Counter(name for each in group for name in each)
        if name := next((name for name, count in places.items() if count > 1), None):
            cause = gettext(
                "this {name} is not the same as the {name} before it: a variable that stands only inside"
                " braces is separate in each element.",
                name=name,
            )
            mend = gettext(
                "To share it, give it its values in the body, outside the braces, as in thing({name})."
                " If the two are meant to be separate, give them different names.",
                name=name,
            )
            yield statement.note([each[name] for each in group if name in each][1], cause, mend)


def _idle(root: AST, fixed: set[str]) -> dict[str, AST]:
    if root.ast_type == ASTType.Aggregate:
        return {}  # What it counts is the atoms, so each of their variables does something.
    nodes = [
        each for each in walk(root) if each.ast_type == ASTType.Variable and not each.name.startswith("_")
    ]
    counts = Counter(each.name for each in nodes)
    return {each.name: each for each in nodes if counts[each.name] == 1 and each.name not in fixed}


def _bounds_one_of_each(aggregate: AST) -> bool:
    """As in `2 { red(X); blue(X) }`: atoms about the same thing, with a bound that fits one such thing."""
    elements = list(aggregate.elements)
    shapes = {(str(each.literal).partition("(")[2], *map(str, each.condition)) for each in elements}
    bounds = [each.term for each in guards(aggregate)]
    is_small = all(
        each.ast_type == ASTType.SymbolicTerm
        and each.symbol.type == SymbolType.Number
        and each.symbol.number <= len(elements)
        for each in bounds
    )
    return (
        len(elements) > 1
        and len(shapes) == 1
        and bool(bounds)
        and is_small
        and not tests_only_existence(aggregate)
    )
