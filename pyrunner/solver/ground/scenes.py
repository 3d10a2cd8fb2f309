"""The task that runs a picture's rules."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import clingo
from clingo.ast import AST, ASTType

from pyrunner.errors import PuzzleError, RulesError
from pyrunner.language.messages import gettext
from pyrunner.language.patterns import regex
from pyrunner.rules.program import Program, Signature
from pyrunner.rules.reports import Scene
from pyrunner.rules.scan import scan, words_in
from pyrunner.rules.source import Source
from pyrunner.rules.terms import Atoms, Term
from pyrunner.runner.job import job
from pyrunner.solver.ground.overflow import watch_over
from pyrunner.solver.ground.solver import Solver, term_of
from pyrunner.solver.syntax.constraints import Constraint
from pyrunner.solver.syntax.dependencies import definitions_in
from pyrunner.solver.syntax.rulebook import Rulebook

DRAW = ("draw", 1)
_NAME = regex(r"(?<![\w'])[_']*[a-z][\w']*")


class Stage(NamedTuple):
    rulebook: Rulebook
    statements: list[AST]
    reads: frozenset[str]
    facts: list[clingo.Symbol]


def scene(program: Program, picture: tuple[Source, ...], shown: Atoms, with_plays: bool) -> Scene:
    """The picture sees the facts, what the rules derive from those alone, and the `shown` atoms."""
    job.phase("grounding")
    stage = prepared(program, picture)
    given = [*stage.facts, *symbols_of(each for each in shown if each.name in stage.reads)]
    draws, *plays = run_picture(stage, picture, given, [DRAW, ("play", 3)] if with_plays else [DRAW])
    return Scene(draws, plays[0] if plays else ())


def atoms_in_force(program: Program, picture: tuple[Source, ...], wanted: Sequence[Signature]) -> Atoms:
    """The atoms of these predicates that the picture of the unsolved puzzle could see, or derives."""
    job.phase("grounding")
    stage = prepared(program, picture, frozenset(name for name, _ in wanted))
    return tuple(atom for atoms in run_picture(stage, picture, stage.facts, wanted) for atom in atoms)


def symbols_of(atoms: Iterable[Term]) -> list[clingo.Symbol]:
    try:
        return [clingo.parse_term(str(atom), logger=lambda *_: None) for atom in atoms]
    except RuntimeError:
        raise PuzzleError(
            gettext("what is to be drawn is not a list of atoms. Give one of the puzzle's answers.")
        ) from None


def run_picture(
    stage: Stage,
    picture: tuple[Source, ...],
    given: Iterable[clingo.Symbol],
    wanted: Sequence[Signature],
) -> list[Atoms]:
    solver = Solver(["--opt-mode=ignore", *stage.rulebook.constant_options()])
    with solver.control.backend() as backend:
        for symbol in given:
            backend.add_rule([backend.add_atom(symbol)])
    watch = watch_over(stage.rulebook)
    solver.ground(stage.rulebook, stage.statements)
    watch.check(solver)
    job.phase("drawing")
    found: list[Atoms] = []

    def keep(model: clingo.Model) -> None:
        for atoms in map(solver.atoms_of_predicate, wanted):
            found.append(
                tuple(term_of(each.symbol) for each in atoms if each.is_fact or model.is_true(each.literal))
            )

    if not solver.solve(on_model=keep).satisfiable:
        raise RulesError(
            gettext(
                "{name} has no answer set, so there is nothing to draw."
                " A picture needs no constraint: remove any that it has.",
                name=picture[0].name,
            ),
            picture[0].name,
        )
    return found


@lru_cache(maxsize=4)
def prepared(program: Program, picture: tuple[Source, ...], also: frozenset[str] = frozenset()) -> Stage:
    rules, both = Rulebook(program), Rulebook(program._replace(sources=program.sources + picture, facts=""))
    nodes = [node for file in both.files[len(rules.files) :] for node in file.statements]
    # Text is enough here, and far quicker than walking the trees: a name too many only adds a fact.
    reads = words_in(picture) | also
    reads |= {f"-{word}" for word in reads}
    if program.schema.shows and not (also or _derives_any(rules, reads, picture)):
        program = Program((), program.facts)  # So a large maze is drawn without grounding its rules.
    return Stage(both, [*rules.definitions(), *nodes], reads, derived(program, reads))


def with_other_facts(
    rulebook: Rulebook, removed: Atoms, added: Atoms, with_constraints: bool = False
) -> tuple[Rulebook, list[AST]]:
    """What to ground, for the same rules on a puzzle that is a little different."""
    gone, program = {f"{atom}." for atom in removed}, rulebook.program
    lines = [line for line in program.facts.splitlines() if line.rstrip() not in gone]
    other = Rulebook(program._replace(facts="\n".join([*lines, *(f"{atom}." for atom in added)])))
    statements: list[AST] = []
    for each in other.statements():
        if isinstance(each, Constraint):
            statements += [each.statement] if with_constraints else each.remainder
        elif not (gone and str(each) in gone):
            statements.append(each)
    return other, statements


def derived(
    program: Program, reads: Collection[str], removed: Atoms = (), added: Atoms = ()
) -> list[clingo.Symbol]:
    """What the rules derive from the facts alone."""
    rulebook = Rulebook(program)
    solver = Solver(rulebook.constant_options())
    other, statements = with_other_facts(rulebook, removed, added)
    solver.ground(other, _needed_for(reads, statements))
    atoms = solver.control.symbolic_atoms
    return [
        each.symbol
        for signature in atoms.signatures
        if signature[0] in reads
        for each in atoms.by_signature(*signature)
        if each.is_fact
    ]


def _needed_for(names: Collection[str], statements: Sequence[AST]) -> list[AST]:
    """Without the rules that these predicates do not depend on. A name too many only keeps a rule."""
    heads = {
        index: set(_NAME.findall(str(each.head)))
        for index, each in enumerate(statements)
        if each.ast_type == ASTType.Rule and each.body
    }
    waiting: dict[str, list[int]] = {}
    for index, head in heads.items():
        for name in head:
            waiting.setdefault(name, []).append(index)
    kept = [index for index in range(len(statements)) if index not in heads]
    kept += (index for name in names for index in waiting.pop(name, ()))
    for index in kept:  # It grows on the way.
        if statements[index].ast_type in (ASTType.Rule, ASTType.External):
            kept += (each for name in _NAME.findall(str(statements[index])) for each in waiting.pop(name, ()))
    return [statements[index] for index in sorted(set(kept))]


def _derives_any(rulebook: Rulebook, words: Collection[str], picture: Iterable[Source]) -> bool:
    """Whether the picture may read something that the rules derive. Choosing an answer does not count."""
    shows, code = rulebook.program.schema.shows or (), "".join(scan(each).masked for each in picture)
    derived = {
        use.signature
        for file in rulebook.files
        for statement in definitions_in(file)
        for use in statement.derives
        if use.signature not in shows or statement.is_fact
    }
    called = re.findall(r"([\w']+)\s*\(", code)
    return any(name.lstrip("-") in (called if arity else words) for name, arity in derived)
