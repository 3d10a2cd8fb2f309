"""A program grounded, with a literal for each atom that its answers are read from."""

from collections.abc import Callable, Iterable, Sequence

import clingo
from clingo.ast import AST

from pyrunner.base.errors import RulesError
from pyrunner.engine.ground.solver import OWN_PREFIX, Solver
from pyrunner.engine.syntax.constraints import Constraint
from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.program.program import Signature
from pyrunner.program.reports import AnswerSet
from pyrunner.program.terms import MAX_INTEGER, Term


class Outputs(clingo.Observer):
    """Hears what the program shows and whether it optimises, as the grounder tells the solver."""

    def __init__(self) -> None:
        self.shown: list[tuple[clingo.Symbol, Sequence[int]]] = []
        self.objective: dict[int, list[tuple[int, int]]] = {}
        """By priority, literals with their weights."""

    def output_atom(self, symbol: clingo.Symbol, atom: int) -> None:
        self.shown.append((symbol, [atom] if atom else []))

    def output_term(self, symbol: clingo.Symbol, condition: Sequence[int]) -> None:
        self.shown.append((symbol, list(condition)))

    def minimize(self, priority: int, literals: Sequence[tuple[int, int]]) -> None:
        self.objective.setdefault(priority, []).extend(literals)


class Grounded(Solver):
    def __init__(
        self,
        rulebook: Rulebook,
        options: Sequence[str] = (),
        *,
        rewrite: Callable[[Constraint], Iterable[AST]] = lambda constraint: [constraint.statement],
        outputs: Outputs | None = None,
    ) -> None:
        super().__init__([*options, *rulebook.constant_options()])
        self.rulebook = rulebook
        outputs = outputs or Outputs()
        self.control.register_observer(outputs)
        entries = rulebook.statements()
        self.ground(
            rulebook,
            (
                part
                for each in entries
                for part in (rewrite(each) if isinstance(each, Constraint) else [each])
            ),
        )
        self.objective = {priority: list(terms) for priority, terms in outputs.objective.items()}
        self.answer_atoms: dict[Term, int] = {}
        """The atoms that tell answers apart, each with the literal that says it is shown."""
        self.other_atoms: dict[Term, int] = {}
        """What else is shown."""
        self._name_literals(outputs.shown, rulebook.program.schema.shows)
        self._hidden_atoms = {
            Term(str(each.symbol)): self.true if each.is_fact else each.literal
            for signature in rulebook.program.schema.also_reads
            for each in self.atoms_of_predicate(signature)
            if each.literal
        }
        self._check_objective()

    def _name_literals(
        self, shown: list[tuple[clingo.Symbol, Sequence[int]]], shows: tuple[Signature, ...] | None
    ) -> None:
        conditions: dict[str, list[Sequence[int]]] = {}
        others = set()
        # Asking clingo about a symbol is slow, and most can be told by their text.
        unary = tuple(f"{name}(" for name, arity in shows or () if arity == 1)
        for symbol, condition in shown:
            conditions.setdefault(text := str(symbol), []).append(condition)
            if shows is None or ("," not in text and text.startswith(unary)):
                continue
            if not any(symbol.match(name.lstrip("-"), arity, name[0] != "-") for name, arity in shows):
                others.add(text)
        with self.control.backend() as backend:
            self.true = backend.add_atom()
            backend.add_rule([self.true])
            for text, ways in conditions.items():
                if text.startswith(OWN_PREFIX):
                    continue
                if not all(ways):
                    literal = self.true
                elif len(ways) == 1 and len(ways[0]) == 1 and ways[0][0] > 0:
                    literal = ways[0][0]
                else:
                    literal = backend.add_atom()
                    for way in ways:
                        backend.add_rule([literal], way)
                (self.other_atoms if text in others else self.answer_atoms)[Term(text)] = literal

    def _check_objective(self) -> None:
        for terms in self.objective.values():
            if max(sum(w for _, w in terms if w > 0), -sum(w for _, w in terms if w < 0)) > MAX_INTEGER:
                raise RulesError(
                    f"the weights to optimise could add up past {MAX_INTEGER:,}, "
                    "where clingo's totals wrap round. Use a larger unit."
                )

    def project(self) -> None:
        """From now on, answer sets that give the same answer are found once."""
        with self.control.backend() as backend:
            backend.add_project([self.true, *self.answer_atoms.values()])
        self.configure(project="project")

    def answer_set(self, model: clingo.Model) -> AnswerSet:
        holds = model.is_true
        shown = (*self.answer_atoms.items(), *self.other_atoms.items())
        return AnswerSet(
            tuple(atom for atom, literal in shown if holds(literal)),
            tuple(atom for atom, literal in self._hidden_atoms.items() if holds(literal)),
        )

    def identity(self, answer_set: AnswerSet) -> frozenset[Term]:
        """What tells this answer from the others."""
        return frozenset(answer_set.shown).intersection(self.answer_atoms)
