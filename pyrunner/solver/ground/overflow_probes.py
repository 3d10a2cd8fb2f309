"""Tries each instance of a formula, with rules that match only where an operation passes 32 bits."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from clingo import Symbol, SymbolType, ast
from clingo.ast import AST, ASTType

from pyrunner.language.characters import printable, shortened
from pyrunner.language.grammar import listing
from pyrunner.language.messages import gettext, numeral
from pyrunner.rules.terms import MAX_INTEGER
from pyrunner.solver.ground.solver import Solver, question
from pyrunner.solver.syntax.formulas import Formula, Step
from pyrunner.solver.syntax.magnitudes import CAUSE, Excess, Suspect, mend
from pyrunner.solver.syntax.trees import (
    NOWHERE,
    global_variables,
    is_aggregate,
    number,
    parsed,
    tuple_of,
    usable_conditions,
    variable,
    variables,
)

_L, _R, _K = "_Left'", "_Right'", "_Power'"


def _wraps(left: str, right: str) -> str:
    return f"{left} * {right} / |{right}| != {left} * ({right} / |{right}|)"


# An operation is too large just where one of its tests holds. Most read the wrapped result.
# None is linear, because clingo would solve it for the variable, in 32 bits.
_IS_LEAST = f"{_L} ^ {MAX_INTEGER} = -1"
_TESTS = {
    "+": [f"(({_L} + {_R}) ^ {_L}) & (({_L} + {_R}) ^ {_R}) < 0"],
    "-": [f"(({_L} - {_R}) ^ {_L}) & ({_L} ^ {_R}) < 0"],
    "*": [_wraps(_L, _R), f"{_IS_LEAST}, ~{_R} = 0"],
    "**": [f"{_K} = 1..31, {_K} < {_R} ^ 0, {_wraps(f'({_L} ** {_K})', _L)}"],
    "minus": [_IS_LEAST],
    "abs": [_IS_LEAST],
}

Ask = Callable[[Iterable[AST]], list[Symbol]]


def probe(ask: Ask, suspects: Sequence[Suspect]) -> None:
    for suspect in suspects:
        # An inner operation comes first, since an outer one would be given its wrapped result.
        for step in () if suspect.formula.total else suspect.formula.steps:
            if step.sign in _TESTS:
                _probe_step(ask, suspect, step)
    for suspect in {id(each.formula.total): each for each in suspects if each.formula.total}.values():
        _probe_total(ask, suspect)


def _probe_step(ask: Ask, suspect: Suspect, step: Step) -> None:
    if not (names := variables(step.node)):
        return
    operands = [step.node.left, step.node.right] if step.arity == 2 else [step.node.argument]
    sides, values = list(map(variable, (_L, _R)[: step.arity])), list(map(variable, names))
    conditions = [*_conditions(suspect.formula, _earlier(suspect)), *map(_equal, sides, operands)]
    tests = [parsed(f":- {test}.")[0].body for test in _TESTS[step.sign]]
    # One variable is fixed first, or millions of instances might be listed.
    if firsts := ask(question(values[0], [*conditions, *test]) for test in tests):
        first = _equal(tuple_of(values[:1]), tuple_of([ast.SymbolicTerm(NOWHERE, firsts[0])]))
        wanted = tuple_of([tuple_of(sides), tuple_of(values)])
        numbers, found = ask(question(wanted, [*conditions, first, *test]) for test in tests)[0].arguments
        excess = Excess(step, [each.number for each in numbers.arguments])
        raise excess.error(suspect.file, _where(names, found))


def _equal(one: AST, other: AST) -> AST:
    comparison = ast.Comparison(one, [ast.Guard(ast.ComparisonOperator.Equal, other)])
    return ast.Literal(NOWHERE, ast.Sign.NoSign, comparison)


def _probe_total(ask: Ask, suspect: Suspect) -> None:
    total = suspect.formula.total
    assert total
    weights = [each for each, _ in suspect.siblings if each.total is total]
    shared = set(global_variables(list(suspect.formula.outer)))
    names = [name for name in variables(*total.elements) if name in shared]
    for sign in (1, -1) if total.function == ast.AggregateFunction.Sum else (1,):
        heavy = _Apart(shared)(_is_heavy(weights, sign))
        totals: Counter[Symbol] = Counter()
        for found in ask(
            question(
                tuple_of([tuple_of(list(map(variable, names))), *each.element.terms]),
                [*_conditions(each, tuple(each.conditions)), heavy],
            )
            for each in weights
            if each.element
        ):
            values, weight, *_ = found.arguments
            totals[values] += max(0, sign * weight.number) if weight.type == SymbolType.Number else 0
        for values, size in totals.most_common(1):
            span, where = suspect.file.span(total), _where(names, values)
            cause = gettext(
                "the weights of this #sum add up to {sign}{where}. {cause}",
                sign=numeral(sign * size),
                where=where,
                cause=CAUSE(),
            )
            raise suspect.file.source.error(span.start, span.end, cause, mend())


def _is_heavy(weights: Sequence[Formula], sign: int) -> AST:
    """The grounder compares a sum with its bound in 64 bits."""
    elements = []
    for each in weights:
        assert each.element
        weight = each.term if sign > 0 else ast.UnaryOperation(NOWHERE, ast.UnaryOperator.Minus, each.term)
        own = [literal for literal in each.conditions if not any(literal is other for other in each.outer)]
        elements.append(ast.BodyAggregateElement([weight, *each.element.terms], own))
    bound = ast.Guard(ast.ComparisonOperator.LessEqual, number(MAX_INTEGER))
    total = ast.BodyAggregate(NOWHERE, bound, ast.AggregateFunction.SumPlus, elements, None)
    return ast.Literal(NOWHERE, ast.Sign.NoSign, total)


def _where(names: Sequence[str], values: Symbol) -> str:
    pairs = [
        f"{name} = {printable(shortened(str(each)))}"
        for name, each in zip(names, values.arguments, strict=True)
    ]
    return gettext(" where {values}", values=listing(pairs)) if pairs else ""


def _earlier(suspect: Suspect) -> tuple[AST, ...]:
    """The conditions that are tested before this formula. Two that wrap must not hide each other."""
    order = sorted(suspect.siblings, key=lambda each: (each[0].holder is None, -each[1].most))
    later = [each for each, _ in order][order.index((suspect.formula, suspect.allowance)) :]
    holders = [each.holder for each in later]
    return tuple(each for each in suspect.formula.conditions if not any(each is holder for holder in holders))


@lru_cache(maxsize=256)
def _conditions(formula: Formula, wanted: tuple[AST, ...]) -> list[AST]:
    """Those `wanted`, if they give the formula's variables their values. Otherwise more of its rule's."""
    apart = _Apart(set(global_variables(list(formula.outer))))
    needed = variables(*formula.element.terms) if formula.element else formula.variables
    for chosen in (
        wanted,
        [each for each in formula.conditions if each is not formula.holder],
        formula.conditions,
    ):
        literals = [
            apart(each) if each.ast_type != ASTType.Literal or is_aggregate(each) else each
            for each in chosen
            if each.ast_type != ASTType.Literal or each.atom.ast_type != ASTType.TheoryAtom
        ]
        usable = usable_conditions(literals)[0]
        for conditions in (usable if formula.total else _linked(usable, needed), literals):
            if _is_safe(question(tuple_of(list(map(variable, needed))), conditions)):
                return conditions
    return literals


def _linked(conditions: Sequence[AST], names: Sequence[str]) -> list[AST]:
    """Conditions on other variables alone would only multiply the instances."""
    reached, shared = set(names), [set(global_variables([each])) for each in conditions]
    for _ in conditions:
        reached.update(*(each for each in shared if each & reached))
    return [each for each, own in zip(conditions, shared, strict=True) if own <= reached]


def _is_safe(statement: AST) -> bool:
    try:
        Solver().matches([statement])
    except RuntimeError:
        return False
    return True


class _Apart(ast.Transformer):
    """Renames an aggregate's own variables, which the conditions of another element would otherwise fix."""

    def __init__(self, shared: set[str]) -> None:
        self._shared = {*shared, "_"}

    def visit_Variable(self, node: AST) -> AST:
        return node if node.name in self._shared else node.update(name=f"{node.name} of its own")
