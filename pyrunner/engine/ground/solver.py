"""A ground program, ready to be asked questions."""

from collections.abc import Callable, Iterable, Sequence

import clingo
from clingo import ast
from clingo.ast import AST

from pyrunner.base.errors import RulesError
from pyrunner.engine.job import OutOfTime, job
from pyrunner.engine.syntax.constraints import Constraint
from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.program.program import Atoms, Signature
from pyrunner.program.terms import MAX_INTEGER

# The start of the name of every predicate that the engine adds.
OWN_PREFIX = "__pyrunner_"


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


class Solver:
    """A clingo control whose searches end at the job's deadline."""

    def __init__(self, options: Sequence[str] = ()) -> None:
        self.messages: list[tuple[clingo.MessageCode, str]] = []
        self.control = clingo.Control(options, logger=self._logger(self.messages), message_limit=10_000)
        self.control.enable_cleanup = False  # It serves a further grounding, and there never is one.
        self._settings: dict[str, object] = {}

    @staticmethod
    def _logger(messages: list[tuple[clingo.MessageCode, str]]) -> clingo.Logger:
        # A bound method would tie the control into a cycle, and keep its memory until a collection.
        return lambda code, message: messages.append((code, message))

    def ground(self, rulebook: Rulebook, statements: Iterable[AST], context: object = None) -> None:
        try:
            with ast.ProgramBuilder(self.control) as builder:
                for statement in statements:
                    builder.add(statement)
            self.control.add(rulebook.program.facts)
            self.control.ground([("base", [])], context)
        except RuntimeError as error:
            from pyrunner.engine.syntax.diagnosis import grounding_error

            messages = [message for _, message in self.messages] or [str(error)]
            raise grounding_error(messages, rulebook.files, rulebook.program.facts) from None

    def configure(self, **settings: object) -> None:
        for key, value in settings.items():
            # Setting one costs half as much as a small search.
            if self._settings.get(key) != value:
                self._settings[key] = value
                setattr(self.control.configuration.solve, key, str(value))

    def solve(
        self,
        assumptions: Sequence[int] = (),
        on_model: Callable[[clingo.Model], bool | None] | None = None,
        on_core: Callable[[Sequence[int]], None] | None = None,
    ) -> clingo.SolveResult:
        job.searching(self.control.interrupt)
        result = self.control.solve(assumptions, on_model=on_model, on_core=on_core)
        if result.interrupted and not result.exhausted:
            if job.is_expired:
                raise OutOfTime
            # The deadline of an earlier job came just after this solver's last search.
            return self.solve(assumptions, on_model, on_core)
        return result

    def models_found(self) -> int:
        return int(self.control.statistics["summary"]["models"]["enumerated"])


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
        self.answer_atoms: dict[str, int] = {}
        """The atoms that tell answers apart, each with the literal that says it is shown."""
        self.other_atoms: dict[str, int] = {}
        self._name_literals(outputs.shown, rulebook.program.shows)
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
                (self.other_atoms if text in others else self.answer_atoms)[text] = literal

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

    def atoms_of(self, model: clingo.Model) -> Atoms:
        holds = model.is_true
        both = (*self.answer_atoms.items(), *self.other_atoms.items())
        return tuple(text for text, literal in both if holds(literal))
