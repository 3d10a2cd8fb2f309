"""Many small optimisations with one rule file, each cut off by a count of conflicts."""

import clingo
from clingo import ast

from pyrunner.rules.source import Source
from pyrunner.solver.ground.solver import Solver
from pyrunner.solver.syntax.rulebook import parse


class Subproblems:
    def __init__(self, rules: Source) -> None:
        self._statements = parse((rules,))[0].statements

    def improve(self, facts: str, *, worst: int, ideal: int, conflicts: int, seed: int) -> list[int] | None:
        """The numbers in the cheapest answer found that costs at most `worst`. `ideal` ends the search."""
        solver = Solver([f"--opt-mode=opt,{worst}", f"--solve-limit={conflicts}", f"--seed={seed}"])
        with ast.ProgramBuilder(solver.control) as builder:
            for statement in self._statements:
                builder.add(statement)
        solver.control.add(facts)
        solver.control.ground([("base", [])])
        shown = None

        def keep(model: clingo.Model) -> bool:
            nonlocal shown
            shown = model.symbols(shown=True)
            return sum(model.cost) > ideal

        solver.solve(on_model=keep)
        return None if shown is None else [symbol.arguments[0].number for symbol in shown]
