"""The atoms of a typed answer, read against the program that they are meant for."""

from collections.abc import Collection, Iterable

import clingo

from pyrunner.errors import PuzzleError, RulesError
from pyrunner.language.characters import printable
from pyrunner.language.grammar import listing, quoted
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import nearest
from pyrunner.rules.scan import scan
from pyrunner.rules.shows import OTHER_TERMS, shows_in
from pyrunner.rules.source import Source
from pyrunner.rules.terms import Term
from pyrunner.solver.ground.grounded import Grounded


def normal_form(atom: Term) -> Term:
    """The atom as clingo prints it."""
    try:
        scan(Source(gettext("the answer"), str(atom)))
        return Term(str(clingo.parse_term(str(atom), logger=lambda *_: None)))
    except (RuntimeError, RulesError):
        raise PuzzleError(
            gettext(
                "{atom} in the answer is not an atom. Write atoms as `solve` prints them, such as"
                " queen(1,3).",
                atom=quoted(atom),
            )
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
                gettext(
                    "{atom} is not shown, so it is no part of an answer. The program shows {shown}."
                    " Give only what is shown, or add #show {name}/{arity}.",
                    atom=quoted(atom),
                    shown=_signatures(shown),
                    name=name,
                    arity=arity,
                )
            )
        # The rules may have a predicate and derive no atom of it, on this puzzle.
        declared = {each.signature for source in program.sources for each in shows_in(source)}
        named = {each[:2] for each in grounded.control.symbolic_atoms.signatures}
        if signature not in declared and (name.lstrip("-"), arity) not in named:
            match = name and nearest(name, {each for each, _ in showing} - {name})
            mend = (
                gettext("Did you mean {match}?", match=quoted(match))
                if match
                else gettext("Write each atom in full, with its name.")
            )
            raise PuzzleError(
                gettext(
                    "{atom} cannot be a part of an answer, because the program shows {shown}. {mend}",
                    atom=quoted(atom),
                    shown=_signatures(shown),
                    mend=mend,
                )
            )


def _signatures(shown: Iterable[Term]) -> str:
    examples = {each.name or each: each for each in shown}.values()
    words = (f"{each.name}/{len(each.arguments)}" if each.name else printable(str(each)) for each in examples)
    return listing(sorted(words)) or gettext("nothing")
