"""The atoms of a typed answer, read against the program that they are meant for."""

from collections.abc import Collection, Iterable

import clingo

from pyrunner.base.errors import PuzzleError, RulesError
from pyrunner.base.text import listing, nearest, printable, quoted
from pyrunner.engine.ground.grounded import Grounded
from pyrunner.program.scan import scan
from pyrunner.program.source import Source
from pyrunner.program.terms import Term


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
    """A hidden or misspelt predicate in a plain program's answer is a slip, and no verdict can be given."""
    if grounded.rulebook.program.schema.shows is not None:
        return
    shown, symbolic = grounded.answer_atoms, grounded.control.symbolic_atoms
    names = dict.fromkeys(each.name for each in (*shown, *usable))
    for atom in atoms:
        name, arity = atom.name, len(atom.arguments)
        if atom in shown or atom in usable or not name:
            continue
        if name not in names and any(True for _ in grounded.atoms_of_predicate((name, arity))):
            raise PuzzleError(
                f"{quoted(atom)} is not shown, so it is no part of an answer. The program shows"
                f" {_signatures(shown)}. Give only what is shown, or add"
                f" #show {name}/{arity}."
            )
        is_known = name in names or any(each == name.lstrip("-") for each, _, _ in symbolic.signatures)
        if not is_known and (match := nearest(name, names)):
            raise PuzzleError(
                f"the answer has {quoted(atom)}, but the program has no {quoted(name)}."
                f" Did you mean {quoted(match)}?"
            )


def _signatures(shown: Iterable[Term]) -> str:
    examples = {each.name or each: each for each in shown}.values()
    words = (f"{each.name}/{len(each.arguments)}" if each.name else printable(str(each)) for each in examples)
    return listing(sorted(words)) or "nothing"
