"""The statements that rule answers out, each with its label."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import cached_property, lru_cache

from clingo import ast
from clingo.ast import AST, ASTType

from pyrunner.language.characters import shortened
from pyrunner.language.messages import Message, gettext
from pyrunner.rules.labels import Label, case_of, labels_in
from pyrunner.solver.syntax.bulk import facts_in
from pyrunner.solver.syntax.fields import check_fields
from pyrunner.solver.syntax.meaning import likeness_of
from pyrunner.solver.syntax.spans import ParsedFile, Span
from pyrunner.solver.syntax.trees import (
    NOWHERE,
    global_variables,
    guards,
    is_aggregate,
    is_false,
    is_positive_atom,
    negation,
    walk,
)


class Constraint:
    """A statement that only rules answers out, or the bounds of a choice rule, which do the same."""

    def __init__(
        self, statement: AST, span: Span, label: Label | None, remark: Message | None = None
    ) -> None:
        self.statement, self.span, self.label = statement, span, label
        self.remark = remark
        """What a reader needs to be told of its code, if it has no sentence."""

    @property
    def place(self) -> str:
        return f"{self.span.file.source.name}:{self.span.line}"

    @property
    def name(self) -> str:
        return self.label.name if self.label else self.place

    @cached_property
    def body(self) -> list[AST]:
        """The literals that all hold when it is broken. For an opaque one, they are not enough."""
        if self.statement.ast_type == ASTType.Edge:
            return []
        head, body = self.statement.head, list(self.statement.body)
        if not _has_bounds(head):
            return [*body, *(() if self.is_opaque else _denial(head) or ())]
        if head.ast_type == ASTType.HeadAggregate:
            elements = [
                ast.BodyAggregateElement(each.terms, [each.condition.literal, *each.condition.condition])
                for each in head.elements
            ]
            head = ast.BodyAggregate(
                head.location, head.left_guard, head.function, elements, head.right_guard
            )
        return [*body, ast.Literal(NOWHERE, ast.Sign.Negation, head)]

    @cached_property
    def variables(self) -> list[str]:
        return global_variables(self.body)

    @cached_property
    def aggregate(self) -> AST | None:
        """The literal of its aggregate, if it has just one."""
        found = list(filter(is_aggregate, self.body))
        return found[0] if len(found) == 1 else None

    @cached_property
    def plain_atoms(self) -> list[tuple[str, list[str]]]:
        """The name and the arguments of each atom that must hold, and has only variables and constants."""
        symbols = (each.atom.symbol for each in self.body if is_positive_atom(each))
        return [
            (each.name, list(map(str, each.arguments)))
            for each in symbols
            if each.ast_type == ASTType.Function
            and each.arguments
            and all(
                str(part) in self.variables or part.ast_type == ASTType.SymbolicTerm
                for part in each.arguments
            )
        ]

    @property
    def is_opaque(self) -> bool:
        """Whether only clingo can say just when it is broken, as with an #edge or a conditional head."""
        if self.statement.ast_type == ASTType.Edge:
            return True
        head = self.statement.head
        return head.ast_type == ASTType.Disjunction and any(each.condition for each in head.elements)

    def unpooled(self) -> list["Constraint"]:
        """One constraint for each alternative of a pool, since they may not all have the same variables."""
        if ";" not in self.span.text:
            return [self]
        return [Constraint(part, self.span, self.label, self.remark) for part in self.statement.unpool()]

    @property
    def remainder(self) -> list[AST]:
        """What is left of the statement with the constraint switched off."""
        if self.statement.ast_type == ASTType.Edge or not _has_bounds(head := self.statement.head):
            return []
        return [self.statement.update(head=head.update(left_guard=None, right_guard=None))]

    def sentence(self, values: Mapping[str, str]) -> str:
        if self.label and self.label.sentence:
            return self.label.in_voice.filled(values)
        where = case_of(values)
        notes = "; ".join(
            filter(None, [where and gettext("with {values}", values=where), self.remark and self.remark()])
        )
        return f"`{self.code}`" + (f" ({notes})" if notes else "")

    @cached_property
    def code(self) -> str:
        return shortened(self.span.text, 200)


