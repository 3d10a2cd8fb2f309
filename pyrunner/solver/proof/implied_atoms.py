"""Fills in what a typed answer may leave out: the givens, and what follows from the rest. Never a choice."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

import clingo
from clingo.ast import AST, ASTType

from pyrunner.rules.program import Signature
from pyrunner.rules.terms import Term
from pyrunner.solver.ground.instances import Breakable
from pyrunner.solver.ground.recording import GroundRule, Recording
from pyrunner.solver.ground.solver import Solver, term_of
from pyrunner.solver.syntax.dependencies import Dependencies
from pyrunner.solver.syntax.statements import Statement


class Filler:
    def __init__(self, grounded: Breakable) -> None:
        self._grounded = grounded
        self._shown = grounded.answer_atoms
        self._chosen = {atom.signature for atom, each in self._shown.items() if each in grounded.choices}

    @property
    def shows_a_guess(self) -> bool:
        return any(self._is_guessed(atom.signature) for atom in self._shown)

    def is_given(self, atom: Term) -> bool:
        """Whether it is a fact that was written so, or one that stands among choices."""
        is_fact = self._shown[atom] == self._grounded.true
        return is_fact and (self._is_guessed(atom.signature) or atom in self._written)

    def following(self, settled: Mapping[Term, bool]) -> set[Term]:
        """The other shown atoms that the definitions make true, once these are settled."""
        unsettled = {atom: literal for atom, literal in self._shown.items() if atom not in settled}
        if not unsettled:
            return set()
        values = {self._shown[atom]: holds for atom, holds in settled.items()}
        rules = list(self._definitions({*unsettled.values()}.difference(values)))
        found = _always_true(list(_cut_off(rules, values)), (), unsettled)
        # A hidden choice cannot be typed, so it is worked back from what was.
        assumptions = [literal if holds else -literal for literal, holds in values.items()]
        implied = _always_true(rules, assumptions, unsettled) - found
        return found | {atom for atom in implied if not self._is_guessed(atom.signature)}

    def _definitions(self, unchosen: Collection[int]) -> Iterator[GroundRule]:
        """The ground rules, with no constraint and with no way to choose these atoms."""
        barred = {*unchosen, *self._grounded.switches}
        for rule in self._grounded.recording.all_rules():
            head = tuple(atom for atom in rule.head if not (rule.is_choice and atom in barred))
            if head:
                yield rule._replace(head=head)

    def _is_guessed(self, signature: Signature) -> bool:
        return signature in self._chosen or signature in self._denying_each_other

    @cached_property
    def _denying_each_other(self) -> set[Signature]:
        """The predicates on a cycle through `not`, which is another way to write a choice."""
        if not self._grounded.rulebook.has_edits:
            return set()
        steps = {
            signature: {(use.signature, not use.is_positive) for rule in rules for use in rule.reads}
            for signature, rules in Dependencies(self._grounded.rulebook).defining.items()
        }
        found = set()
        for start, first in steps.items():
            reached, waiting = set(first), list(first)
            while waiting:
                signature, has_denied = waiting.pop()
                fresh = {(each, has_denied or denies) for each, denies in steps.get(signature, ())} - reached
                reached |= fresh
                waiting += fresh
            if (start, True) in reached:
                found.add(start)
        return found

    @cached_property
    def _written(self) -> set[Term]:
        """The facts as they are written, and as a rule copies them from a grid's clues."""
        rulebook = self._grounded.rulebook
        in_cells = rulebook.program.schema.in_cells

        def is_kept(statement: Statement) -> bool:
            node: AST = statement.node
            if node.ast_type != ASTType.Rule:
                return node.ast_type in (ASTType.Program, ASTType.Definition, ASTType.Comment)
            reads = [(use.signature, use.is_positive) for use in statement.reads]
            return statement.is_fact or (
                node.head.ast_type == ASTType.Literal and reads == [(in_cells, True)]
            )

        solver = Solver(rulebook.constant_options())
        solver.ground(
            rulebook,
            (node for file in rulebook.files for node in file.statements if is_kept(Statement(file, node))),
        )
        return {term_of(each.symbol) for each in solver.control.symbolic_atoms}


def _cut_off(rules: Iterable[GroundRule], values: Mapping[int, bool]) -> Iterator[GroundRule]:
    """The rules, with these atoms as plain input. So nothing is worked back from them."""
    yield from (GroundRule(False, (atom,), ()) for atom, holds in values.items() if holds)
    for rule in rules:
        is_met = not rule.is_choice and any(map(values.get, rule.head))
        if not is_met and (head := tuple(atom for atom in rule.head if atom not in values)):
            yield rule._replace(head=head)


def _always_true(rules: list[GroundRule], assumptions: Sequence[int], atoms: Mapping[Term, int]) -> set[Term]:
    """Those that hold in every answer set of the rules. None do, if there is no answer set."""
    recording, solver = Recording(), Solver(["--models=0", "--enum-mode=record"])
    recording.rules = rules
    with solver.control.backend() as backend:
        recording.load(backend, [*atoms.values(), *map(abs, assumptions)])
    left = dict(atoms)

    def narrow(model: clingo.Model) -> None:
        for atom in [atom for atom, literal in left.items() if not model.is_true(literal)]:
            del left[atom]
        model.context.add_clause([-literal for literal in left.values()])

    return set(left) if solver.solve(assumptions, narrow).satisfiable else set()
