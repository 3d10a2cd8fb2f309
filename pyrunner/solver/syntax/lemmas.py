"""A kind's techniques.lp, rewritten so that one grounding says what each one concludes, and from what."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from clingo import ast
from clingo.ast import AST, ASTType

from pyrunner.language.messages import gettext
from pyrunner.rules.deductions import LEVELS, ONE_ANSWER
from pyrunner.rules.labels import Label
from pyrunner.rules.program import Signature
from pyrunner.rules.source import Source
from pyrunner.solver.syntax.constraints import constraints_of
from pyrunner.solver.syntax.fields import check_fields, element_of
from pyrunner.solver.syntax.rulebook import parse
from pyrunner.solver.syntax.spans import ParsedFile, Span
from pyrunner.solver.syntax.statements import uses
from pyrunner.solver.syntax.trees import (
    NOWHERE,
    atom,
    global_variables,
    is_aggregate,
    is_positive_atom,
    number,
    predicates,
    tuple_of,
    variable,
    with_every_variable_named,
)

NUMBERED = "__atom"
"""Its facts give each atom of the board its number."""
SAYS, ASKS, LISTS, CITES = "__says", "__asks", "__lists", "__cites"
LEANS_ON = ("leans_on", 2)
_FOUND = "__found"
_HEADS = {"must": 1, "cannot": -1}
STILL_OPEN, IN_ANSWER = 2, "in_answer"
_ASKING = {"yes": 1, "no": -1, "open": STILL_OPEN, "looks_at": 0}
"""With the sign of the literal that a technique then rests on, or else either will do."""
BOARD = (*((name, 1) for name in (*_HEADS, *_ASKING, "rule", IN_ANSWER)), (ONE_ANSWER, 0))


@dataclass(eq=False)
class Lemma:
    """A label, with the rules from there to the next one."""

    label: Label
    span: Span
    variables: list[str]
    """Those that its sentence names, in a list too. They tell one place where it applies from another."""
    rule_names: set[str] = field(default_factory=set)
    needs_one_answer: bool = False


class Lemmas:
    """What it derives has a level's name after its own, and starts with a lemma's index and its values."""

    def __init__(self, sources: tuple[Source, ...]) -> None:
        self.files = parse(sources)
        self.all: list[Lemma] = []
        self.levels: set[str] = set()
        self.spoken_of: set[Signature] = set()
        """The predicates of the atoms that it asks about, or concludes."""
        self.reads = {use.signature for file in self.files for use in uses(*file.statements)} - set(BOARD)
        self.statements = [each for file in self.files for each in self._rewritten(file)]

    def _rewritten(self, file: ParsedFile) -> Iterator[AST]:
        level, lemma, labels = LEVELS[0], None, constraints_of(file).head_labels
        for index, statement in enumerate(file.statements):
            if statement.ast_type == ASTType.Program:
                level = LEVELS[0] if statement.name == "base" else statement.name
                if level not in LEVELS or statement.parameters:
                    raise _error(
                        file, statement, gettext("this is no level."), gettext("Write easy, medium or hard.")
                    )
                yield statement.update(name="base" if level == LEVELS[0] else level)
                continue
            self.spoken_of.update(
                signature
                for use in uses(statement)
                if use.signature in BOARD and use.signature[0] in (*_HEADS, *_ASKING)
                for signature, _ in predicates(use.node.arguments[0])
            )
            if statement.ast_type != ASTType.Rule or _name(statement.head) not in _HEADS:
                if index in labels:
                    cause = gettext("this rule has a name, but it concludes nothing.")
                    raise _error(
                        file, statement, cause, gettext("Give it the head must(Atom) or cannot(Atom).")
                    )
                yield statement
                continue
            if index in labels:
                self.all.append(
                    lemma := Lemma(labels[index], file.span(statement), _named(labels[index], statement))
                )
            if not lemma or not lemma.label.sentence:
                cause = gettext("this technique has no name and sentence.")
                raise _error(file, statement, cause, gettext("Write a line above it:  %@ name: sentence"))
            self.levels.add(level)
            for count, part in enumerate(statement.unpool()):
                check_fields(file.source, global_variables(list(part.body)), lemma.label)
                yield from self._rules(lemma, part, level, f"{_FOUND}{len(self.all)}_{index}_{count}")

    def _rules(self, lemma: Lemma, rule: AST, level: str, found_name: str) -> Iterator[AST]:
        def derived(name: str, terms: list[AST], body: Sequence[AST]) -> AST:
            head = atom(name + level, [number(len(self.all) - 1), _values(lemma.variables), *terms])
            return ast.Rule(rule.location, head, body)

        body = [each for each in rule.body if _name(each) != "looks_at"]
        lemma.rule_names.update(str(_asked(each)) for each in body if _name(each) == "rule")
        lemma.needs_one_answer |= any(_name(each) == ONE_ANSWER for each in body)
        # No variable of the user's can have these names.
        term, its_number = variable("The atom"), variable("Its number")
        found = atom(found_name, [_values(global_variables(body)), term])
        is_it = ast.Comparison(term, [ast.Guard(ast.ComparisonOperator.Equal, _asked(rule.head))])
        yield ast.Rule(rule.location, found, [*body, ast.Literal(NOWHERE, 0, is_it), atom("open", [term])])
        sign = number(_HEADS[_name(rule.head)])
        yield derived(SAYS, [its_number, sign], [found, atom(NUMBERED, [term, its_number])])
        for literal, conditions in _questions(list(rule.body)):
            asked = atom(NUMBERED, [_asked(literal), its_number])
            yield derived(ASKS, [its_number, number(_ASKING[_name(literal)])], [found, asked, *conditions])
        for index, element in enumerate(map(element_of, lemma.label.lists)):
            yield derived(LISTS, [number(index), tuple_of(list(element.terms))], [found, *element.condition])
        for literal in body:
            if is_positive_atom(literal) and _name(literal) not in dict(BOARD):
                named = with_every_variable_named(literal)
                yield derived(CITES, [named.atom.symbol], [found, named])


@lru_cache(maxsize=4)
def lemmas_of(sources: tuple[Source, ...]) -> Lemmas:
    return Lemmas(sources)


def _named(label: Label, rule: AST) -> list[str]:
    in_lists = re.findall(r"[\w']+", " ".join(label.lists))
    plain = [name for name in label.variables if name not in label.lists]
    shared = (name for name in global_variables(list(rule.unpool()[0].body)) if name in in_lists)
    return list(dict.fromkeys((*plain, *shared)))


def _questions(body: list[AST]) -> Iterator[tuple[AST, list[AST]]]:
    """Each literal that asks about the board, with the conditions that stand beside it."""
    groups = [[each] for each in body if each.ast_type == ASTType.Literal]
    parts = itertools.chain(body, *(each.atom.elements for each in body if is_aggregate(each)))
    for part in parts:
        if part.ast_type == ASTType.ConditionalLiteral:
            groups.append([part.literal, *part.condition])
        elif part.ast_type == ASTType.BodyAggregateElement:
            groups.append(list(part.condition))
    for group in groups:
        for literal in group:
            if _name(literal) in _ASKING:
                yield literal, [each for each in group if each is not literal]


def _name(literal: AST) -> str:
    """Of its predicate, if that is one that could be the board's."""
    if literal.ast_type == ASTType.ConditionalLiteral:
        return "looks_at" if _name(literal.literal) == "looks_at" else ""
    if literal.ast_type != ASTType.Literal or literal.atom.ast_type != ASTType.SymbolicAtom:
        return ""
    signature, _ = next(predicates(literal.atom.symbol), (("", 0), None))
    return signature[0] if signature in BOARD else ""


def _asked(literal: AST) -> AST:
    term: AST = literal.atom.symbol.arguments[0]
    return term


def _values(names: Sequence[str]) -> AST:
    return tuple_of(list(map(variable, names)))


def _error(file: ParsedFile, statement: AST, cause: str, mend: str) -> Exception:
    span = file.span(statement)
    return file.source.error(span.start, span.end, cause, mend)
