"""What one clue forces, when every way to fill its few places is tried: a cage, a line, "earlier than".

A clue is all the instances that read alike. Each gets a small solver of its own, which answers at once.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial

from pyrunner.rules.reports import Effort
from pyrunner.runner.job import job
from pyrunner.solver.ground.recording import GroundRule
from pyrunner.solver.ground.solver import new_atom
from pyrunner.solver.proof.circuit import Circuit, Inequality
from pyrunner.solver.proof.knowledge import CONTRADICTION, Finding, Knowledge
from pyrunner.solver.proof.oracle import OPTIONS, Grounds, Oracle
from pyrunner.solver.proof.places import Places
from pyrunner.solver.proof.reasoner import Reasoner
from pyrunner.solver.proof.scopes import Scopes

_MOST_ATOMS = 100
_LARGEST_CONE = 20_000
# With no places and fewer definitions than this, the inequalities see all that there is.
_PLAIN_CONE = 30


class _Clue(Oracle):
    def __init__(
        self,
        reasoner: Reasoner,
        circuit: Circuit,
        rules: list[int],
        cone: set[int],
        more: Sequence[Inequality],
    ) -> None:
        """`more` are parts of other rules, over the reasoner's atoms."""
        super().__init__(OPTIONS)
        self.own, self.found = rules, dict[object, list[Finding]]()
        cone = cone | {reasoner.literals[abs(each)] for part in more for each, _ in part.terms}
        with self.control.backend() as backend:
            renamed: dict[int, int] = defaultdict(partial(new_atom, backend))
            for atom in sorted(cone):
                reads = (abs(each) for rule in circuit.defining.get(atom, ()) for each, _ in rule.body)
                if atom in reasoner.choices or not cone.issuperset(reads):
                    backend.add_rule([renamed[atom]], choice=True)
                    continue
                for rule in circuit.defining.get(atom, ()):
                    rule._replace(head=(atom,)).renamed(renamed.__getitem__).add_to(backend)
            self.literals: dict[int, int] = {
                circuit.named[each]: renamed[each] for each in sorted(cone) if each in circuit.named
            }
            self.broken: dict[int, int] = {rule: renamed[reasoner.broken[rule]] for rule in rules}
            for terms, spare, other, _ in more:
                assert other is not None
                head = self.broken.setdefault(other, new_atom(backend))
                body = tuple((self.program_literal(-each), weight) for each, weight in terms)
                GroundRule(False, (head,), body, spare + 1).add_to(backend)

    def grounds(self, known: Sequence[int], kept: Sequence[int], literals: Sequence[int]) -> Grounds:
        """The `kept` premises stay, needed or not. The clue is quoted anyway, so the others go first."""
        also = [*map(self.program_literal, kept), *self.denial(literals)]
        rules = list(self.broken)
        premises = self.fewest_known(rules, [each for each in known if each not in kept], also, patient=False)
        rules = self.fewest_rules(rules, premises, also, patient=False)
        return rules, sorted([*kept, *premises], key=abs)


class Clues:
    def __init__(
        self, reasoner: Reasoner, circuit: Circuit, scopes: Scopes, places: Places, looping: Collection[int]
    ) -> None:
        """`looping` are the program's atoms that rest on recursion."""
        self._reasoner, self._circuit, self._looping = reasoner, circuit, looping
        self._scopes, self._places = scopes, places
        self.of_places: set[int | None] = set()
        """The rules that give a place its one value."""

    def _groups(self) -> Iterator[list[int]]:
        reasoner = self._reasoner
        for rules in reasoner.families.values():
            if rules[0] == len(reasoner.instances) or any(reasoner.broken[r] in self._looping for r in rules):
                continue
            constraint = reasoner.instances[rules[0]].constraint
            label = constraint.label
            named = re.findall(r"[\w']+", " ".join(label.variables)) if label and label.sentence else None
            columns = [i for i, name in enumerate(constraint.variables) if named is None or name in named]
            groups = defaultdict(list)
            for rule in rules:
                values = reasoner.instances[rule].symbol.arguments[1].arguments
                groups[tuple(values[each] for each in columns)].append(rule)
            yield from groups.values()

    @cached_property
    def _tiers(self) -> tuple[list[_Clue], list[_Clue]]:
        """Each clue alone, and then with the rules that keep its places different."""
        alone, with_others, places = [], [], self._places
        totals = {each.rule for each in self._circuit.inequalities if each.is_a_total}
        for rules in self._groups():
            job.check_time()
            cone = self._scopes.cone(rules, _LARGEST_CONE)
            atoms = self._scopes.atoms_in(cone)
            is_large = len(cone) - len(atoms) >= _PLAIN_CONE
            if not 1 < len(atoms) <= _MOST_ATOMS or not (is_large or len(rules) > 1 or rules[0] in totals):
                continue
            limits = {
                each: count for each, count in places.limits_on(atoms).items() if each.rule not in rules
            }
            own = [part for each in limits if places.is_one(each) for part in (each, *places.needs_of(each))]
            self.of_places.update(each.rule for each in own)
            if own or is_large:
                alone.append(_Clue(self._reasoner, self._circuit, rules, cone, own))
            apart = [
                each._replace(terms=tuple(term for term in each.terms if -term[0] in atoms))
                for each, count in limits.items()
                if count > 1 and each.spare == 1 and each not in own
            ]
            if own and apart:
                with_others.append(_Clue(self._reasoner, self._circuit, rules, cone, [*own, *apart]))
        return alone, with_others

    @property
    def searches(self) -> int:
        return sum(clue.searches for tier in self._tiers for clue in tier)

    def findings(
        self, known: Knowledge, written: Collection[int] = (), most: Effort = Effort.TWO_RULES
    ) -> list[Finding]:
        """What is `written` comes as one finding for each clue, and the rest as one for each place."""
        for clues, effort in zip(self._tiers, (Effort.ONE_RULE, Effort.TWO_RULES), strict=True):
            if effort <= most and (
                found := [each for clue in clues for each in self._of(clue, known, written, effort)]
            ):
                return found
        return []

    def _of(self, clue: _Clue, known: Knowledge, written: Collection[int], effort: Effort) -> list[Finding]:
        state = tuple(each for atom in clue.literals for each in (atom, -atom) if each in known.causes)
        if state not in clue.found and len(state) < len(clue.literals):
            job.check_time()
            open_atoms = [each for each in clue.literals if each not in known and -each not in known]
            forced = clue.consequences(clue.broken, state, open_atoms)
            has_places = len(clue.broken) > len(clue.own)
            placed = [each for each in state if each > 0 and has_places]
            key = self._places.key
            settled = {key(each) for each in forced or () if each > 0 and has_places}
            batches = defaultdict(list)
            for each in forced or ():
                if each > 0 or each in written or key(each) not in settled:
                    batches[each in written or key(each)].append(each)
            clue.found[state] = [
                Finding(each, partial(clue.grounds, state, placed, each), effort, clue=clue.own)
                for each in ([[CONTRADICTION]] if forced is None else batches.values())
            ]
        return clue.found.get(state, [])
