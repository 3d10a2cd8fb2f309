"""Finds the commonest slip in a plan: a state that no rule carries from one time step to the next."""

from collections.abc import Iterable, Iterator

from clingo.ast import ASTType

from pyrunner.rules.causes import Lapse
from pyrunner.rules.program import Signature
from pyrunner.rules.terms import Literal, Term
from pyrunner.solver.why.catalogue import Catalogue
from pyrunner.solver.why.patterns import number_in, put_together, taken_apart
from pyrunner.solver.why.world import World, signature_of


def lapses(literals: Iterable[Literal], catalogue: Catalogue, world: World) -> tuple[Lapse, ...]:
    """At most one for each predicate that has a false atom among them."""
    false: dict[Signature, list[str]] = {}
    for literal in literals:
        if not literal.holds:
            false.setdefault(signature_of(atom := str(literal.atoms[0])), []).append(atom)
    found = (
        next(
            (each for place in _time_places(signature, catalogue) for each in _lapses(atoms, place, world)),
            None,
        )
        for signature, atoms in false.items()
    )
    return tuple(filter(None, found))


def _time_places(signature: Signature, catalogue: Catalogue) -> list[int]:
    """The arguments that rules step by 1, if no rule derives the predicate from itself."""
    giving = [each for each in catalogue.entries if any(use.signature == signature for use in each.derives)]
    if any(use.signature == signature for each in giving for use in each.reads) or all(
        each.is_fact for each in giving
    ):
        return []
    uses = [
        use
        for each in catalogue.entries
        for use in (*each.derives, *each.reads)
        if use.signature == signature
    ]
    return sorted(
        {
            place
            for use in uses
            for place, each in enumerate(use.node.arguments)
            if each.ast_type == ASTType.BinaryOperation and str(each).endswith(("-1)", "+1)"))
        }
    )


def _lapses(false: list[str], place: int, world: World) -> Iterator[Lapse]:
    """A state, unlike an action, has a first value that is certain. The plainest examples come first."""
    made = world.atoms(signature_of(false[0]))
    times = {atom: time for atom in made if (time := number_in(taken_apart(atom)[1][place])) is not None}
    if not (
        first := [
            atom for atom, time in times.items() if made[atom].is_certain and time == min(times.values())
        ]
    ):
        return
    pairs = [(earlier, atom) for atom in false if (earlier := _shifted(atom, place, -1)) in made]
    yield from (Lapse(Term(one), Term(other), True) for one, other in pairs if world.holds(one))
    yield from (Lapse(Term(one), Term(other), False) for one, other in pairs if other not in made)
    present = {time for atom, time in times.items() if world.holds(atom)}
    going_on = [atom for atom in first if times[atom] < max(times.values())]
    lost = (
        atom for atom in going_on if _shifted(atom, place, 1) not in made or times[atom] + 1 not in present
    )
    yield from (Lapse(Term(atom), Term(_shifted(atom, place, 1)), True) for atom in lost)


def _shifted(atom: str, place: int, by: int) -> str:
    name, arguments = taken_apart(atom)
    if (time := number_in(arguments[place])) is None:
        return ""
    return put_together(name or "", [*arguments[:place], str(time + by), *arguments[place + 1 :]])
