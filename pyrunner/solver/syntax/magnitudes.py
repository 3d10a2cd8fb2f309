"""How large a formula's results can be, as far as the text tells. This spares most formulas a closer look."""

import operator
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from clingo.ast import AST, ASTType, ComparisonOperator, Sign

from pyrunner.errors import RulesError
from pyrunner.language.characters import shortened
from pyrunner.language.messages import Message, gettext, numeral
from pyrunner.rules.terms import MAX_INTEGER
from pyrunner.solver.syntax.formulas import MIN_INTEGER, Formula, Step, steps_of
from pyrunner.solver.syntax.spans import ParsedFile
from pyrunner.solver.syntax.trees import is_positive_atom, predicates, variables

Constants = Mapping[str, int]

CAUSE = Message("clingo's integers have 32 bits, so it would silently use another number.")

_TOO_LARGE = 2**64
# To pass 32 bits with such weights, a sum would need over 20 million of them.
_LIGHT_WEIGHT = 100


def _quotient(left: int, right: int) -> int:
    return abs(left) // abs(right) * (-1 if (left < 0) != (right < 0) else 1)


def _power(base: int, exponent: int) -> int:
    if exponent < 0 or abs(base) < 2:
        return 0 if exponent < 0 else int(base ** min(exponent, 2 + exponent % 2))
    return int(base**exponent) if exponent <= 64 else _TOO_LARGE


