"""The reasons of some literals in one answer set, with what a reader needs beside them."""

import re
from collections.abc import Collection, Sequence, Set
from heapq import nsmallest

import clingo
from clingo.ast import ASTType

from pyrunner.language.near_misses import nearest
from pyrunner.rules.causes import Account, Justification
from pyrunner.solver.ground.solver import term_of
from pyrunner.solver.why.catalogue import Catalogue
from pyrunner.solver.why.justifier import Justifier
from pyrunner.solver.why.lapses import lapses
from pyrunner.solver.why.parts import as_literal
from pyrunner.solver.why.patterns import number_in, taken_apart
from pyrunner.solver.why.world import Claim, World, signature_of

_MOST_COMPARED = 200


def true_atoms(model: clingo.Model) -> Set[str]:
    return {str(term_of(each)) for each in model.symbols(atoms=True)}


def account_of(
    roots: Sequence[Claim],
    catalogue: Catalogue,
    world: World,
    typed: Collection[Claim] = (),
    is_a_failure: bool = False,
) -> Account:
    """If it `is_a_failure`, such as an atom that is in no answer, the usual cause in plans is looked for."""
    for atom, _ in roots:
        if not world.made(atom):
            catalogue.admit_shown_terms(atom)
    table = Justifier(catalogue, world, typed).table(roots)
    for literal in [literal for literal, each in table.items() if each.by == "no_rule"][-_MOST_COMPARED:]:
        table[literal] = _with_similar(table[literal], catalogue, world, literal == as_literal(roots[0]))
    cited = [use.instance for each in table.values() for use in each.uses]
    cited += [each.near for each in table.values() if each.near]
    words = set(re.findall(r"[\w']+", " ".join({each.code for each in cited})))
    is_suspect = is_a_failure and catalogue.rulebook.has_edits
    return Account(
        tuple(map(as_literal, roots)),
        table,
        {name: value for name, value in catalogue.constants.items() if name in words or is_suspect},
        lapses(table, map(as_literal, roots), catalogue, world) if is_suspect else (),
    )


def _with_similar(
    justification: Justification, catalogue: Catalogue, world: World, is_asked: bool
) -> Justification:
    atom = str(justification.literal.atoms[0])
    name, _ = signature = signature_of(atom)
    if signature not in (defined := catalogue.defined):
        meant = (
            name
            if any(each == name for each, _ in defined)
            else nearest(name, sorted(each for each, _ in defined if each.lstrip("-") != name.lstrip("-")))
        )
        similar = tuple(f"{each}/{size}" for each, size in sorted(defined) if each == meant)
        return justification._replace(similar=similar, is_undefined=True)
    asked = taken_apart(atom)[1]

    def distance(other: str) -> tuple[int, int]:
        pairs = [pair for pair in zip(asked, taken_apart(other)[1], strict=True) if pair[0] != pair[1]]
        return len(pairs), sum(abs((number_in(one) or 0) - (number_in(two) or 0)) for one, two in pairs)

    true = filter(world.holds, world.atoms(signature) if is_asked else ())
    near = next(
        (each.instance({}) for each in catalogue.giving(atom) if each.node.ast_type != ASTType.ShowTerm), None
    )
    return justification._replace(similar=tuple(nsmallest(1, true, key=distance)), near=near)
