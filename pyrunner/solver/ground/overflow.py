"""Refuses arithmetic that passes 32 bits, where clingo would silently wrap around.

What has no variables is worked out before grounding. For the rest, the grounder is asked afterwards whether
any atom holds a number that is large enough to matter. Only then are the formula's instances tried.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import clingo
from clingo.ast import AST

from pyrunner.solver.ground.solver import Solver
from pyrunner.solver.syntax.rulebook import Rulebook

if TYPE_CHECKING:
    from pyrunner.solver.syntax.magnitudes import Suspect

# The released rules only add and compare, so they need no watch until the data has a number this long.
_LONG_NUMBER = re.compile("[0-9]{5}")


class Watch(NamedTuple):
    suspects: "Sequence[Suspect]"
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
    from pyrunner.solver.ground.overflow_suspects import suspects_in

    return Watch(*suspects_in(tuple(rulebook.files), program.constants, program.without))


def without_a_solver(rulebook: Rulebook, statements: Sequence[AST]) -> Solver:
    """The solver refuses a heavy #sum without saying where it is. The grounder alone goes on."""
    grounder = Solver(rulebook.constant_options())
    grounder.control.register_observer(clingo.Observer(), replace=True)
    grounder.ground(rulebook, statements)
    return grounder
