"""One ground program whose answers are those of a first program that a second may reject.

The second program's choices are made to follow the first's, and its constraints, in place of holding, must
fail somewhere. Whatever the two define alike is stated once, so a small edit leaves a small question.
"""

from collections import defaultdict
from collections.abc import Sequence

import clingo

from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.ground.recording import GroundRule, Recording, over_cost
from pyrunner.solver.ground.solver import Solver, new_atom
from pyrunner.solver.syntax.rulebook import Rulebook


class Recorded:
    """A ground program, held to its best cost, with a name for each atom that the other program can share."""

    def __init__(self, rulebook: Rulebook, cost: Sequence[int], interned: dict[object, int]) -> None:
        self.recording = Recording()
        self.grounded = Grounded(rulebook, outputs=self.recording)
        self.recording.rules += over_cost(self.grounded.objective, cost) if cost else []
        self.rules = self.recording.all_rules()
        self.choices = self.recording.choices()
        self._interned = interned
        self.defining: dict[int, list[GroundRule]] = defaultdict(list)
        for rule in self.rules:
            for atom in rule.head:
                self.defining[atom].append(rule)
        symbols = self.grounded.control.symbolic_atoms
        self.names = {each.literal: self._intern(each.symbol) for each in symbols if each.literal}
        self._name_helpers()

    def _intern(self, key: object) -> int:
        return self._interned.setdefault(key, len(self._interned) + 1)

    def _name_helpers(self) -> None:
        """The grounder's own atoms are named by what defines them."""
        waiting = [atom for atom in self.defining if atom not in self.names and atom not in self.choices]
        for _ in range(4):
            for atom in waiting:
                if atom not in self.names and all(
                    abs(each) in self.names for rule in self.defining[atom] for each, _ in rule.body
                ):
                    self.names[atom] = self._intern(self.definition(atom))

    def _name(self, atom: int) -> int:
        return self.names.get(atom) or self._intern((id(self), atom))

    def shape(self, rule: GroundRule) -> object:
        named = rule.renamed(self._name)
        rivals = frozenset(named.head) if len(named.head) > 1 and not rule.is_choice else None
        return rule.is_choice, rivals, tuple(sorted(named.body)), rule.bound

    def definition(self, atom: int) -> frozenset[object]:
        return frozenset(map(self.shape, self.defining.get(atom, ())))


class Mismatch(Solver):
    def __init__(self, first: Recorded, second: Recorded) -> None:
        super().__init__(["--project=project", "--models=0"])
        self._first, self._second = first, second
        self._twins = {name: atom for atom, name in first.names.items()}
        self._shared = self._alike()
        own = [
            rule
            for rule in second.rules
            if not rule.head or any(atom not in self._shared for atom in rule.head)
        ]
        self.is_exact = False
        """Whether the second program surely rejects every answer here. If not, each must be put to it."""
        with self.control.backend() as backend:
            shown = first.grounded.answer_atoms.values()
            first.recording.load(backend, [*shown, *first.grounded.other_atoms.values(), *first.names])
            backend.add_project([first.grounded.true, *shown])
            if not second.recording.edges and _always_has_a_model(own):
                self._demand_rejection(backend, own)

    def _alike(self) -> dict[int, int]:
        """The second program's atoms that the first defines in the same way, all the way down."""
        first, second = self._first, self._second
        alike = {
            atom: self._twins[name]
            for atom, name in second.names.items()
            if name in self._twins and second.definition(atom) == first.definition(self._twins[name])
        }
        readers: dict[int, list[int]] = defaultdict(list)
        for rule in second.rules:
            for atom in (*(abs(literal) for literal, _ in rule.body), *(() if rule.is_choice else rule.head)):
                readers[atom] += rule.head
        unlike = [atom for atom in readers if atom not in alike]
        while unlike:
            unlike += [atom for atom in readers[unlike.pop()] if alike.pop(atom, None)]
        return alike

    def _demand_rejection(self, backend: clingo.Backend, own: list[GroundRule]) -> None:
        first, second = self._first, self._second
        atoms = defaultdict(backend.add_atom, self._shared)
        rejected, never = new_atom(backend), new_atom(backend)
        ours, theirs = first.grounded.answer_atoms, second.grounded.answer_atoms
        leads = {literal: ours.get(shown_atom, never) for shown_atom, literal in theirs.items()}
        kept = {first.shape(rule) for rule in first.rules if not rule.head}
        # A choice that the answer does not settle might have been made better.
        self.is_exact = second.choices <= leads.keys()
        for rule in own:
            renamed = rule.renamed(atoms.__getitem__)
            if not rule.head:
                if second.shape(rule) not in kept or any(
                    abs(each) not in self._shared for each, _ in rule.body
                ):
                    renamed._replace(is_choice=False, head=(rejected,)).add_to(backend)
            elif not rule.is_choice:
                renamed.add_to(backend)
            else:
                allowed = backend.add_atom()
                renamed._replace(is_choice=False, head=(allowed,)).add_to(backend)
                for atom in (each for each in rule.head if each not in self._shared):
                    lead = leads.get(atom) or self._twins.get(second.names.get(atom, 0))
                    backend.add_rule([atoms[atom]], [allowed, lead] if lead else [allowed], choice=not lead)
        for shown_atom in sorted(ours.keys() | theirs.keys(), key=str):
            one, other = (
                ours.get(shown_atom, never),
                atoms[theirs[shown_atom]] if shown_atom in theirs else never,
            )
            if one != other:
                backend.add_rule([rejected], [one, -other])
                backend.add_rule([rejected], [-one, other])
        backend.add_rule([], [-rejected])
        self.is_exact = self.is_exact and _always_has_a_model(second.rules)


def _always_has_a_model(rules: list[GroundRule]) -> bool:
    """Constraints aside, rules with no disjunction and no cycle through negation always do."""
    import networkx

    if any(len(rule.head) > 1 and not rule.is_choice for rule in rules):
        return False
    edges = [(head, literal) for rule in rules for head in rule.head for literal, _ in rule.body]
    graph: networkx.DiGraph[int] = networkx.DiGraph((head, abs(literal)) for head, literal in edges)
    components = networkx.strongly_connected_components(graph)
    component = {atom: index for index, atoms in enumerate(components) for atom in atoms}
    return all(literal > 0 or component[head] != component[-literal] for head, literal in edges)
