"""The commonest slips in a plan: a state that no rule carries on, and too few time steps."""

from collections.abc import Iterable, Iterator, Mapping

from pyrunner.language.patterns import regex
from pyrunner.rules.causes import Account, Justification, Lapse
from pyrunner.rules.program import Signature
from pyrunner.rules.scan import LAST_STEP
from pyrunner.rules.terms import Literal, Term
from pyrunner.solver.why.catalogue import Catalogue, Entry
from pyrunner.solver.why.patterns import number_in, put_together, taken_apart
from pyrunner.solver.why.world import World, signature_of

_CLOCKS = {("step", 1), ("time", 1), ("t", 1)}
_TIME = regex(r"\(?(?:T[0-9]?|t|Time|Step)(?:[-+]1\))?")
_STEPS = regex(r"\w+\(([0-9])\.\.([a-z]\w*)(?:-1)?\)\.")


def lapses(
    table: Mapping[Literal, Justification], roots: Iterable[Literal], catalogue: Catalogue, world: World
) -> tuple[Lapse, ...]:
    """At most one for each predicate that has an atom which is needed and false."""
    failing = (
        each for reason in table.values() for use in reason.uses for each in use.conditions if not each.holds
    )
    needed = {*roots, *(need for each in failing for need in each.needs)}
    false: dict[Signature, list[Justification]] = {}
    for literal, reason in reversed(list(table.items())):
        if not literal.holds and literal in needed:
            false.setdefault(literal.atoms[0].signature, []).append(reason)
    found = (
        next(
            (
                each
                for place in _time_places(signature, catalogue)
                for each in _lapses(reasons, place, table, world)
            ),
            None,
        )
        for signature, reasons in false.items()
    )
    return tuple(filter(None, found))


def _time_places(signature: Signature, catalogue: Catalogue) -> list[int]:
    """The arguments that look like time, if it is a state that no rule derives from itself."""
    giving = catalogue.entries_for(signature)
    rules = [each for each in giving if not each.is_fact]
    is_action = any(map(_is_a_choice, rules))
    if not rules or is_action or any(use.signature == signature for each in rules for use in each.reads):
        return []
    has_start = len(rules) < len(giving) or any(signature_of(each) == signature for each in catalogue.facts)
    if has_start and _moves_at_each_step(signature, rules, catalogue):
        return []
    has_clock = catalogue.rulebook.program.is_incremental or not catalogue.defined.isdisjoint(_CLOCKS)
    places = set()
    for entry in catalogue.entries:
        for use in (each for each in (*entry.derives, *entry.reads) if each.signature == signature):
            for place, argument in enumerate(map(str, use.node.arguments)):
                is_read_before = has_start and use in entry.reads and argument.endswith("-1)")
                if is_read_before or ((has_clock or argument.endswith("1)")) and _TIME.fullmatch(argument)):
                    places.add(place)
    return sorted(places)


def _moves_at_each_step(signature: Signature, rules: list[Entry], catalogue: Catalogue) -> bool:
    """As with at(Place, T), where every action starts from it and sets it anew."""
    choices = list(filter(_is_a_choice, catalogue.entries))
    actions = {use.signature for each in choices for use in each.derives}
    return (
        signature[1] == 2
        and bool(choices)
        and all(any(use.signature == signature for use in each.reads) for each in choices)
        and all(actions <= {use.signature for use in each.reads} for each in rules)
    )


def _is_a_choice(entry: Entry) -> bool:
    return bool(entry.derives) and entry.rules[0].head != "atom"


def _lapses(
    reasons: list[Justification], place: int, table: Mapping[Literal, Justification], world: World
) -> Iterator[Lapse]:
    """The plainest examples come first."""
    false = {str(each.literal.atoms[0]): each for each in reasons}
    made = world.atoms(reasons[0].literal.atoms[0].signature)
    times = {atom: time for atom in made if (time := number_in(taken_apart(atom)[1][place])) is not None}
    pairs = [(earlier, atom) for atom in false if (earlier := _shifted(atom, place, -1)) in made]
    yield from (Lapse(Term(one), Term(other), True) for one, other in pairs if world.holds(one))
    yield from (Lapse(Term(one), Term(other), False) for one, other in pairs if other not in made)
    present = {time for atom, time in times.items() if world.holds(atom)}
    first, last = min(times.values(), default=0), max(times.values(), default=0)
    for atom in (each for each, time in times.items() if made[each].is_certain and time == first < last):
        if (later := _shifted(atom, place, 1)) not in made or first + 1 not in present:
            yield Lapse(Term(atom), Term(later), True)
    # Here only a new action could make it true again.
    acted = (pair for pair in pairs if any(table[each].by == "not_chosen" for each in false[pair[1]].needs))
    yield from (Lapse(Term(one), Term(other), False) for one, other in acted)


def with_horizon(account: Account, catalogue: Catalogue) -> Account:
    """For where there is no answer. Otherwise the steps are enough."""
    return (
        account._replace(horizon=_horizon(account.table, catalogue))
        if catalogue.rulebook.has_edits
        else account
    )


def _horizon(table: Mapping[Literal, Justification], catalogue: Catalogue) -> str:
    """The n of `step(1..n)`, if the reasons need a step before the first."""
    for reason in table.values():
        for condition in (each for use in reason.uses for each in use.conditions if each.form == "range"):
            if condition.code.endswith(f"1..{LAST_STEP}") and (number_in(condition.found) or 0) < 1:
                return LAST_STEP
        found = _STEPS.fullmatch(reason.near.code.replace(" ", "")) if reason.near else None
        time = reason.literal.atoms[0].arguments[0].number if found else None
        if found and time is not None and time < int(found[1]) and found[2] in catalogue.constants:
            return found[2]
    return ""


def _shifted(atom: str, place: int, by: int) -> str:
    name, arguments = taken_apart(atom)
    if (time := number_in(arguments[place])) is None:
        return ""
    return put_together(name or "", [*arguments[:place], str(time + by), *arguments[place + 1 :]])
