"""Terms with variables, worked out and matched as the grounder does it. A value is its printed text."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

import clingo

from pyrunner.rules.terms import MAX_INTEGER, Term

Binding = Mapping[str, str]
ANY = "_"
"""In an atom, an argument that may be anything."""


@dataclass(frozen=True, slots=True)
class Variable:
    name: str


@dataclass(frozen=True, slots=True)
class Compound:
    name: str
    arguments: tuple["Pattern", ...]


@dataclass(frozen=True, slots=True)
class Operation:
    sign: str
    operands: tuple["Pattern", ...]


Pattern = str | Variable | Compound | Operation


def _quotient(left: int, right: int) -> int | None:
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1) if right else None


def _remainder(left: int, right: int) -> int | None:
    return None if (quotient := _quotient(left, right)) is None else left - right * quotient


def _power(base: int, exponent: int) -> int | None:
    if exponent < 0:
        return 0 if base else None
    return None if exponent > 32 and abs(base) > 1 else int(base**exponent)


_ARITHMETIC: dict[str, Callable[..., int | None]] = {
    "Plus": operator.add,
    "Minus": operator.sub,
    "Multiplication": operator.mul,
    "Division": _quotient,
    "Modulo": _remainder,
    "Power": _power,
    "And": operator.and_,
    "Or": operator.or_,
    "XOr": operator.xor,
    "Opposite": operator.neg,
    "Negation": operator.invert,
    "Absolute": abs,
    "Script": lambda *_: None,
}
_COMPARE = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@lru_cache(maxsize=1 << 16)
def taken_apart(value: str) -> tuple[str | None, tuple[str, ...]]:
    """Its name and arguments. A number or a string has no name."""
    term = Term(value)
    is_named = term.number is None and value[0] not in '"#'
    return (term.name, tuple(map(str, term.arguments))) if is_named else (None, ())


def put_together(name: str, arguments: list[str]) -> str:
    if name.lstrip("-"):
        return f"{name}({','.join(arguments)})" if arguments else name
    return f"{name}({','.join(arguments)}{',' if len(arguments) == 1 else ''})"


def number_in(value: str | None) -> int | None:
    return int(value) if value and value.removeprefix("-").isdigit() else None


@lru_cache(maxsize=1 << 16)
def in_clingo(value: str) -> clingo.Symbol:
    """Values are ordered as these are."""
    return clingo.parse_term(value) if (number := number_in(value)) is None else clingo.Number(number)


def compares(left: str, sign: str, right: str) -> bool:
    if sign in ("=", "!="):
        return bool(_COMPARE[sign](left, right))
    numbers = number_in(left), number_in(right)
    return bool(_COMPARE[sign](*((in_clingo(left), in_clingo(right)) if None in numbers else numbers)))


@lru_cache(maxsize=4096)
def names_in(pattern: Pattern) -> frozenset[str]:
    match pattern:
        case Variable(name):
            return frozenset([name])
        case Compound(_, inner) | Operation(_, inner):
            return frozenset().union(*map(names_in, inner))
    return frozenset()


def value_of(pattern: Pattern, binding: Binding) -> str | None:
    """None if its arithmetic is undefined, or if a variable has no value."""
    if isinstance(pattern, str):
        return pattern
    if isinstance(pattern, Variable):
        return binding.get(pattern.name)
    inner = pattern.arguments if isinstance(pattern, Compound) else pattern.operands
    values = [value for each in inner if (value := value_of(each, binding)) is not None]
    if len(values) < len(inner):
        return None
    if isinstance(pattern, Compound):
        return put_together(pattern.name, values)
    if pattern.sign == "Opposite" and taken_apart(values[0])[0] is not None:
        return values[0][1:] if values[0][0] == "-" else f"-{values[0]}"
    numbers = list(map(number_in, values))
    result = None if None in numbers else _ARITHMETIC[pattern.sign](*numbers)
    return None if result is None or not -MAX_INTEGER - 1 <= result <= MAX_INTEGER else str(result)


@lru_cache(maxsize=4096)
def bound_by(pattern: Pattern) -> frozenset[str]:
    """The variables that get their values when it is matched."""
    match pattern:
        case Compound(_, arguments):
            return frozenset().union(*map(bound_by, arguments))
        case Operation(sign, operands):
            unknown = [each for each in operands if names_in(each)]
            is_linear = sign in ("Plus", "Minus", "Opposite") or (
                sign == "Multiplication" and "0" not in operands
            )
            return bound_by(unknown[0]) if is_linear and len(unknown) == 1 else frozenset()
    return names_in(pattern)


def matched(pattern: Pattern, value: str, binding: Binding) -> Binding | None:
    """Arithmetic that cannot be undone passes for now. Match again once its variables have values."""
    extended = dict(binding)
    return extended if _match(pattern, value, extended) else None


def _match(pattern: Pattern, value: str | None, binding: dict[str, str]) -> bool:
    if value is None or value == ANY:
        return value == ANY
    if isinstance(pattern, str):
        return pattern == value
    if isinstance(pattern, Variable):
        return binding.setdefault(pattern.name, value) == value
    if isinstance(pattern, Compound):
        name, values = taken_apart(value)
        is_alike = name == pattern.name and len(values) == len(pattern.arguments)
        return is_alike and all(
            _match(*pair, binding) for pair in zip(pattern.arguments, values, strict=True)
        )
    if names_in(pattern) <= binding.keys():
        return value_of(pattern, binding) == value
    return _match(*_undone(pattern, value), binding) if bound_by(pattern) else True


def _undone(pattern: Operation, value: str) -> tuple[Pattern, str | None]:
    """Its unknown operand, and the value that this must have."""
    if pattern.sign == "Opposite":
        return pattern.operands[0], value_of(Operation("Opposite", (value,)), {})
    left, right = pattern.operands
    unknown, known = (left, right) if names_in(left) else (right, left)
    if pattern.sign == "Minus":
        undoing = Operation("Plus", (value, known)) if unknown is left else Operation("Minus", (known, value))
    elif pattern.sign == "Plus":
        undoing = Operation("Minus", (value, known))
    elif value_of(Operation("Modulo", (value, known)), {}) == "0":
        undoing = Operation("Division", (value, known))
    else:
        return unknown, None
    return unknown, value_of(undoing, {})
