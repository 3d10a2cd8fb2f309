"""The task that says how large each rule is once it is ground.

The grounder does not say which rule it is working on, so the rules are grounded one at a time, each after
those that it reads. Rules that read each other's results can only be grounded together.
"""

import re
from collections.abc import Iterator, Sequence

import clingo
import networkx
from clingo import ast
from clingo.ast import AST, ASTType

from pyrunner.language.characters import shortened
from pyrunner.language.messages import gettext
from pyrunner.rules.findings import WHOLE, GroundSize
from pyrunner.rules.program import Program
from pyrunner.runner.job import Report, job
from pyrunner.solver.ground.solver import OWN_PREFIX, Solver
from pyrunner.solver.syntax.bulk import facts_in
from pyrunner.solver.syntax.constraints import Constraint
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.syntax.statements import Statement
from pyrunner.solver.syntax.trees import NOWHERE

_REPORT_EVERY = 20_000
_GROUNDED = (ASTType.Rule, ASTType.Minimize, ASTType.External, ASTType.Edge)


class _Tally(clingo.Observer):
    def __init__(self, report: Report[GroundSize]) -> None:
        self._report = report
        self._size: GroundSize | None = GroundSize("", 0, "")
        self.count = 0

    def begin(self, size: GroundSize, repeats: int) -> None:
        self._size, self.count = size, -repeats
        self._report(size)

    def finish(self, solver: Solver) -> None:
        if size := self._size:
            atoms = len(solver.control.symbolic_atoms)
            self._report(size._replace(rules=max(0, self.count), atoms=atoms, is_complete=True))
        self._size = None

    def _meet(self) -> None:
        self.count += 1
        if self._size and self.count % _REPORT_EVERY == 0:
            self._report(self._size._replace(rules=self.count))
            job.check_time()

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self._meet()

    def weight_rule(
        self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]
    ) -> None:
        self._meet()


def sizes(report: Report[GroundSize], program: Program) -> None:
    """A later report for the same group replaces an earlier one. Group -1 is the plain facts."""
    job.phase("reading the rules")
    rulebook = Rulebook(program)
    job.phase("grounding")
    _one_by_one(rulebook, _Tally(report))
    # Grounded apart, rules share fewer of clingo's own helpers. So the totals are from one grounding.
    whole, tally = Solver(rulebook.constant_options()), _Tally(lambda _: None)
    whole.control.register_observer(tally)
    whole.ground(rulebook, rulebook.bare_statements())
    report(GroundSize("", 0, "", WHOLE, tally.count, len(whole.control.symbolic_atoms), is_complete=True))


def _one_by_one(rulebook: Rulebook, tally: _Tally) -> None:
    solver = Solver(rulebook.constant_options())
    solver.control.register_observer(tally)
    first, rules = _sorted_out(rulebook)
    solver.ground(rulebook, [ast.Program(NOWHERE, "base", []), *first])
    tally.finish(solver)
    for index, group in enumerate(_in_order(rules)):
        # Each round repeats the helpers that an earlier `_` needed. An empty round shows how many.
        tally.count = 0
        solver.control.ground([(OWN_PREFIX, [])])
        span = group[0].file.span(group[0].node)
        text = shortened(span.text, 70)
        if len(group) > 1:
            text = gettext("{rule} (with {count} more, in a recursion)", rule=text, count=len(group) - 1)
        tally.begin(GroundSize(span.file.source.name, span.line, text, index), repeats=tally.count)
        with ast.ProgramBuilder(solver.control) as builder:
            for node in (ast.Program(NOWHERE, f"{OWN_PREFIX}{index}", []), *(each.node for each in group)):
                builder.add(node)
        try:
            solver.control.ground([(f"{OWN_PREFIX}{index}", [])])
        except RuntimeError:
            return  # The whole grounding meets the same error, and explains it.
        tally.finish(solver)


def _sorted_out(rulebook: Rulebook) -> tuple[list[AST], list[Statement]]:
    """Plain facts and directives, which can all go first, and the rest."""
    first, rules, is_base = [], [], True
    for entry in rulebook.statements():
        node = entry.statement if isinstance(entry, Constraint) else entry
        if node.ast_type == ASTType.Program:
            is_base = node.name == "base" and not node.parameters
        elif node.ast_type in (ASTType.Definition, ASTType.TheoryDefinition) or facts_in(node):
            first.append(node)
        elif is_base and node.ast_type in _GROUNDED:
            if re.search(r"[:;{]|\.\.", str(node)):
                file = next(
                    each for each in reversed(rulebook.files) if each.first_line <= node.location.begin.line
                )
                rules.append(Statement(file, node))
            else:
                first.append(node)
    return first, rules


def _in_order(rules: list[Statement]) -> Iterator[list[Statement]]:
    graph: networkx.DiGraph[object] = networkx.DiGraph()
    for index, rule in enumerate(rules):
        graph.add_node(index)
        graph.add_edges_from((use.signature, index) for use in rule.reads)
        graph.add_edges_from((index, use.signature) for use in rule.derives)
    parts = networkx.condensation(graph)
    for part in networkx.topological_sort(parts):
        if members := sorted(each for each in parts.nodes[part]["members"] if isinstance(each, int)):
            yield [rules[each] for each in members]
