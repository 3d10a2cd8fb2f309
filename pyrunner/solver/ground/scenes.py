"""The task that runs a picture's rules."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import clingo
from clingo.ast import AST

from pyrunner.errors import PuzzleError, RulesError
from pyrunner.rules.program import Program
from pyrunner.rules.reports import Scene
from pyrunner.rules.scan import words_in
from pyrunner.rules.source import Source
from pyrunner.rules.terms import Atoms, Term
from pyrunner.runner.job import job
from pyrunner.solver.ground.overflow import watch_over
from pyrunner.solver.ground.solver import Solver, term_of
from pyrunner.solver.syntax.constraints import Constraint
from pyrunner.solver.syntax.rulebook import Rulebook


class Stage(NamedTuple):
    rulebook: Rulebook
    statements: list[AST]
    reads: frozenset[str]
    facts: list[clingo.Symbol]


def scene(program: Program, picture: tuple[Source, ...], shown: Atoms) -> Scene:
    """The picture sees the facts, what the rules derive from those alone, and the `shown` atoms.

    Only an unsolved puzzle is played.
    """
    job.phase("grounding")
    stage = prepared(program, picture)
    given = [*stage.facts, *symbols_of(each for each in shown if each.name in stage.reads)]
    return run_picture(stage, picture, given, with_plays=not shown)


def symbols_of(atoms: Iterable[Term]) -> list[clingo.Symbol]:
    try:
        return [clingo.parse_term(str(atom), logger=lambda *_: None) for atom in atoms]
    except RuntimeError:
        raise PuzzleError(
            "what is to be drawn is not a list of atoms. Give one of the puzzle's answers."
        ) from None


def run_picture(
    stage: Stage,
    picture: tuple[Source, ...],
    given: Iterable[clingo.Symbol],
    with_plays: bool = False,
) -> Scene:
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
        for signature in (("draw", 1), ("play", 3)):
            atoms = solver.atoms_of_predicate(signature) if with_plays or signature[0] == "draw" else ()
            found.append(
                tuple(term_of(each.symbol) for each in atoms if each.is_fact or model.is_true(each.literal))
            )

    if not solver.solve(on_model=keep).satisfiable:
        raise RulesError(
            f"{picture[0].name} has no answer set, so there is nothing to draw."
            " A picture needs no constraint:"
            " remove any that it has.",
            picture[0].name,
        )
    return Scene(found[0], found[1])


@lru_cache(maxsize=4)
def prepared(program: Program, picture: tuple[Source, ...]) -> Stage:
    rules, both = Rulebook(program), Rulebook(replace(program, sources=program.sources + picture, facts=""))
    nodes = [node for file in both.files[len(rules.files) :] for node in file.statements]
    # Text is enough here, and far quicker than walking the trees: a name too many only adds a fact.
    reads = words_in(picture)
    reads |= {f"-{word}" for word in reads}
    return Stage(both, [*rules.definitions(), *nodes], reads, derived(program, reads))


def with_other_facts(
    rulebook: Rulebook, removed: Atoms, added: Atoms, with_constraints: bool = False
) -> tuple[Rulebook, list[AST]]:
    """What to ground, for the same rules on a puzzle that is a little different."""
    gone, program = {f"{atom}." for atom in removed}, rulebook.program
    lines = [line for line in program.facts.splitlines() if line.rstrip() not in gone]
    other = Rulebook(replace(program, facts="\n".join([*lines, *(f"{atom}." for atom in added)])))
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
    solver.ground(*with_other_facts(rulebook, removed, added))
    atoms = solver.control.symbolic_atoms
    return [
        each.symbol
        for signature in atoms.signatures
        if signature[0] in reads
        for each in atoms.by_signature(*signature)
        if each.is_fact
    ]
