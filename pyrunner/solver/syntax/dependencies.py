"""Which statements a constraint depends on."""

from collections import defaultdict
from functools import lru_cache

from clingo.ast import ASTType

from pyrunner.rules.program import Signature
from pyrunner.solver.syntax.constraints import Constraint
from pyrunner.solver.syntax.meaning import likeness_of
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


def is_an_edit(statement: Statement) -> bool:
    return id(statement.node) in _edited_nodes(statement.file)


@lru_cache(maxsize=32)
def _edited_nodes(file: ParsedFile) -> set[int]:
    return {id(file.statements[index]) for index in likeness_of(file).edits}


def extended_inputs(rulebook: Rulebook) -> list[Signature]:
    """The predicates of the puzzle's facts that a user's rules add to."""
    if not (inputs := rulebook.program.schema.inputs):
        return []
    derived = set[Signature]().union(*map(_derived_by_edits, rulebook.files))
    return [each for each in inputs if each in derived]


@lru_cache(maxsize=32)
def _derived_by_edits(file: ParsedFile) -> set[Signature]:
    if not likeness_of(file).edits:
        return set()
    return {use.signature for each in definitions_in(file) if is_an_edit(each) for use in each.derives}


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