_EXACT: dict[str, Callable[..., int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _quotient,
    "\\": lambda left, right: left - right * _quotient(left, right),
    "**": _power,
    "&": operator.and_,
    "?": operator.or_,
    "^": operator.xor,
    "minus": operator.neg,
    "abs": abs,
    "~": operator.invert,
}
_AT_MOST: dict[str, Callable[..., int]] = {
    **dict.fromkeys("+-", operator.add),
    **dict.fromkeys("&?^", lambda left, right: 2 * max(left, right, 1)),
    "*": operator.mul,
    "/": lambda left, _: left,
    "\\": min,
    "**": lambda base, exponent: max(1, _power(base, exponent)),
    "..": max,
    "minus": abs,
    "abs": abs,
    "~": lambda value: value + 1,
}


class Excess(NamedTuple):
    """An operation whose result does not fit in 32 bits."""

    step: Step
    operands: Sequence[int]

    def __str__(self) -> str:
        first, *second = (f"({each})" if each < 0 else str(each) for each in self.operands)
        forms = {"minus": f"-{first}", "abs": f"|{self.operands[0]}|"}
        asked = forms.get(self.step.sign) or f"{first} {self.step.sign} {second[0]}"
        result = _EXACT[self.step.sign](*self.operands)
        return (
            gettext("{asked} is {result}", asked=asked, result=numeral(result))
            if abs(result) < _TOO_LARGE
            else gettext("{asked} has over 19 digits", asked=asked)
        )

    def error(self, file: ParsedFile, where: str = "") -> RulesError:
        span = file.span(self.step.node)
        cause = gettext(
            "{text} is too large{where}: {calculation}. {cause}",
            text=shortened(span.text),
            where=where,
            calculation=self,
            cause=CAUSE(),
        )
        return file.source.error(span.start, span.end, cause, mend())


def mend() -> str:
    return gettext(
        "Keep every result within {most}. Use a larger unit, or work on a part at a time.",
        most=numeral(MAX_INTEGER),
    )


def value_of(steps: Sequence[Step], constants: Constants) -> int | Excess | None:
    """None if it is not one number. A part that is may still be too large."""
    stack: list[int | None] = []
    for step in steps:
        operands = [stack.pop() for _ in range(step.arity)]
        numbers = [each for each in operands if each is not None]
        if not step.arity:
            stack.append(step.value if isinstance(step.value, int) else constants.get(step.value))
        elif len(numbers) < step.arity or step.sign == ".." or (step.sign in "/\\" and not numbers[1]):
            stack.append(None)
        elif MIN_INTEGER <= (result := _EXACT[step.sign](*numbers)) <= MAX_INTEGER:
            stack.append(result)
        else:
            return Excess(step, numbers)
    return stack[0]


def _at_most(steps: Sequence[Step], sizes: Mapping[str, int]) -> int:
    """How far from 0 the result can be. It is too large if any step may be."""
    stack: list[int] = []
    for step in steps:
        if step.arity:
            stack.append(_AT_MOST[step.sign](*(stack.pop() for _ in range(step.arity))))
        elif isinstance(step.value, int):
            stack.append(abs(step.value))
        else:
            stack.append(abs(sizes.get(step.value, _TOO_LARGE if step.sign == "variable" else 0)))
        if stack[-1] > MAX_INTEGER:
            return _TOO_LARGE
    return stack[0]


class Allowance(NamedTuple):
    """A formula is safe if no atom that matches one of the patterns has N further than `most` from 0."""

    patterns: frozenset[str]
    most: int
    """-1 if no such bound is known."""


class Suspect(NamedTuple):
    file: ParsedFile
    formula: Formula
    allowance: Allowance
    siblings: Sequence[tuple[Formula, Allowance]]
    """All the formulas of its statement."""


class _Origin(NamedTuple):
    """Where a variable gets its values: from a term, which may hold the N of an atom's pattern."""

    steps: Sequence[Step]
    pattern: str = ""


def allowance_of(formula: Formula, constants: Constants) -> Allowance:
    origins = _origins(formula.conditions)
    needed = set(formula.variables)
    for name, origin in reversed(origins.items()):
        if name in needed:
            needed.update(str(each.value) for each in origin.steps if each.sign == "variable")
    origins = {name: origin for name, origin in origins.items() if name in needed}

    def is_unsafe(most: int) -> bool:
        sizes = dict(constants)
        for name, origin in origins.items():
            sizes[name] = _at_most(origin.steps, sizes | {name: most} if origin.pattern else sizes)
        return _at_most(formula.steps, sizes) > (_LIGHT_WEIGHT if formula.total else MAX_INTEGER)

    patterns = frozenset(each.pattern for each in origins.values() if each.pattern)
    return Allowance(patterns, bisect_left(range(MAX_INTEGER), True, key=is_unsafe) - 1)


def _origins(conditions: Sequence[AST]) -> dict[str, _Origin]:
    """Each comes after those that it needs."""
    matched = [
        (term, f"{name}({pattern})")
        for literal in filter(is_positive_atom, conditions)
        for (name, _), holder in predicates(literal.atom.symbol)
        for term, pattern in _places(holder.arguments, "X")
    ]
    origins: dict[str, _Origin] = {}
    for term, pattern in sorted(matched, key=lambda each: each[0].ast_type != ASTType.Variable):
        steps = steps_of(term)
        names = [str(each.value) for each in steps if each.sign == "variable"]
        # clingo solves such a term for its variable.
        if len(names) == 1 and all(each.sign in ("+", "-", "minus") for each in steps if each.arity):
            origins.setdefault(names[0], _Origin(steps, pattern))
    equations = [pair for literal in conditions for pair in _equations(literal)]
    for _ in equations:
        for name, term in equations:
            if name not in origins and origins.keys() >= set(variables(term)):
                origins[name] = _Origin(steps_of(term))
    return origins


def _places(arguments: Sequence[AST], prefix: str) -> Iterator[tuple[AST, str]]:
    """Each term in these arguments, with the arguments written with N in its place."""
    others = [f"{prefix}_{index}" for index in range(len(arguments))]
    for index, term in enumerate(arguments):
        inside = [(term, "N")]
        if term.ast_type == ASTType.Function:
            is_shallow = len(prefix) < 20 and not term.external
            comma = "" if term.name else ","
            parts = _places(term.arguments, others[index]) if is_shallow else ()
            inside = [(each, f"{term.name}({pattern}{comma})") for each, pattern in parts]
        for each, pattern in inside:
            yield each, ",".join([*others[:index], pattern, *others[index + 1 :]])


def _equations(literal: AST) -> Iterator[tuple[str, AST]]:
    if literal.ast_type != ASTType.Literal or literal.sign != Sign.NoSign:
        return
    if (atom := literal.atom).ast_type == ASTType.Comparison and atom.guards[
        0
    ].comparison == ComparisonOperator.Equal:
        pairs = [(atom.term, atom.guards[0].term), (atom.guards[0].term, atom.term)]
        for one, other in pairs:
            if one.ast_type == ASTType.Variable:
                yield one.name, other
            elif one.ast_type == other.ast_type == ASTType.Function:
                pairs += zip(one.arguments, other.arguments, strict=False)
