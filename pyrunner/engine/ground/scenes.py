"""The task that runs a picture's rules."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import clingo
from clingo.ast import AST

from pyrunner.base.errors import PuzzleError, RulesError
from pyrunner.engine.ground.solver import Solver, term_of
from pyrunner.engine.job import job
from pyrunner.engine.syntax.constraints import Constraint
from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.program.program import Program
from pyrunner.program.reports import Scene
from pyrunner.program.scan import words_in
from pyrunner.program.source import Source
from pyrunner.program.terms import Atoms, Term


class _Stage(NamedTuple):
    rulebook: Rulebook
    statements: list[AST]
    reads: frozenset[str]
    facts: list[clingo.Symbol]


def scene(program: Program, picture: tuple[Source, ...], shown: Atoms) -> Scene:
    """The picture sees the facts, what the rules derive from those alone, and the `shown` atoms.

    Only an unsolved puzzle is played.
    """
    job.phase("grounding")
    stage = _prepared(program, picture)
    given = [*stage.facts, *_symbols(each for each in shown if each.name in stage.reads)]
    return _run(stage, picture, given, with_plays=not shown)


def undrawn(program: Program, picture: tuple[Source, ...], shown: Atoms, groups: Sequence[Atoms]) -> Atoms:
    """The atoms of each group that can be taken away with no change to the picture.

    The groups are parts of the answer if one is `shown`, and otherwise facts of the puzzle.
    """
    stage = _prepared(program, picture)
    chosen = set(_symbols(shown)).difference(stage.facts)
    whole = set(_run(stage, picture, [*stage.facts, *chosen]).draws)

    def is_unchanged(atoms: Iterable[clingo.Symbol], gone: Collection[clingo.Symbol]) -> bool:
        return set(_run(stage, picture, [each for each in atoms if each not in gone]).draws) == whole

    def is_undrawn(group: Atoms) -> bool:
        gone = set(_symbols(group))
        if shown:
            gone.intersection_update(chosen)
            return bool(gone) and is_unchanged([*stage.facts, *chosen], gone)
        return is_unchanged(stage.facts, gone) and is_unchanged(_derived(program, stage.reads, group), gone)

    return tuple(atom for group in groups if is_undrawn(group) for atom in group)


def _symbols(atoms: Iterable[Term]) -> list[clingo.Symbol]:
    try:
        return [clingo.parse_term(str(atom), logger=lambda *_: None) for atom in atoms]
    except RuntimeError:
        raise PuzzleError(
            "what is to be drawn is not a list of atoms. Give one of the puzzle's answers."
        ) from None


def _run(
    stage: _Stage, picture: tuple[Source, ...], given: Iterable[clingo.Symbol], with_plays: bool = False
) -> Scene:
    solver = Solver(["--opt-mode=ignore", *stage.rulebook.constant_options()])
    with solver.control.backend() as backend:
        for symbol in given:
            backend.add_rule([backend.add_atom(symbol)])
    solver.ground(stage.rulebook, stage.statements)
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
def _prepared(program: Program, picture: tuple[Source, ...]) -> _Stage:
    rules, both = Rulebook(program), Rulebook(replace(program, sources=program.sources + picture, facts=""))
    nodes = [node for file in both.files[len(rules.files) :] for node in file.statements]
    # Text is enough here, and far quicker than walking the trees: a name too many only adds a fact.
    reads = words_in(picture)
    reads |= {f"-{word}" for word in reads}
    return _Stage(both, [*rules.definitions(), *nodes], reads, _derived(program, reads))


def _derived(program: Program, reads: Collection[str], without: Atoms = ()) -> list[clingo.Symbol]:
    """What the rules derive from the facts alone."""
    gone = {f"{atom}." for atom in without}
    lines = (line for line in program.facts.splitlines(keepends=True) if line.rstrip() not in gone)
    rules = Rulebook(replace(program, facts="".join(lines)))
    solver = Solver(rules.constant_options())
    parts = (each.remainder if isinstance(each, Constraint) else [each] for each in rules.statements())
    solver.ground(rules, (each for part in parts for each in part if not (gone and str(each) in gone)))
    atoms = solver.control.symbolic_atoms
    return [
        each.symbol
        for signature in atoms.signatures
        if signature[0] in reads
        for each in atoms.by_signature(*signature)
        if each.is_fact
    ]
