"""Finds the formulas that may pass 32 bits, and refuses those that do so with no variables."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from clingo import ast
from clingo.ast import AST

from pyrunner.errors import PuzzleError
from pyrunner.language.grammar import joined, with_full_stop
from pyrunner.solver.syntax.constraints import constraints_of
from pyrunner.solver.syntax.formulas import Formula, formulas_in, steps_of
from pyrunner.solver.syntax.magnitudes import CAUSE, Excess, Suspect, allowance_of, mend, value_of
from pyrunner.solver.syntax.rulebook import definitions_of
from pyrunner.solver.syntax.spans import ParsedFile
from pyrunner.solver.syntax.trees import parsed


@lru_cache(maxsize=32)
def suspects_in(
    files: tuple[ParsedFile, ...], options: tuple[tuple[str, str], ...], without: tuple[str, ...]
) -> tuple[list[Suspect], list[str], Sequence[AST]]:
    """With the patterns of the atoms that their numbers come from, and a gate for each."""
    constants = _constants(files, dict(options))
    suspects = []
    for file, formulas in _in_force(files, without):
        for formula in formulas:
            if isinstance(excess := value_of(formula.steps, constants), Excess):
                raise excess.error(file)
        allowed = [(each, allowance_of(each, constants)) for each in formulas]
        suspects += [Suspect(file, *each, allowed) for each in allowed]
    most: dict[str, int] = {}
    for patterns, bound in (each.allowance for each in suspects if each.allowance.most >= 0):
        most.update({each: min(bound, most.get(each, bound)) for each in sorted(patterns)})
    # In clingo's order, the numbers stand between #inf and (). Two numbers as bounds would make a range.
    gates = "".join(
        f"#external wanted({index}) : {pattern}, {test}."
        for index, (pattern, bound) in enumerate(most.items())
        for test in (f"N > {bound}, N < ()", f"N < -{bound}, N > #inf")
    )
    return suspects, list(most), parsed(gates)


def _in_force(
    files: Sequence[ParsedFile], without: Sequence[str]
) -> Iterator[tuple[ParsedFile, list[Formula]]]:
    for file in files:
        for index, formulas in formulas_in(file).items():
            rule = constraints_of(file).by_position.get(index)
            if not rule or rule.remainder or {rule.name, rule.place}.isdisjoint(without):
                yield file, formulas


def _constants(files: Sequence[ParsedFile], options: dict[str, str]) -> dict[str, int]:
    """Those that are numbers. One may be defined by another."""
    stated = sorted(
        ((each, file) for file in files for each in definitions_of(file)),
        key=lambda each: not each[0].is_default,
    )
    terms: dict[str, tuple[AST, ParsedFile | None]] = {each.name: (each.value, file) for each, file in stated}
    terms |= {name: (parsed(f"#const {name} = {value}.")[0].value, None) for name, value in options.items()}
    values: dict[str, int] = {}
    known = -1
    while known < (known := len(values)):
        for name, (term, file) in terms.items():
            for inner in _operands_first(term):
                if isinstance(value := value_of(steps_of(inner), values), Excess):
                    raise (
                        value.error(file)
                        if file
                        else PuzzleError(
                            joined(with_full_stop(f"-c {name}={options[name]}: {value}"), CAUSE(), mend())
                        )
                    )
            if isinstance(value, int):
                values[name] = value
    return values


def _operands_first(term: AST) -> list[AST]:
    """The term, after the arguments of any function in it."""
    found = [term]
    for each in found:
        found += each.arguments if each.ast_type == ast.ASTType.Function else ()
    return found[::-1]
