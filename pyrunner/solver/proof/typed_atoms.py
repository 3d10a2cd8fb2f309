"""The atoms of a typed answer, read against the program that they are meant for."""

from collections.abc import Collection, Iterable

import clingo

from pyrunner.errors import PuzzleError, RulesError
from pyrunner.language.characters import printable, quoted
from pyrunner.language.english import listing
from pyrunner.language.near_misses import nearest
from pyrunner.rules.scan import scan
from pyrunner.rules.shows import OTHER_TERMS, shows_in
from pyrunner.rules.source import Source
from pyrunner.rules.terms import Term
from pyrunner.solver.ground.grounded import Grounded


def normal_form(atom: Term) -> Term:
    """The atom as clingo prints it."""
    try:
        scan(Source("the answer", str(atom)))
        return Term(str(clingo.parse_term(str(atom), logger=lambda *_: None)))
    except (RuntimeError, RulesError):
        raise PuzzleError(
            f"{quoted(atom)} in the answer is not an atom. Write atoms as `solve` prints them, such as"
            " queen(1,3)."
        ) from None


def refuse_unshown(grounded: Grounded, atoms: Iterable[Term], usable: Collection[Term] = ()) -> None:
    """What the program could never show is a slip, and no verdict can be given."""
    program = grounded.rulebook.program
    if program.schema.shows is not None:
        return
    shown = grounded.answer_atoms
    showing = {each.signature if each.name else OTHER_TERMS for each in (*shown, *usable)}
    for atom in atoms:
        name, arity = signature = atom.signature if atom.name else OTHER_TERMS
        if signature in showing:
            continue
        if name and any(True for _ in grounded.atoms_of_predicate(signature)):
            raise PuzzleError(
                f"{quoted(atom)} is not shown, so it is no part of an answer. The program shows"
                f" {_signatures(shown)}. Give only what is shown, or add"
                f" #show {name}/{arity}."
            )
        # The rules may have a predicate and derive no atom of it, on this puzzle.
        declared = {each.signature for source in program.sources for each in shows_in(source)}
        named = {each[:2] for each in grounded.control.symbolic_atoms.signatures}
        if signature not in declared and (name.lstrip("-"), arity) not in named:
            match = name and nearest(name, {each for each, _ in showing} - {name})
            raise PuzzleError(
                f"{quoted(atom)} cannot be a part of an answer, because the program shows"
                f" {_signatures(shown)}. "
                + (f"Did you mean {quoted(match)}?" if match else "Write the answer as `solve` prints it.")
            )


def _signatures(shown: Iterable[Term]) -> str:
    examples = {each.name or each: each for each in shown}.values()
    words = (f"{each.name}/{len(each.arguments)}" if each.name else printable(str(each)) for each in examples)
    return listing(sorted(words)) or "nothing"
