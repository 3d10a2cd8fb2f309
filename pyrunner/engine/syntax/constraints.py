"""Constraints and their names: the `%@ name: sentence` comments."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from clingo import ast
from clingo.ast import AST, ASTType

from pyrunner.base.text import listing, nearest, shortened
from pyrunner.engine.syntax.parsing import ParsedFile, Span
from pyrunner.engine.syntax.trees import NOWHERE, global_variables, guards, is_false

_LABEL = re.compile(r"%@\s*([\w-]+)\s*(?:[:：]\s*(.*?))?\s*")
_FIELD = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")


@dataclass(frozen=True)
class Label:
    name: str
    sentence: str
    span: Span


@dataclass(frozen=True, eq=False)
class Constraint:
    """An integrity constraint, or the bounds of a choice rule, which say the same kind of thing."""

    statement: AST
    span: Span
    label: Label | None

    @property
    def place(self) -> str:
        return f"{self.span.file.source.name}:{self.span.line}"

    @property
    def name(self) -> str:
        return self.label.name if self.label else self.place

    @cached_property
    def body(self) -> list[AST]:
        """The literals that all hold when it is broken."""
        head, body = self.statement.head, list(self.statement.body)
        if head.ast_type == ASTType.HeadAggregate:
            elements = [
                ast.BodyAggregateElement(each.terms, [each.condition.literal, *each.condition.condition])
                for each in head.elements
            ]
            head = ast.BodyAggregate(
                head.location, head.left_guard, head.function, elements, head.right_guard
            )
        return body if is_false(head) else [*body, ast.Literal(NOWHERE, ast.Sign.Negation, head)]

    @cached_property
    def variables(self) -> list[str]:
        return global_variables(self.body)

    def unpooled(self) -> list["Constraint"]:
        """One constraint for each alternative of a pool, since they may not all have the same variables."""
        if ";" not in self.span.text:
            return [self]
        return [Constraint(part, self.span, self.label) for part in self.statement.unpool()]

    @property
    def remainder(self) -> list[AST]:
        """What is left of the statement with the constraint switched off."""
        head = self.statement.head
        return (
            []
            if is_false(head)
            else [self.statement.update(head=head.update(left_guard=None, right_guard=None))]
        )

    def sentence(self, values: Mapping[str, str]) -> str:
        if self.label and self.label.sentence:
            return _FIELD.sub(
                lambda found: found[0][0] if found[1] is None else values.get(found[1].strip(), found[0]),
                self.label.sentence,
            )
        where = ", ".join(f"{name} = {value}" for name, value in values.items() if name != value)
        return f"`{shortened(self.span.text, 200)}`" + (f" (with {where})" if where else "")


@dataclass
class Constraints:
    by_position: dict[int, Constraint] = field(default_factory=dict)
    """Keyed by the statement's index in its file."""
    idle_labels: list[tuple[Span, str]] = field(default_factory=list)
    """Labels that name nothing, each with the reason."""


@lru_cache(maxsize=32)
def constraints_of(file: ParsedFile) -> Constraints:
    found = Constraints()
    spans = {
        index: file.span(statement)
        for index, statement in enumerate(file.statements)
        if statement.ast_type == ASTType.Rule and _constrains(statement.head)
    }
    order = list(spans)
    labels: dict[int, Label] = {}
    for label in _labels(file, found.idle_labels):
        following = bisect_left(order, label.span.end, key=lambda index: spans[index].start)
        if following == len(order) or file.scan.code[label.span.end : spans[order[following]].start].strip():
            found.idle_labels.append((label.span, "the statement below it is not a constraint"))
        elif order[following] in labels:
            found.idle_labels.append((label.span, "the constraint below it has a name already"))
        else:
            labels[order[following]] = label
    for index, span in spans.items():
        found.by_position[index] = constraint = Constraint(file.statements[index], span, labels.get(index))
        if constraint.label and not file.source.released:
            _check_fields(constraint, constraint.label)
    return found


def _constrains(head: AST) -> bool:
    if head.ast_type in (ASTType.Aggregate, ASTType.HeadAggregate):
        return bool(guards(head))
    return is_false(head)


def _labels(file: ParsedFile, idle: list[tuple[Span, str]]) -> list[Label]:
    text = file.source.text
    labels: list[Label] = []
    for start, end in file.scan.labels:
        span = Span(file, start, end)
        line_start = text.rfind("\n", 0, start) + 1
        named = _LABEL.fullmatch(text, start, end)
        if text[line_start:start].strip():
            idle.append((span, "it is not on a line of its own"))
        elif labels and labels[-1].span.end + 1 == line_start and not (named and named[2]):
            last = labels.pop()
            sentence = f"{last.sentence} {text[start + 2 : end].strip()}".strip()
            labels.append(Label(last.name, sentence, Span(file, last.span.start, end)))
        elif named:
            labels.append(Label(named[1], named[2] or "", span))
        else:
            idle.append((span, "it does not start with a one-word name and a colon"))
    return labels


def _check_fields(constraint: Constraint, label: Label) -> None:
    source = label.span.file.source
    for found in _FIELD.finditer(label.sentence):
        if found[1] is None or found[1].strip() in constraint.variables:
            continue
        if match := nearest(found[1], constraint.variables):
            mend = f"Did you mean {{{match}}}?"
        elif constraint.variables:
            mend = f"It can use {listing(f'{{{name}}}' for name in constraint.variables)}."
        else:
            mend = "This rule has no such variables: take the braces out."
        start = max(label.span.start, source.text.find(found[0], label.span.start, label.span.end))
        cause = f"the label names {found[0]}, which is not a variable of its rule outside any aggregate."
        raise source.error(start, start + len(found[0]), cause, f"{mend} For a literal brace, write {{{{.")
