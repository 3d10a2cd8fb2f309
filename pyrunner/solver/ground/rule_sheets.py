"""The task that lists what a person must be told, to solve a puzzle on paper."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from clingo.ast import ASTType

from pyrunner.rules.program import Program, Signature
from pyrunner.rules.reports import RuleSheet, StatedRule
from pyrunner.rules.terms import Atoms, Term, by_predicate, in_order, term
from pyrunner.runner.job import job
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.ground.implicit import CONTRADICTION
from pyrunner.solver.ground.instances import Breakable
from pyrunner.solver.ground.solver import Solver, term_of
from pyrunner.solver.syntax.constraints import Constraint
from pyrunner.solver.syntax.dependencies import Dependencies
from pyrunner.solver.syntax.edits import Comparison
from pyrunner.solver.syntax.rulebook import Rulebook
from pyrunner.solver.syntax.statements import Statement, uses
from pyrunner.solver.syntax.trees import is_positive_atom


def rule_sheet(
    program: Program, standard: Sequence[str], summed_up: Collection[str], kinds_own: Collection[str]
) -> RuleSheet:
    """`standard` names the released rules of its kind. Files that a story has `summed_up` need no more words.

    A fact in one of the `kinds_own` files is a part of the rules, and no given.
    """
    job.phase("grounding")
    rulebook = Rulebook(program)
    grounded, dependencies = Breakable(rulebook), Dependencies(rulebook)
    cases: dict[Constraint, dict[Atoms, None]] = {}
    for instance in grounded.instances:
        constraint = instance.constraint
        values = dict(zip(constraint.variables, instance.values, strict=True))
        named = constraint.label.variables if constraint.label else ()
        lists = grounded.citer.lists(instance, constraint.label) if constraint.label else {}
        values |= {field: term(words) for field, words in lists.items()}
        cases.setdefault(constraint, {})[tuple(values[name] for name in named)] = None
    cases = {
        each: rows
        for each, rows in cases.items()
        if each.span.file.source.name not in summed_up and each.name != CONTRADICTION
    }
    comparison = Comparison(rulebook, standard)
    rules = [_stated(each, tuple(rows), comparison) for each, rows in cases.items()]
    objectives = (
        _place(each)
        for each in comparison.additions
        if each.node.ast_type == ASTType.Minimize and each.file.source.name not in summed_up
    )
    rules += [StatedRule(place, place, None) for place in dict.fromkeys(objectives) if grounded.objective]
    printed = [each for each, rule in zip(cases, rules, strict=False) if not rule.is_intact]

    def is_untold(statement: Statement) -> bool:
        return comparison.is_added(statement) and statement.file.source.name not in summed_up

    stated = _untold_facts(grounded, dependencies, printed, is_untold)
    stated -= _facts_of_the_rules(dependencies, rulebook, kinds_own) if stated else set()
    hidden = [
        each for each in _meddling(grounded, dependencies, cases) if each.file.source.name not in summed_up
    ]
    rules += [StatedRule(place, place, None, ((),)) for place in dict.fromkeys(map(_place, hidden))]
    constants = {each.name: str(each.value) for each in rulebook.definitions()} | dict(program.constants)
    return RuleSheet(
        tuple(rules),
        tuple(in_order(stated)),
        tuple(in_order(_settled(grounded) - stated)),
        _choosable(grounded, dependencies, is_untold),
        constants,
    )


def _stated(constraint: Constraint, cases: tuple[Atoms, ...], comparison: Comparison) -> StatedRule:
    name, changer = comparison.intact_as(constraint), comparison.changed_by(constraint)
    changed_at = _place(changer) if changer else ""
    return StatedRule(
        name or constraint.name, constraint.place, constraint.label, cases, bool(name), changed_at
    )


def _place(statement: Statement) -> str:
    return f"{statement.file.source.name}:{statement.file.span(statement.node).line}"


def _meddling(
    grounded: Breakable, dependencies: Dependencies, constraints: Iterable[Constraint]
) -> Iterator[Statement]:
    """Rules with no label that force or forbid a choice, depending on other choices."""
    chosen = {literal: atom for atom, literal in grounded.answer_atoms.items() if literal in grounded.choices}
    names = {atom.name for atom in chosen.values()}
    literals = {literal: atom for atom, literal in grounded.answer_atoms.items() if atom.name in names}
    dependent = {
        (literals[head].name, rule.is_choice or len(rule.head) > 1)
        for rule in grounded.recording.rules
        for head in rule.head
        if rule.body and head in literals
    }
    labelled = {each.span for each in constraints if each.label}
    for (name, _), statements in dependencies.defining.items():
        for each in statements:
            is_choice = each.node.ast_type == ASTType.Rule and each.node.head.ast_type != ASTType.Literal
            if (name, is_choice) in dependent and each.reads and each.file.span(each.node) not in labelled:
                yield each


def _choosable(
    grounded: Breakable, dependencies: Dependencies, is_untold: Callable[[Statement], bool]
) -> Atoms:
    """What an answer can hold, unless a story or a released rule says that."""
    atoms = [atom for atom, literal in grounded.answer_atoms.items() if literal in grounded.choices]
    signatures = by_predicate(atoms)
    statements = (each for signature in signatures for each in dependencies.defining.get(signature, ()))
    is_told = all(each.is_fact or not is_untold(each) for each in statements)
    return () if is_told else tuple(in_order(atoms))


def _untold_facts(
    grounded: Breakable,
    dependencies: Dependencies,
    printed: Iterable[Constraint],
    is_untold: Callable[[Statement], bool],
) -> set[Term]:
    """Facts that a user's file states. Those that a kind reads back into its puzzle are not among them."""
    schema = grounded.rulebook.program.schema
    told = {signature for constraint in printed for signature in _told_by(constraint)}
    stated = [
        signature
        for signature, statements in dependencies.defining.items()
        if signature not in (*told, *(schema.inputs if schema.shows else ()))
        and any(each.is_fact and is_untold(each) for each in statements)
    ]
    return {
        term_of(each.symbol)
        for signature in stated
        for each in grounded.atoms_of_predicate(signature)
        if each.is_fact
    }


def _facts_of_the_rules(dependencies: Dependencies, rulebook: Rulebook, files: Collection[str]) -> set[Term]:
    """But not those that add to the puzzle's data, or to its answer."""
    own = (
        Statement(file, node)
        for file in rulebook.files
        if file.source.name in files
        for node in file.statements
    )
    facts = [each.node for each in own if each.is_fact and not dependencies.is_data(each)]
    solver = Solver(rulebook.constant_options())
    solver.ground(Rulebook(rulebook.program._replace(facts="")), [*rulebook.definitions(), *facts])
    return {term_of(each.symbol) for each in solver.control.symbolic_atoms}


def _settled(grounded: Grounded) -> set[Term]:
    open_names = {atom.name for atom, literal in grounded.answer_atoms.items() if literal != grounded.true}
    return {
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
