"""A clingo control that keeps to the job's deadline."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

import clingo
from clingo import ast
from clingo.ast import AST

from pyrunner.errors import RulesError
from pyrunner.language.messages import gettext, numeral
from pyrunner.rules.program import Signature
from pyrunner.rules.terms import MAX_INTEGER, Term
from pyrunner.runner.job import OutOfTime, job
from pyrunner.solver.syntax.bulk import facts_in
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.syntax.steps import at_one_step, step_of
from pyrunner.solver.syntax.trees import NOWHERE

# The start of the name of every predicate that the solver adds.
OWN_PREFIX = "__pyrunner_"


# The start of the name that stands in for a classically negated predicate's, where one is needed.
NEGATED_PREFIX = OWN_PREFIX + "minus_"
_STEP = OWN_PREFIX + "step"


def term_of(symbol: clingo.Symbol) -> Term:
    text = str(symbol)
    return Term("-" + text.removeprefix(NEGATED_PREFIX) if text.startswith(NEGATED_PREFIX) else text)


def new_atom(backend: clingo.Backend) -> int:
    """An atom that is false until a rule derives it.

    The solver gives the number of an atom that it has not heard of to a helper of its own.
    """
    atom = backend.add_atom()
    backend.add_external(atom, clingo.TruthValue.False_)
    return atom


def question(wanted: AST, conditions: Sequence[AST]) -> AST:
    """Asks for the values of a term. As an #external, it adds no rule to the program."""
    asked = ast.SymbolicAtom(ast.Function(NOWHERE, "wanted", [wanted], 0))
    return ast.External(NOWHERE, asked, conditions, ast.SymbolicTerm(NOWHERE, clingo.Function("false")))


class TooHeavy(RulesError):
    """The solver's refusal of a #sum, which does not say where that is."""


def too_heavy() -> RulesError:
    return TooHeavy(
        gettext(
            "the weights of a #sum add up to {most} or more, and clingo cannot be trusted with such totals."
            " Use a larger unit.",
            most=numeral(MAX_INTEGER),
        )
    )


@lru_cache(maxsize=256)
def _asked_as(statement: AST, name: str) -> AST:
    """Marking asks the same questions on every test, and rewriting one costs more than its answer."""
    return statement.update(atom=ast.SymbolicAtom(statement.atom.symbol.update(name=name)))


class _Clock(clingo.Propagator):
    """Looks at the time during a search, where no timer can."""

    def init(self, init: clingo.PropagateInit) -> None:
        init.check_mode = clingo.PropagatorCheckMode.Fixpoint

    def check(self, control: clingo.PropagateControl) -> None:
        job.poll()


class Solver:
    def __init__(self, options: Sequence[str] = ()) -> None:
        self.messages: list[tuple[clingo.MessageCode, str]] = []
        self.control = clingo.Control(options, logger=self._logger(self.messages), message_limit=10_000)
        self.control.enable_cleanup = False  # It serves a grounding after a search, and there is none.
        if job.is_overdue:
            self.control.register_propagator(_Clock())
        self._settings: dict[str, object] = {}
        self._asked = 0

    @staticmethod
    def _logger(messages: list[tuple[clingo.MessageCode, str]]) -> clingo.Logger:
        # A bound method would tie the control into a cycle, and keep its memory until a collection.
        return lambda code, message: messages.append((code, message))

    def ground(self, rulebook: Rulebook, statements: Iterable[AST], context: object = None) -> None:
        facts, has_steps = [rulebook.program.facts], rulebook.program.is_incremental
        stepped = []
        try:
            with ast.ProgramBuilder(self.control) as builder:
                for statement in statements:
                    if has_steps and (step := step_of(statement)):
                        stepped.append(at_one_step(statement, step, _STEP))
                    else:
                        builder.add(statement)
                        facts.append(facts_in(statement))
                part = [ast.Program(NOWHERE, _STEP, [ast.Id(NOWHERE, _STEP)])] if stepped else []
                for statement in (*part, *stepped):
                    builder.add(statement)
            self.control.add("\n".join(facts))
            for number in range(rulebook.last_step + 1 if stepped else 1):
                self._ground_step(number, context)
        except RuntimeError as error:
            if "Integer overflow" in str(error):
                raise too_heavy() from None
            from pyrunner.solver.syntax.diagnosis import grounding_error

            messages = [message for _, message in self.messages] or [str(error)]
            raise grounding_error(messages, rulebook.files, rulebook.program.facts) from None

    def _ground_step(self, number: int, context: object) -> None:
        """As in clingo, a step sees only the atoms of the steps so far. Most programs have only step 0."""
        step = (_STEP, [clingo.Number(number)])
        self.control.ground([step] if number else [("base", []), step], context)

    def matches(self, questions: Iterable[AST]) -> list[clingo.Symbol]:
        """What the grounder finds for these `question` statements, in what is ground already."""
        self._asked += 1
        name = f"{OWN_PREFIX}question_{self._asked}"
        with ast.ProgramBuilder(self.control) as builder:
            builder.add(ast.Program(NOWHERE, name, []))
            for each in questions:
                builder.add(_asked_as(each, name))
        self.control.ground([(name, [])])
        return [each.symbol.arguments[0] for each in self.atoms_of_predicate((name, 1))]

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

    def atoms_of_predicate(self, signature: Signature) -> Iterator[clingo.SymbolicAtom]:
        name, arity = signature
        return self.control.symbolic_atoms.by_signature(name.lstrip("-"), arity, not name.startswith("-"))

    def models_found(self) -> int:
        return int(self.control.statistics["summary"]["models"]["enumerated"])
