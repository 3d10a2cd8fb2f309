"""Rules that may make the ground program endless, or very large."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from clingo.ast import AST, ASTType, ComparisonOperator

from pyrunner.language.messages import gettext
from pyrunner.rules.program import Signature
from pyrunner.solver.lint.inventory import Inventory
from pyrunner.solver.syntax.spans import Note
from pyrunner.solver.syntax.statements import Statement
from pyrunner.solver.syntax.trees import variables

_BELOW = (ComparisonOperator.LessThan, ComparisonOperator.LessEqual)
_ABOVE = (ComparisonOperator.GreaterThan, ComparisonOperator.GreaterEqual)
_GROWING = (ASTType.BinaryOperation, ASTType.Function)


@dataclass(frozen=True)
class Counter:
    """A recursive rule that builds on a variable, with no bound in sight. Acyclic facts may still end it."""

    statement: Statement
    term: AST
    variable: str

    @property
    def allowance(self) -> int:
        """The instances after which it is taken to be endless. Ever deeper terms soon grow slow."""
        return 2000 if self.term.ast_type == ASTType.Function else 50_000

    @property
    def note(self) -> Note:
        term = self.statement.file.span(self.term).text
        cause = gettext(
            "this rule uses its own results, and nothing bounds {term}, so grounding would never end.",
            term=term,
        )
        mend = gettext(
            "clingo grounds every value that might be reached, before it chooses anything. Add a bound to"
            " this rule, such as step({variable}) if facts list its values, or {variable} < Most if a fact"
            " gives Most.",
            variable=self.variable,
        )
        return self.statement.note(self.term, cause, mend)._replace(is_endless=True)


def counters(inventory: Inventory) -> Iterator[Counter]:
    feeds: dict[Signature, set[Signature]] = {}
    for statement in inventory.statements:
        for use in statement.reads:
            if use.is_positive:
                feeds.setdefault(use.signature, set()).update(each.signature for each in statement.derives)
    for statement in inventory.own:
        if not statement.body:
            continue
        downstream = {use.signature for use in statement.derives}
        while more := {each for signature in downstream for each in feeds.get(signature, ())} - downstream:
            downstream |= more
        if counter := _counter(statement, downstream):
            yield counter


def _counter(statement: Statement, recursive: set[Signature]) -> Counter | None:
    positive = [use for use in statement.reads if use.is_positive]
    fed_back = set(variables(*(use.node for use in positive if use.signature in recursive)))
    if not fed_back:
        return None
    listed = set(variables(*(use.node for use in positive if use.signature not in recursive)))
    comparisons = statement.nodes(ASTType.Comparison)
    terms = [term for use in statement.derives for term in use.node.arguments]
    terms += [term for use in positive if use.signature in recursive for term in use.node.arguments]
    growing = [(term, set[str]()) for term in terms]
    for each in comparisons:
        if each.guards[0].comparison == ComparisonOperator.Equal:
            growing += [(side, set(variables(each))) for side in (each.term, each.guards[0].term)]
    found = []
    for term, aliases in growing:
        names = [name for name in variables(term) if name in fed_back] if term.ast_type in _GROWING else []
        if not names:
            continue
        related = {*names, *(aliases - set(variables(term)))}
        if related & listed or _is_bounded(
            related, comparisons, downwards=bool(re.search("[-/]", str(term)))
        ):
            return None
        found.append(Counter(statement, term, names[0]))
    return found[0] if found else None


def _is_bounded(names: set[str], comparisons: list[AST], downwards: bool) -> bool:
    for comparison in comparisons:
        left = comparison.term
        for guard in comparison.guards:
            low, high = (left, guard.term) if guard.comparison in _BELOW else (guard.term, left)
            if guard.comparison in (*_BELOW, *_ABOVE):
                if names & set(variables(low)) or (downwards and names & set(variables(high))):
                    return True
            elif names & set(variables(left)) and guard.term.ast_type == ASTType.Interval:
                return True
            left = guard.term
    return False


def likely_cause(inventory: Inventory) -> str:
    """The rule to blame if a limit ends grounding."""
    if counter := next(counters(inventory), None):
        return counter.statement.file.span(counter.term).describe(
            gettext("nothing bounds {variable} in this recursive rule.", variable=counter.variable)
        )
    values = {each.node.name: str(each.node.value) for each in inventory.of_type(ASTType.Definition)}
    values.update(inventory.program.constants)

    def size(statement: Statement) -> int:
        """A rough count of its instances: a range has its length, and any other variable thirty values."""
        estimate: int = 30 ** len(statement.variables)
        for node in statement.nodes(ASTType.Interval):
            top = re.sub(r"[a-z]\w*", lambda word: values.get(word[0], ""), str(node.right))
            estimate *= max(map(int, re.findall("[0-9]+", top)), default=30)
        return estimate

    largest = max(inventory.own, key=size, default=None)
    if largest is None or size(largest) == 1:
        return ""
    return largest.file.span(largest.node).describe(
        gettext("of your rules, this has the most combinations of values.")
    )
