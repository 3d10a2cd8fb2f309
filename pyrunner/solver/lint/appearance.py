"""Text that clingo reads differently from how it looks."""

import re
from collections.abc import Iterator

from clingo.ast import AST, ASTType

from pyrunner.language.messages import gettext
from pyrunner.solver.lint.inventory import Inventory
from pyrunner.solver.syntax.constraints import constraints_of
from pyrunner.solver.syntax.spans import Note, Span
from pyrunner.solver.syntax.trees import is_false


def check(inventory: Inventory) -> Iterator[Note]:
    for part in dict.fromkeys(part for part, _ in inventory.ungrounded):
        cause = gettext(
            "the part {name} is never grounded, so the rules under it do nothing.", name=part.node.name
        )
        yield part.note(part.node, cause, _mend_for(part.node, inventory))
    for file in inventory.rulebook.files:
        for span, reason in constraints_of(file).idle_labels:
            mend = gettext("Write `%@ name: sentence` on the line above a rule. For a comment, drop the @.")
            yield Note(
                span,
                gettext("this label names nothing, because {reason}, so it is never used.", reason=reason()),
                mend,
            )
    yield from _unset_externals(inventory)
    yield from _swallowed_constraints(inventory)


def _mend_for(part: AST, inventory: Inventory) -> str:
    if inventory.program.is_incremental:
        return gettext("With incmode, the parts are base, step(t) and check(t). Write one of those.")
    if part.name in ("step", "check") and len(part.parameters) == 1:
        return gettext("To have it grounded step by step, add the line #include <incmode>.")
    return gettext("Only the base part is used. If these rules are meant, write #program base.")


def _unset_externals(inventory: Inventory) -> Iterator[Note]:
    externals = [each for each in inventory.own if each.node.ast_type == ASTType.External]
    unset = [each for each in externals if str(each.node.external_type) == "false"]
    given = {use.signature for each in inventory.statements if each not in unset for use in each.derives}
    for statement in unset:
        if given.union(inventory.program.schema.inputs).isdisjoint(
            use.signature for use in statement.derives
        ):
            cause = gettext("nothing sets this #external, so its atoms are false in every answer.")
            mend = gettext(
                "Add [true] after its full stop, or [free] to try both ways, or state the true ones as facts."
            )
            yield statement.note(statement.node, cause, mend)


def _swallowed_constraints(inventory: Inventory) -> Iterator[Note]:
    """A fact with no full stop, then a constraint: together they are one valid rule."""
    for statement in inventory.own:
        if statement.node.ast_type != ASTType.Rule or not statement.body or is_false(statement.node.head):
            continue
        span = statement.file.span(statement.node)
        gap = re.compile(r" *\n( *\n)*:-").search(statement.file.scan.masked, span.start, span.end)
        if gap and (gap[1] or not re.search(r"[A-Z]", statement.file.scan.masked[span.start : gap.start()])):
            cause = gettext(
                "a full stop seems to be missing here: clingo joins this to the constraint below, as one"
                " rule."
            )
            mend = gettext("Add the full stop. If one rule is meant, indent the line that starts with :-")
            yield Note(Span(statement.file, gap.start(), gap.start() + 1), cause, mend)
