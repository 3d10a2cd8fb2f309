"""The facts and rules in force, by the predicates that they give."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property

from clingo import Function, ast
from clingo.ast import AST, ASTType

from pyrunner.language.patterns import regex
from pyrunner.rules.causes import RuleInstance
from pyrunner.rules.labels import Label
from pyrunner.rules.program import Signature
from pyrunner.rules.terms import STRING
from pyrunner.solver.ground.solver import Solver, question
from pyrunner.solver.syntax.bulk import facts_in, plain_facts
from pyrunner.solver.syntax.constraints import constraints_of
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.syntax.spans import ParsedFile, Span
from pyrunner.solver.syntax.statements import SIMPLE_FACT, Statement
from pyrunner.solver.syntax.trees import NOWHERE, tuple_of
from pyrunner.solver.why.open_rules import OpenRule
from pyrunner.solver.why.patterns import in_clingo
from pyrunner.solver.why.world import signature_of

_BARE_NAME = regex(rf"{STRING.pattern}|(?<![\w'])_*[a-z][\w']*+(?!\s*\()")
_SPACE = regex(rf"({STRING.pattern})|\s+")


class Entry(Statement):
    """A statement that has instances. It is read when it is first asked for."""

    def __init__(self, file: ParsedFile, node: AST, label: Label | None, catalogue: "Catalogue") -> None:
        super().__init__(file, node)
        self.label, self._constant = label, catalogue.constant

    @cached_property
    def span(self) -> Span:
        return self.file.span(self.node)

    @cached_property
    def rules(self) -> list[OpenRule]:
        parts = self.node.unpool() if ";" in self.span.text else [self.node]
        return [OpenRule(each, self.span, self.label, self._constant, len(parts) > 1) for each in parts]


class Catalogue:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.entries: list[Entry] = []
        self.facts: dict[str, Span] = {}
        """The plain ones of the rule files. They may be very many, so only their text is looked at."""
        self._giving: dict[Signature, list[Entry]] = defaultdict(list)
        self._maybe_terms: set[str] = set()
        for file in rulebook.files:
            self._take(file)

    @cached_property
    def _data(self) -> Solver:
        """It holds the puzzle's facts and nothing else."""
        solver = Solver(self.rulebook.constant_options())
        solver.ground(self.rulebook, self.rulebook.definitions())
        return solver

    @cached_property
    def constants(self) -> Mapping[str, str]:
        names = [each.name for each in self.rulebook.definitions()]
        if not (names := [*names, *dict(self.rulebook.program.constants)]):
            return {}
        terms = tuple_of([ast.SymbolicTerm(NOWHERE, Function(name)) for name in names])
        found = self._data.matches([question(terms, [])])
        return dict(zip(names, map(str, found[0].arguments), strict=True)) if found else {}

    def constant(self, name: str) -> str | None:
        return self.constants.get(name)

    def with_values(self, atom: str) -> str:
        """Its text, with each constant among its arguments replaced."""
        if not (self.constants and "(" in atom):
            return atom
        return _BARE_NAME.sub(lambda found: self.constants.get(found[0], found[0]), atom)

    def _take(self, file: ParsedFile) -> None:
        constraints, is_grounded = constraints_of(file), True
        for index, node in enumerate(file.statements):
            constraint = constraints.by_position.get(index)
            label = constraint.label if constraint else constraints.head_labels.get(index)
            if node.ast_type == ASTType.Program:
                is_grounded = node.name == "base" and not node.parameters
            elif facts_in(node):
                for start, end in plain_facts(file.scan):
                    self._take_fact(Span(file, start, end))
            elif not is_grounded or "body" not in node.child_keys:
                continue
            elif not label and SIMPLE_FACT.fullmatch(text := str(node)) and ";" not in text:
                self._take_fact(file.span(node), text)
            else:
                is_off = constraint and self.rulebook.is_off(constraint)
                for kept in constraint.remainder if constraint and is_off else [node]:
                    self.entries.append(entry := Entry(file, kept, label, self))
                    for signature in {use.signature for use in entry.derives}:
                        self._giving[signature].append(entry)

    def _take_fact(self, span: Span, text: str = "") -> None:
        atom = (text or _SPACE.sub(lambda found: found[1] or "", span.text))[:-1]
        self.facts.setdefault(self.with_values(atom), span)

    def fact(self, atom: str) -> RuleInstance | None:
        if span := self.facts.get(atom):
            return RuleInstance(span.file.source.name, span.line, {}, f"{atom}.", code=span.text)
        is_given = self.rulebook.program.facts and self._data.control.symbolic_atoms[in_clingo(atom)]
        return RuleInstance("", 0, {}, f"{atom}.") if is_given else None

    @cached_property
    def defined(self) -> set[Signature]:
        """The predicates that have a rule or a fact."""
        given = self._data.control.symbolic_atoms.signatures if self.rulebook.program.facts else ()
        return {*self._giving, *map(signature_of, self.facts), *((name, arity) for name, arity, _ in given)}

    def entries_for(self, signature: Signature) -> list[Entry]:
        return self._giving.get(signature, [])

    def giving(self, atom: str) -> Iterator[OpenRule]:
        entries = self.entries_for(signature_of(atom))
        if atom in self._maybe_terms:
            entries = [*entries, *(each for each in self.entries if each.node.ast_type == ASTType.ShowTerm)]
        return (rule for entry in entries for rule in entry.rules)

    def admit_shown_terms(self, term: str) -> None:
        """What is shown need not be an atom. From now on, each `#show TERM : BODY.` may give it."""
        self._maybe_terms.add(term)
