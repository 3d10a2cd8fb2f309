"""Refuses arithmetic that passes 32 bits, where clingo would silently wrap around.

What has no variables is worked out before grounding. For the rest, the grounder is asked afterwards whether
any atom holds a number that is large enough to matter. Only then are the formula's instances tried.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import clingo
from clingo import ast
from clingo.ast import AST

from pyrunner.errors import PuzzleError
from pyrunner.language.grammar import joined, with_full_stop
from pyrunner.solver.ground.solver import Solver
from pyrunner.solver.syntax.constraints import constraints_of
from pyrunner.solver.syntax.formulas import Formula, formulas_in, steps_of
from pyrunner.solver.syntax.magnitudes import CAUSE, Excess, Suspect, allowance_of, mend, value_of
from pyrunner.solver.syntax.rulebook import Rulebook, definitions_of
from pyrunner.solver.syntax.spans import ParsedFile
from pyrunner.solver.syntax.trees import parsed

# The released rules only add and compare, so they need no watch until the data has a number this long.
_LONG_NUMBER = re.compile("[0-9]{5}")


class Watch(NamedTuple):
    suspects: Sequence[Suspect]
    patterns: Sequence[str]
    gates: Sequence[AST]
    """Each gives the index of a pattern, if one of its numbers is large."""

    def check(self, solver: Solver, renamed: Callable[[AST], AST] = lambda each: each) -> None:
        """The solver has grounded the rules, each of them `renamed`."""

        def ask(questions: Iterable[AST]) -> list[clingo.Symbol]:
            return solver.matches(map(renamed, questions))

        heard = len(solver.messages)
        large = {self.patterns[each.number] for each in ask(self.gates)} if self.gates else set()
        if found := [
            each for each in self.suspects if each.allowance.most < 0 or large & each.allowance.patterns
        ]:
            from pyrunner.solver.ground.overflow_probes import probe

            probe(ask, found)
        del solver.messages[heard:]  # They only repeat what the rules gave.


def watch_over(rulebook: Rulebook) -> Watch:
    """Call it before grounding, since a number that has wrapped may make that endless."""
    program = rulebook.program
    is_small = not _LONG_NUMBER.search(program.facts) and all(
        each.isdecimal() and len(each) < 5 for _, each in program.constants
    )
    if is_small and not rulebook.has_edits:
        return Watch((), (), ())
    return _watch(tuple(rulebook.files), program.constants, program.without)


@lru_cache(maxsize=32)
def _watch(
    files: tuple[ParsedFile, ...], options: tuple[tuple[str, str], ...], without: tuple[str, ...]
) -> Watch:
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
    return Watch(suspects, list(most), parsed(gates))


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


def without_a_solver(rulebook: Rulebook, statements: Sequence[AST]) -> Solver:
    """The solver refuses a heavy #sum without saying where it is. The grounder alone goes on."""
    grounder = Solver(rulebook.constant_options())
    grounder.control.register_observer(clingo.Observer(), replace=True)
    grounder.ground(rulebook, statements)
    return grounder
