"""The task that runs a picture's rules."""

import re
from dataclasses import replace
from functools import lru_cache

import clingo
from clingo.ast import AST

from pyrunner.base.errors import RulesError
from pyrunner.engine.ground.solver import Solver, term_of
from pyrunner.engine.job import job
from pyrunner.engine.syntax.constraints import Constraint
from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.program.program import Program
from pyrunner.program.reports import Scene
from pyrunner.program.scan import scan
from pyrunner.program.source import Source
from pyrunner.program.terms import Atoms


def scene(program: Program, picture: tuple[Source, ...], shown: Atoms) -> Scene:
    """The picture sees the facts, what the rules derive from those alone, and the `shown` atoms."""
    job.phase("grounding")
    rulebook, statements, reads, facts = _prepared(program, picture)
    solver = Solver(["--opt-mode=ignore", *rulebook.constant_options()])
    with solver.control.backend() as backend:
        for symbol in (*facts, *(clingo.parse_term(str(atom)) for atom in shown if atom.name in reads)):
            backend.add_rule([backend.add_atom(symbol)])
    solver.ground(rulebook, statements)
    job.phase("drawing")
    found: list[Atoms] = []

    def keep(model: clingo.Model) -> None:
        for signature in (("draw", 1), ("play", 3)):
            atoms = solver.atoms_of_predicate(signature)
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
    return Scene(found[0], found[1], reads)


@lru_cache(maxsize=4)
def _prepared(
    program: Program, picture: tuple[Source, ...]
) -> tuple[Rulebook, list[AST], frozenset[str], list[clingo.Symbol]]:
    rules, both = Rulebook(program), Rulebook(replace(program, sources=program.sources + picture))
    nodes = [node for file in both.files[len(rules.files) :] for node in file.statements]
    # Text is enough here, and far quicker than walking the trees: a name too many only adds a fact.
    reads = frozenset(word for source in picture for word in re.findall(r"[a-z_][\w']*", scan(source).masked))
    reads |= {f"-{word}" for word in reads}
    definitions = Solver(rules.constant_options())
    parts = (each.remainder if isinstance(each, Constraint) else [each] for each in rules.statements())
    definitions.ground(rules, (statement for part in parts for statement in part))
    atoms = definitions.control.symbolic_atoms
    facts = [
        each.symbol
        for signature in atoms.signatures
        if signature[0] in reads
        for each in atoms.by_signature(*signature)
        if each.is_fact
    ]
    return both, [*rules.definitions(), *nodes], reads, facts
