"""The tasks that say what the rules in force are."""

from collections.abc import Iterable, Iterator

from clingo.ast import ASTType

from pyrunner.engine.ground.grounded import Grounded
from pyrunner.engine.ground.implicit import CONTRADICTION
from pyrunner.engine.ground.instances import Breakable
from pyrunner.engine.ground.solver import term_of
from pyrunner.engine.job import job
from pyrunner.engine.syntax.constraints import Constraint
from pyrunner.engine.syntax.dependencies import Dependencies, extended_inputs
from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.engine.syntax.statements import uses
from pyrunner.engine.syntax.trees import is_positive_atom
from pyrunner.program.program import Program, Signature
from pyrunner.program.shipped import released_rule
from pyrunner.program.survey import RuleSheet, StatedRule, Survey
from pyrunner.program.terms import Atoms, Term, in_order


def survey(program: Program) -> Survey:
    job.phase("reading the rules")
    rulebook = Rulebook(program)
    dependencies = Dependencies(rulebook)
    meanings = (dependencies.meaning(each) for each in rulebook.constraints if not rulebook.is_off(each))
    intact = frozenset(filter(None, map(released_rule, meanings)))
    if not extended_inputs(rulebook):
        return Survey(intact, (), ())
    job.phase("grounding")
    grounded = Grounded(rulebook)
    added = [atom for atom, literal in grounded.added_atoms.items() if literal == grounded.true]
    return Survey(intact, tuple(added), tuple(in_order(grounded.added_atoms.keys() - added)))


def rule_sheet(program: Program) -> RuleSheet:
    job.phase("grounding")
    rulebook = Rulebook(program)
    grounded, dependencies = Breakable(rulebook), Dependencies(rulebook)
    cases: dict[Constraint, dict[Atoms, None]] = {}
    for instance in grounded.instances:
        constraint = instance.constraint
        values = dict(zip(constraint.variables, instance.values, strict=True))
        named = constraint.label.variables if constraint.label else ()
        cases.setdefault(constraint, {})[tuple(values[name] for name in named)] = None
    whole = {each.span: each for each in rulebook.constraints}
    rules = [
        StatedRule(
            each.name,
            each.place,
            each.label,
            tuple(rows),
            released_rule(dependencies.meaning(whole.get(each.span, each))) is not None,
        )
        for each, rows in cases.items()
        if each.name != CONTRADICTION
    ]
    rules += [StatedRule(place, place, None) for place in _own_objectives(rulebook) if grounded.objective]
    return RuleSheet(tuple(rules), tuple(in_order(_untold_facts(grounded, dependencies, cases))))


def _own_objectives(rulebook: Rulebook) -> set[str]:
    return {
        f"{file.source.name}:{file.span(statement).line}"
        for file in rulebook.files
        for statement in (() if file.source.released else file.statements)
        if statement.ast_type == ASTType.Minimize
    }


def _untold_facts(
    grounded: Breakable, dependencies: Dependencies, printed: Iterable[Constraint]
) -> set[Term]:
    """Facts that a user's file states, and parts of the answer that are settled from the start."""
    schema = grounded.rulebook.program.schema
    told = {signature for constraint in printed for signature in _told_by(constraint)}
    stated = [
        signature
        for signature, statements in dependencies.defining.items()
        if signature not in (*told, *schema.inputs)
        and any(each.is_fact and not each.file.source.released for each in statements)
    ]
    facts = {
        term_of(each.symbol)
        for signature in stated
        for each in grounded.atoms_of_predicate(signature)
        if each.is_fact
    }
    open_names = {atom.name for atom, literal in grounded.answer_atoms.items() if literal != grounded.true}
    return facts | {
        atom
        for atom, literal in grounded.answer_atoms.items()
        if literal == grounded.true and atom.name in open_names
    }


def _told_by(constraint: Constraint) -> Iterator[Signature]:
    """The predicates whose every argument its sentence names, so that its instances spell their facts out."""
    named = constraint.label.variables if constraint.label else ()
    for use in uses(*filter(is_positive_atom, constraint.body)):
        if named and all(
            each.ast_type == ASTType.Variable and each.name in named for each in use.node.arguments
        ):
            yield use.signature