class Constraints:
    """Those of one file."""

    def __init__(self) -> None:
        self.by_position: dict[int, Constraint] = {}
        """Keyed by the statement's index in its file."""
        self.head_labels: dict[int, Label] = {}
        """Those of the rules that are no constraints, likewise."""
        self.idle_labels: list[tuple[Span, Message]] = []
        """Labels that name nothing, each with the reason."""


@lru_cache(maxsize=32)
def constraints_of(file: ParsedFile) -> Constraints:
    found = Constraints()
    spans = {
        index: file.span(statement)
        for index, statement in enumerate(file.statements)
        if _constrains(statement)
    }
    labels: dict[int, Label] = {}
    for label in (each for each in labels_in(file.source) if not each.is_for_atoms):
        place, below = Span(file, label.start, label.end), _rule_below(file, label)
        if label.flaw:
            found.idle_labels.append((place, label.flaw))
        elif below is None:
            found.idle_labels.append((place, Message("the statement below it is not a rule")))
        elif below in labels:
            found.idle_labels.append((place, Message("the rule below it has a name already")))
        else:
            labels[below] = label
    found.head_labels = {index: label for index, label in labels.items() if index not in spans}
    for index, label in found.head_labels.items():
        check_fields(file.source, global_variables(list(file.statements[index].body)), label)
    for index, span in spans.items():
        statement = file.statements[index]
        found.by_position[index] = constraint = Constraint(
            statement, span, labels.get(index), _remark(statement)
        )
        if constraint.label and likeness_of(file).has_own_labels:
            check_fields(file.source, constraint.variables, constraint.label, bool(constraint.aggregate))
    return found


def _rule_below(file: ParsedFile, label: Label) -> int | None:
    """Its index. Only comments may stand between the two."""
    statements = file.statements
    count = len(statements) - bool(facts_in(statements[-1]))
    # The first statement is a `#program base.` of clingo's own.
    index = bisect_left(range(count), label.end, lo=1, key=lambda each: file.span(statements[each]).start)
    if index >= count or file.scan.code[label.end : file.span(statements[index]).start].strip():
        return None
    return index if statements[index].ast_type in (ASTType.Rule, ASTType.Edge) else None


def _constrains(statement: AST) -> bool:
    if (kind := statement.ast_type) != ASTType.Rule:
        return kind == ASTType.Edge
    head = statement.head
    return _has_bounds(head) or _denial(head) is not None or _denies_itself(statement)


def _has_bounds(head: AST) -> bool:
    return head.ast_type in (ASTType.Aggregate, ASTType.HeadAggregate) and bool(guards(head))


def _denial(head: AST) -> list[AST] | None:
    """The literals that say a head is false, if it derives nothing, as with `X < Y` or `not p`."""
    if (kind := head.ast_type) == ASTType.Literal:
        if head.atom.ast_type == ASTType.BooleanConstant:
            return [] if is_false(head) else None
        return None if is_positive_atom(head) else [negation(head)]
    if kind != ASTType.Disjunction or any(is_positive_atom(each.literal) for each in head.elements):
        return None
    return [negation(each.literal) for each in head.elements]


def _denies_itself(rule: AST) -> bool:
    """`p :- body, not p.` can never derive p, and is an old way to write `:- body, not p.`"""
    if not (rule.body and is_positive_atom(head := rule.head) and negation(head) in list(rule.body)):
        return False
    return not any(node.ast_type in (ASTType.Pool, ASTType.Interval) for node in walk(head))


def _remark(statement: AST) -> Message | None:
    if statement.ast_type == ASTType.Edge:
        return Message("the edges may not form a cycle")
    return Message("this rule denies its own head") if _denies_itself(statement) else None
