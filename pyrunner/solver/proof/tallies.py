"""The numbers in a reason: how a count or a sum stands, and how near it can come."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

import clingo

from pyrunner.rules.deductions import Nearest, Tally
from pyrunner.rules.terms import Atoms, Term
from pyrunner.solver.ground.recording import GroundRule
from pyrunner.solver.ground.solver import term_of
from pyrunner.solver.proof.knowledge import Inference, Knowledge
from pyrunner.solver.proof.places import Values
from pyrunner.solver.proof.prover import Prover
from pyrunner.solver.syntax.amounts import counting_of, sums_in, worked_out
from pyrunner.solver.syntax.constraints import Constraint

_MOST_FILLINGS = 50
_MOST_WAYS = 4
_MOST_TOTALS = 3


class _Member(NamedTuple):
    weight: int
    conditions: list[tuple[int, ...]]
    """It counts if all the program literals of one of these hold."""


class _Total(NamedTuple):
    members: list[_Member]
    wanted: int | None
    is_sum: bool
    givens: Atoms
    """The facts of the answer that it counts."""


class Tallies:
    def __init__(self, prover: Prover) -> None:
        self._prover, self._reasoner = prover, prover.reasoner
        self._scopes = prover.scopes
        self._rows: dict[Constraint, dict[clingo.Symbol, list[clingo.Symbol]]] = {}
        self._totals: dict[int, _Total | None] = {}
        self._atoms: dict[int, list[int]] = {}
        self._counting, self._sums = cache(counting_of), cache(sums_in)

    def _total(self, rule: int) -> _Total | None:
        if rule not in self._totals:
            self._totals[rule] = self._read(rule) if rule < len(self._reasoner.instances) else None
        return self._totals[rule]

    def _read(self, rule: int) -> _Total | None:
        reasoner = self._reasoner
        instance = reasoner.instances[rule]
        if not (counting := self._counting(instance.constraint)):
            return None
        if instance.constraint not in self._rows:
            rows = self._rows[instance.constraint] = defaultdict[clingo.Symbol, list[clingo.Symbol]](list)
            for asked in (*([(counting.bound, [])] if counting.bound else []), *counting.elements):
                for owner, row in reasoner.ask(instance, *asked):
                    rows[owner].append(row)
        found, wanted = list(self._rows[instance.constraint][instance.symbol]), None
        if counting.bound:
            if not found or (wanted := term_of(found.pop(0)).number) is None:
                return None
            wanted += counting.offset
        members: dict[clingo.Symbol, _Member] = {}
        givens: list[Term] = []
        for key, true, false in sorted(each.arguments for each in found):
            weight = (term_of(key.arguments[0]).number if key.arguments else 0) if counting.is_sum else 1
            atoms = [reasoner.control.symbolic_atoms[each] for each in true.arguments]
            denied = [reasoner.control.symbolic_atoms[each] for each in false.arguments]
            if not all(atoms):
                return None
            condition = (
                *(each.literal for each in atoms if each and not each.is_fact),
                *(-each.literal for each in denied if each and each.literal),
            )
            members.setdefault(key, _Member(weight or 0, [])).conditions.append(condition)
            givens += [] if condition else map(term_of, true.arguments)
        shown = tuple(each for each in givens if each in reasoner.answer_atoms)
        return _Total([each for each in members.values() if each.weight], wanted, counting.is_sum, shown)

    def givens(self, rules: Sequence[int]) -> list[Term]:
        return [atom for total in map(self._total, rules) if total for atom in total.givens]

    def _decimals(self, rule: int) -> int:
        said, shifted = self._reasoner.cited(rule).said, dict(self._reasoner.rulebook.program.decimals)
        return max((shifted.get(word, 0) for word in said.words.values()), default=0) if said else 0

    def _holds(self, member: _Member, known: Knowledge) -> bool | None:
        node, true = self._prover.circuit.node, self._prover.circuit.true
        conditions = [[node(each) for each in condition] for condition in member.conditions]
        if any(all(each in known or each == true for each in nodes) for nodes in conditions):
            return True
        return False if all(any(-n in known or -n == true for n in nodes) for nodes in conditions) else None

    def counted(self, rule: int, values: Values) -> list[int]:
        """Those of the values that are in this rule's sum."""
        total, key = self._total(rule), self._prover.places.key
        atoms = self._scopes.atoms_in(self._scopes.cone([rule])) if values and total and total.is_sum else ()
        return [each for each in atoms if values.get(key(each)) == each]

    def tally(
        self, batch: Sequence[Inference], premises: Sequence[int], rule: int, excess: int
    ) -> Tally | None:
        """For steps that share their premises, and rest on this rule."""
        if not (total := self._total(rule)) or total.wanted is None:
            return None
        step, members = batch[0], total.members
        known = self._prover.recursion.blank.told(premises)
        counted = [self._holds(each, known) for each in members]
        parts = tuple(each.weight for each, holds in zip(members, counted, strict=True) if holds)
        tally = Tally(total.wanted, parts, total.is_sum, self._decimals(rule))
        if step.finding:
            return tally._replace(ways=self._ways(step, premises, rule, counted)) if total.is_sum else None
        if any(each.weight < 0 for each in members) or not excess:
            return None
        trials = [known.told([-each.literal]) for each in batch]
        if excess < 0:
            most = max(sum(m.weight for m in members if self._holds(m, each) is not False) for each in trials)
            return tally._replace(most=most) if most < total.wanted else None
        sums = sorted({sum(m.weight for m in members if self._holds(m, each)) for each in trials})
        return tally._replace(adding=tuple(s - sum(parts) for s in sums)) if sums[0] > total.wanted else None

    def _member_atoms(self, rule: int, members: list[_Member]) -> list[int]:
        if rule not in self._atoms:
            self._atoms[rule] = [
                ways[0][0]
                if len(ways) == len(ways[0]) == 1 and ways[0][0] > 0
                else self._reasoner.one_of(ways)
                for _, ways in members
            ]
        return self._atoms[rule]

    def _ways(
        self, step: Inference, premises: Sequence[int], rule: int, counted: list[bool | None]
    ) -> tuple[tuple[int, ...], ...]:
        total = self._totals[rule]
        assert total
        atoms = self._member_atoms(rule, total.members)
        # Whether or not the step needs it, no way puts two values in a place, or one value twice in a line.
        limits = self._prover.places.limits_on(self._scopes.atoms_in(self._scopes.cone([rule])))
        plain = [each.rule for each, count in limits.items() if count > 1 and each.rule is not None]
        fillings = self._reasoner.ways([*step.rules, *plain], premises, atoms, _MOST_FILLINGS)
        rest = [(a, m.weight) for a, m, holds in zip(atoms, total.members, counted, strict=True) if not holds]
        ways = sorted({tuple(sorted(weight for atom, weight in rest if atom in each)) for each in fillings})
        return tuple(ways) if len(fillings) < _MOST_FILLINGS and len(ways) <= _MOST_WAYS else ()

    def working(self, rules: Sequence[int]) -> tuple[str, ...]:
        """What all these instances have in common, less what is a part of another."""
        each, *rest = [list(self._workings(rule)) for rule in rules] or [[]]
        shared = [text for text in dict.fromkeys(each) if all(text in others for others in rest)]
        sides = [text.partition(" = ")[0] for text in shared]
        return tuple(
            text
            for text, side in zip(shared, sides, strict=True)
            if sum(side in other for other in sides) == 1
        )

    def _workings(self, rule: int) -> Iterator[str]:
        if rule < len(self._reasoner.instances):
            instance = self._reasoner.instances[rule]
            for term in self._sums(instance.constraint):
                pairs = zip(instance.constraint.variables, instance.values, strict=True)
                text, value = worked_out(term, {name: each.number or 0 for name, each in pairs})
                yield f"{text} = {value}"

    # --- For a search ---

    @cached_property
    def overall(self) -> list[int]:
        """The sums that the whole answer must meet, if they are few."""
        reasoner = self._reasoner
        sums = [
            rule
            for constraint, rules in reasoner.families.items()
            if isinstance(constraint, Constraint) and (each := self._counting(constraint)) and each.is_sum
            for rule in rules
        ]
        totals = {rule: self._total(rule) for rule in sums} if len(sums) <= _MOST_TOTALS else {}
        return [
            rule
            for rule, total in totals.items()
            if total and total.wanted is not None and all(each.weight > 0 for each in total.members)
        ]

    def nearest(self, known: Sequence[int]) -> tuple[Nearest, ...]:
        """Each with every other rule kept. Failing that, with the other totals left out."""
        for freed in ([], self.overall):
            found = [
                Nearest(self._reasoner.cited(rule), values, self._decimals(rule))
                for rule in self.overall
                if (values := self._nearest(rule, {rule, *freed}, known))
            ]
            if found:
                return tuple(found)
        return ()

    def _nearest(self, rule: int, freed: set[int], known: Sequence[int]) -> tuple[int, ...]:
        reasoner, total = self._reasoner, self._totals[rule]
        assert total and total.wanted is not None
        atoms = self._member_atoms(rule, total.members)
        body = tuple(zip(atoms, (each.weight for each in total.members), strict=True))
        rules, reached = [each for each in reasoner.rules if each not in freed], list[int]()

        def at_least(bound: int) -> int:
            return reasoner.defined_by([GroundRule(False, (), body, max(bound, 0))])

        def keep(model: clingo.Model) -> None:
            reached.append(sum(weight for atom, weight in body if model.is_true(atom)))

        values = []
        for side, limit in ((-1, -at_least(total.wanted + 1)), (1, at_least(total.wanted))):
            reached.clear()
            nearer: list[int] = []
            while (result := reasoner.search(rules, known, [limit, *nearer], keep)).satisfiable:
                nearer = [at_least(reached[-1] + 1) if side < 0 else -at_least(reached[-1])]
            if not result.unsatisfiable or total.wanted in reached:
                return ()
            values += reached[-1:]
        return tuple(values)
