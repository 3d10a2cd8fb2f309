"""Which statements a constraint depends on, and so whether it still means what it meant when released."""

from collections import defaultdict
from functools import lru_cache

from clingo.ast import ASTType

from pyrunner.rules.program import Signature
from pyrunner.solver.syntax.constraints import Constraint
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.syntax.spans import ParsedFile
from pyrunner.solver.syntax.statements import FLAT_VALUE, SIMPLE_FACT, Statement, uses


@lru_cache(maxsize=32)
def definitions_in(file: ParsedFile) -> list[Statement]:
    """The statements that derive atoms. Of plain facts, which may be many, only each predicate's first."""
    found, seen = [], set()
    for node in file.statements:
        if node.ast_type not in (ASTType.Rule, ASTType.External):
            continue
        if fact := SIMPLE_FACT.fullmatch(str(node)):
            if (signature := (fact[1], len(FLAT_VALUE.findall(fact[2])))) in seen:
                continue
            seen.add(signature)
        if (statement := Statement(file, node)).derives:
            found.append(statement)
    return found


def extended_inputs(rulebook: Rulebook) -> list[Signature]:
    """The predicates of the puzzle's facts that a user's rules add to."""
    if not (inputs := rulebook.program.schema.inputs):
        return []
    own = (each for file in rulebook.files if not file.source.released for each in definitions_in(file))
    derived = {use.signature for statement in own for use in statement.derives}
    return [each for each in inputs if each in derived]


class Dependencies:
    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self.defining: dict[Signature, list[Statement]] = defaultdict(list)
        for file in rulebook.files:
            for statement in definitions_in(file):
                for signature in {use.signature for use in statement.derives}:
                    self.defining[signature].append(statement)

    def behind(self, constraint: Constraint) -> set[Statement]:
        """Every statement that helps to define something that the constraint reads."""
        found: set[Statement] = set()
        waiting = [use.signature for use in uses(constraint.statement)]
        while waiting:
            fresh = set(self.defining.get(waiting.pop(), ())) - found
            found |= fresh
            waiting += [use.signature for statement in fresh for use in statement.reads]
        return found

    def is_data(self, statement: Statement) -> bool:
        """Whether it adds to the puzzle's facts, or gives a part of the answer."""
        schema = self._rulebook.program.schema
        known = (*schema.inputs, *(schema.shows or ()))
        return statement.is_fact and all(use.signature in known for use in statement.derives)

    def meaning(self, constraint: Constraint) -> str:
        """Its label and all its code, in a form that comments, layout and order do not change."""
        code = {str(each.node) for each in self.behind(constraint) if not self.is_data(each)}
        text = "\n".join([str(constraint.statement), *sorted(code)])
        constants = [each.name for each in self._rulebook.definitions()]
        constants += [name for name, _ in self._rulebook.program.constants]
        changed = sorted(set(constants).intersection(FLAT_VALUE.findall(text)))
        return "\n".join(
            [constraint.name, constraint.label.sentence if constraint.label else "", text, *changed]
        )
