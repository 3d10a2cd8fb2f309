"""A program grounded, with a literal for each atom that its answers are read from."""

from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from contextlib import contextmanager
from typing import Any

import clingo
from clingo.ast import AST, ASTType

from pyrunner.errors import RulesError
from pyrunner.language.messages import gettext, numeral
from pyrunner.rules.program import Program, Signature
from pyrunner.rules.reports import AddedFacts, AnswerSet
from pyrunner.rules.terms import MAX_INTEGER, Atoms, Term, in_order
from pyrunner.runner.job import job
from pyrunner.solver.ground.overflow import watch_over, without_a_solver
from pyrunner.solver.ground.solver import OWN_PREFIX, Solver, TooHeavy, term_of, too_heavy
from pyrunner.solver.syntax.rulebook import Rulebook

Shown = list[tuple[clingo.Symbol, Sequence[int]]]

_MANY_ATOMS = 400
# Guesses are remembered when the search jumps back over this many. clingo's own setting is 160.
_LONG_JUMP = 20


class Outputs(clingo.Observer):
    """Hears what the program shows and whether it optimises, as the grounder tells the solver."""

    def __init__(self) -> None:
        self.shown: Shown = []
        self.objective: dict[int, list[tuple[int, int]]] = {}
        """By priority, literals with their weights."""
        self.projected: list[int] = []

    def output_atom(self, symbol: clingo.Symbol, atom: int) -> None:
        self.shown.append((symbol, [atom] if atom else []))

    def output_term(self, symbol: clingo.Symbol, condition: Sequence[int]) -> None:
        self.shown.append((symbol, list(condition)))

    def minimize(self, priority: int, literals: Sequence[tuple[int, int]]) -> None:
        self.objective.setdefault(priority, []).extend(literals)

    def project(self, atoms: Sequence[int]) -> None:
        self.projected += atoms


class _Scales(clingo.Observer):
    """clingo refuses a sum whose weights pass 32 bits, but silently loses answers if they just fit."""

    def weight_rule(
        self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]
    ) -> None:
        if sum(abs(weight) for _, weight in body) >= MAX_INTEGER:
            raise too_heavy()


