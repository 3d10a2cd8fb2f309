"""The states that a plan passes through, and those that a wrong turn leads on to."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from pyrunner.rules.deductions import Trail
from pyrunner.rules.terms import Atoms, Term, in_order
from pyrunner.solver.proof.circuit import Circuit
from pyrunner.solver.proof.reasoner import Reasoner

_MOST_PLACES = 6
_MOST_LISTED = 24

Timeless = tuple[tuple[str, int], Atoms]
"""An atom's predicate, and its arguments apart from the time."""
State = frozenset[Timeless]


class States:
    def __init__(self, reasoner: Reasoner, circuit: Circuit) -> None:
        self._reasoner = reasoner
        self._atoms: dict[int, dict[Timeless, Term]] = defaultdict(dict)
        clocks = _clocks(reasoner, circuit)
        self._literals = reasoner.literals_of(clocks)
        for atom in self._literals:
            values, column = atom.arguments, clocks[atom.signature]
            if (step := values[column].number) is not None:
                self._atoms[step][atom.signature, values[:column] + values[column + 1 :]] = atom
        self._too_slow: dict[State, tuple[int, int]] = {}
        """The soonest that a trail met each, and the step at which that trail began."""

    def __bool__(self) -> bool:
        return bool(self._atoms)

    def after(self, time: int, done: Sequence[int]) -> State:
        (state,) = self._possible(time, (), done, (), 1)
        return state

    def atoms(self, time: int, state: State) -> Atoms:
        """A table's are in the order of its trails."""
        atoms = self._atoms[time]
        if places := self._places_in_order(state):
            return tuple(atoms[each] for each in sorted(state, key=lambda each: places.index(each[1][0])))
        return tuple(in_order(atoms[each] for each in state))

    def _possible(
        self, time: int, rules: Sequence[int], known: Sequence[int], also: Sequence[int], most: int
    ) -> list[State]:
        literals = {said: self._literals[atom] for said, atom in self._atoms[time].items()}
        ways = self._reasoner.ways(rules, known, list(literals.values()), most, also)
        return [frozenset(said for said, each in literals.items() if each in true) for true in ways]

    def _is_among(self, time: int, states: Sequence[State]) -> int:
        atoms = self._atoms[time]
        return self._reasoner.one_of(
            [self._literals[atom] * (1 if said in state else -1) for said, atom in atoms.items()]
            for state in states
        )

    def trail(
        self,
        first: State,
        times: range,
        done: Sequence[int],
        passed: Sequence[State],
        rules_until: Callable[[int], list[int]],
    ) -> Trail | None:
        """Every way on from `first`, where `done` leads. The plan itself has `passed` some states."""
        if not (places := self._places_in_order(first)):
            return None
        if (known := self._too_slow.get(first)) and known[0] <= times.start:
            return Trail(places, ((_values(first, places),),), met_at=known[1])
        layers, along = {times.start: [first]}, list[int]()
        for time in times[1:]:
            along.append(self._is_among(time - 1, layers[time - 1]))
            reached = self._possible(time, rules_until(time), done, along, _MOST_LISTED + 1)
            met = {*passed, *(state for layer in layers.values() for state in layer)}
            met.update(state for state, (soonest, _) in self._too_slow.items() if soonest <= time)
            layers[time] = [each for each in reached if each not in met]
            is_long = max(len(reached), sum(map(len, layers.values()))) > _MOST_LISTED
            if is_long or any(_places(each) != _places(first) for each in layers[time]):
                return None
            if not layers[time]:
                break
        self._remember(layers)
        listed = (sorted((_values(each, places) for each in layer), key=_order) for layer in layers.values())
        return Trail(places, tuple(map(tuple, listed)))

    def _places_in_order(self, state: State) -> Atoms:
        """People list jugs from the largest down."""
        return tuple(sorted(_places(state), key=self._largest_value, reverse=True))

    def _largest_value(self, place: Term) -> int:
        pairs = (values for atoms in self._atoms.values() for _, values in atoms if len(values) == 2)
        return max(value.number or 0 for each, value in pairs if each == place)

    def _remember(self, layers: Mapping[int, Sequence[State]]) -> None:
        for time, layer in layers.items():
            self._too_slow.update(dict.fromkeys(layer, (time, min(layers))))


def _clocks(reasoner: Reasoner, circuit: Circuit) -> dict[tuple[str, int], int]:
    """The predicates of which an atom follows from the same one a step before, with the time's place."""
    terms, clocks = reasoner.terms, {}
    for atom, head in terms.items():
        for rule in circuit.defining.get(atom, ()) if head.signature not in clocks else ():
            for other in (terms[each] for each, _ in rule.body if each in terms):
                pairs = zip(head.arguments, other.arguments, strict=False)
                changes = [(index, *pair) for index, pair in enumerate(pairs) if pair[0] != pair[1]]
                if other.signature == head.signature and len(changes) == 1:
                    column, now, before = changes[0]
                    if before.number is not None and now.number == before.number + 1:
                        clocks[head.signature] = column
    return clocks


def _places(state: State) -> Atoms:
    """Empty unless it gives each of a few places one value, as an amount for each jug."""
    is_a_table = len({signature for signature, _ in state}) == 1 and all(len(each) == 2 for _, each in state)
    places = {each[0] for _, each in state} if is_a_table else set()
    return tuple(in_order(places)) if len(places) == len(state) <= _MOST_PLACES else ()


def _values(state: State, places: Atoms) -> Atoms:
    values = {place: value for _, (place, value) in state}
    return tuple(values[each] for each in places)


def _order(values: Atoms) -> list[tuple[int, str]]:
    return [(each.number or 0, str(each)) for each in values]
