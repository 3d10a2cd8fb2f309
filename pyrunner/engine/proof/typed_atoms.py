"""The atoms of a typed answer, read against the program that they are meant for."""

from collections.abc import Collection, Iterable

import clingo

from pyrunner.base.errors import PuzzleError, RulesError
from pyrunner.base.text import listing, nearest, printable, quoted
from pyrunner.engine.ground.solver import Grounded
from pyrunner.program.program import Source
from pyrunner.program.scan import scan


def normal_form(atom: str) -> str:
    """The atom as clingo prints it."""
    try:
        scan(Source("the answer", atom))
        return str(clingo.parse_term(atom, logger=lambda *_: None))
    except (RuntimeError, RulesError):
        raise PuzzleError(
            f"{quoted(atom)} in the answer is not an atom. Write atoms as `solve` prints them, such as"
            " queen(1,3)."
        ) from None


def predicate(atom: str) -> str:
    return atom.partition("(")[0]


def refuse_unshown(grounded: Grounded, atoms: Iterable[str], usable: Collection[str] = ()) -> None:
    """A hidden or misspelt predicate in a plain program's answer is a slip, and no verdict can be given."""
    if grounded.rulebook.program.shows is not None:
        return
    shown, symbolic = grounded.answer_atoms, grounded.control.symbolic_atoms
    names = dict.fromkeys(map(predicate, (*shown, *usable)))
    for atom in atoms:
        symbol, name = clingo.parse_term(atom), predicate(atom)
        if atom in shown or atom in usable or symbol.type != clingo.SymbolType.Function:
            continue
        siblings = symbolic.by_signature(symbol.name, len(symbol.arguments), symbol.positive)
        if name not in names and any(True for _ in siblings):
            raise PuzzleError(
                f"{quoted(atom)} is not shown, so it is no part of an answer. The program shows"
                f" {_signatures(shown)}. Give only what is shown, or add"
                f" #show {name}/{len(symbol.arguments)}."
            )
        is_known = name in names or any(each == symbol.name for each, _, _ in symbolic.signatures)
        if not is_known and (match := nearest(name, names)):
            raise PuzzleError(
                f"the answer has {quoted(atom)}, but the program has no {quoted(name)}."
                f" Did you mean {quoted(match)}?"
            )


def _signatures(shown: Iterable[str]) -> str:
    def signature(text: str) -> str:
        symbol = clingo.parse_term(text)
        is_atom = symbol.type == clingo.SymbolType.Function and symbol.name
        return f"{predicate(text)}/{len(symbol.arguments)}" if is_atom else printable(text)

    examples = {predicate(text): text for text in shown}
    return listing(sorted(map(signature, examples.values()))) or "nothing"