class Grounded(Solver):
    def __init__(
        self,
        rulebook: Rulebook,
        options: Sequence[str] = (),
        *,
        statements: Iterable[AST] | None = None,
        outputs: Outputs | None = None,
        offered: Atoms = (),
        is_projected: bool = False,
    ) -> None:
        """Each `offered` atom is a fact that an assumption can switch on or off.

        If it `is_projected`, the program's own #project says what tells answers apart.
        """
        super().__init__([*options, *rulebook.constant_options()])
        self.rulebook = rulebook
        outputs = outputs or Outputs()
        self.control.register_observer(outputs)
        if any("#sum" in file.scan.masked for file in rulebook.files) and rulebook.has_edits:
            self.control.register_observer(_Scales())
        self.offers: dict[Term, int] = {}
        if offered:
            with self.control.backend() as backend:
                for atom in offered:
                    self.offers[atom] = switch = backend.add_atom()
                    backend.add_rule([switch], choice=True)
                    backend.add_rule([backend.add_atom(clingo.parse_term(str(atom)))], [switch])
        is_projected = is_projected and rulebook.program.has_projection
        if statements is None:
            statements = rulebook.bare_statements(is_projected)
        self._ground_in_32_bits(list(statements))
        self.objective = {priority: list(terms) for priority, terms in outputs.objective.items()}
        self.answer_atoms: dict[Term, int] = {}
        """The atoms that make an answer, each with the literal that says it is shown."""
        self.other_atoms: dict[Term, int] = {}
        """What else is shown."""
        self._name_literals(self._truly_shown(outputs.shown), rulebook.program.schema.shows)
        self.telling_apart = list(outputs.projected if is_projected else self.answer_atoms.values())
        """The literals in which two answers differ."""
        self.added_atoms = self._added_atoms()
        """The atoms that a user's rules add to the predicates of the puzzle's facts."""
        self._hidden_atoms = self.literals_of(rulebook.program.schema.also_reads) | self.added_atoms
        if self.added_atoms and str(MAX_INTEGER) in rulebook.program.facts:
            raise too_heavy()  # Added amounts may reach that number, and the grounder adds 1 to a bound.
        self._check_objective()

    def _ground_in_32_bits(self, statements: Sequence[AST]) -> None:
        watch = watch_over(self.rulebook)
        try:
            self.ground(self.rulebook, statements)
        except TooHeavy:
            watch.check(without_a_solver(self.rulebook, statements), self._renamed)
            raise
        watch.check(self, self._renamed)

    def _renamed(self, statement: AST) -> AST:
        """The statement with its predicates as this grounding names them."""
        return statement

    def _truly_shown(self, shown: Shown) -> Shown:
        """clingo shows every atom that is added before the rules are, whatever their #show says."""
        if not self.offers:
            return shown
        nodes = (node for file in self.rulebook.files for node in file.statements)
        named = {(node.name, node.arity) for node in nodes if node.ast_type == ASTType.ShowSignature}
        return [
            (symbol, condition)
            for symbol, condition in shown
            if term_of(symbol) not in self.offers or (symbol.name, len(symbol.arguments)) in named
        ]

    def literals_of(self, signatures: Iterable[Signature]) -> dict[Term, int]:
        return {
            term_of(each.symbol): self.true if each.is_fact else each.literal
            for signature in signatures
            for each in self.atoms_of_predicate(signature)
            if each.literal
        }

    def _added_atoms(self) -> dict[Term, int]:
        if self.rulebook.program.schema.shows is None or not self.rulebook.has_edits:
            return {}
        from pyrunner.solver.syntax.dependencies import extended_inputs

        if not (extended := extended_inputs(self.rulebook)):
            return {}
        data = Solver()
        data.ground(self.rulebook, ())
        given = {
            term_of(each.symbol) for signature in extended for each in data.atoms_of_predicate(signature)
        }
        return {atom: literal for atom, literal in self.literals_of(extended).items() if atom not in given}

    def _name_literals(self, shown: Shown, shows: tuple[Signature, ...] | None) -> None:
        conditions: dict[str, list[Sequence[int]]] = {}
        others = set()
        # Asking clingo about a symbol is slow, and most can be told by their text.
        unary = tuple(f"{name}(" for name, arity in shows or () if arity == 1)
        for symbol, condition in shown:
            conditions.setdefault(text := str(term_of(symbol)), []).append(condition)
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
                    gettext(
                        "the weights to optimise could add up past {most}, where clingo's totals wrap"
                        " around. Use a larger unit.",
                        most=numeral(MAX_INTEGER),
                    )
                )

    def with_only(self, offers: Collection[Term]) -> list[int]:
        """Assumptions that switch these offered facts on, and the others off."""
        return [switch if atom in offers else -switch for atom, switch in self.offers.items()]

    def just(self, answer: Set[Term]) -> list[int]:
        """Assumptions that hold only where this is the answer."""
        if not answer <= self.answer_atoms.keys():
            return [-self.true]
        return [literal if atom in answer else -literal for atom, literal in self.answer_atoms.items()]

    def has_answer(self, answer: Set[Term]) -> bool | None:
        """None if the search was cut off."""
        return self.solve(self.just(answer)).satisfiable

    def project(self) -> None:
        """From now on, answer sets that give the same answer are found once."""
        with self.control.backend() as backend:
            backend.add_project([self.true, *self.telling_apart])
        self.configure(project="project")

    @property
    def is_large(self) -> bool:
        return len(self.answer_atoms) >= _MANY_ATOMS

    @contextmanager
    def keeping_progress(self) -> Iterator[None]:
        """Inside, the search of a large puzzle takes up again the guesses that a conflict elsewhere undid.

        Such a puzzle has many parts that hardly affect each other, and clingo would solve them over and over.
        """
        if not self.is_large:
            yield
            return
        solver: Any = self.control.configuration.solver
        usual, solver.save_progress = solver.save_progress, str(_LONG_JUMP)
        try:
            yield
        finally:
            solver.save_progress = usual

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


def added_facts(program: Program) -> AddedFacts:
    job.phase("grounding")
    grounded = Grounded(Rulebook(program))
    always = [atom for atom, literal in grounded.added_atoms.items() if literal == grounded.true]
    return AddedFacts(tuple(always), tuple(in_order(grounded.added_atoms.keys() - always)))
