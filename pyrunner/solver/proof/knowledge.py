"""What is known at one point of a proof, and why."""

import copy
import math
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from pyrunner.rules.reasons import Reason
from pyrunner.rules.reports import Effort
from pyrunner.rules.terms import Atoms
from pyrunner.solver.proof.circuit import Circuit, Inequality
from pyrunner.solver.proof.oracle import Grounds

MOST_CITED = 4
CONTRADICTION = 0


class Inference:
    """Some rule instances and some known literals force a literal."""

    finding: "Finding | None" = None

    def __init__(
        self,
        literal: int,
        rules: Sequence[int],
        premises: Sequence[int],
        by: Inequality | None = None,
        refutation: Sequence["Inference"] = (),
        is_searched: bool = False,
    ) -> None:
        self.literal, self.rules, self.premises = literal, rules, premises
        self.by = by
        """The part of the first rule that does the forcing."""
        self.refutation = refutation
        """Supposing the opposite of the literal, these lead to a contradiction."""
        self.is_searched = is_searched
        """Whether the cases were too many to list, so that it rests on clingo's search."""

    @cached_property
    def size(self) -> int:
        return 1 + sum(step.size for step in self.refutation)

    @cached_property
    def effort(self) -> Effort:
        if self.is_searched or any(step.refutation for step in self.refutation):
            return Effort.NESTED_CASES
        if len(self.rules) > MOST_CITED:
            return Effort.CASE
        if len(self.rules) > 2:
            return Effort.PATTERN
        return Effort.TWO_RULES if len(self.rules) == 2 else Effort.ONE_RULE


@dataclass(eq=False)
class Finding:
    """Literals that clingo shows to follow for one reason. What that needs is worked out only on demand."""

    literals: Sequence[int]
    find: Callable[[], Grounds]
    effort: Effort = Effort.ONE_RULE
    technique: Reason | None = None
    about: Atoms = ()
    """For a technique, the atoms that it looks at."""
    clue: Sequence[int] = ()
    """If one clue gives it, the instances of that."""
    leans_on: str = ""
    among: Sequence[int] = ()
    """The instances from which its grounds are picked."""
    left_open: Sequence[int] = ()
    """If its sentence lists ways, the atoms that it looked at and found open."""

    @cached_property
    def grounds(self) -> Grounds:
        return self.find()

    @cached_property
    def steps(self) -> list[Inference]:
        return [_Entailment(each, self) for each in self.literals]


class _Entailment(Inference):
    by = None
    refutation = ()
    is_searched = False
    finding: Finding

    def __init__(self, literal: int, finding: Finding) -> None:
        self.literal, self.finding, self.effort = literal, finding, finding.effort

    @property
    def rules(self) -> Sequence[int]:  # type: ignore[override]
        return self.finding.grounds[0]

    @property
    def premises(self) -> Sequence[int]:  # type: ignore[override]
        return self.finding.grounds[1]


Cause = Inference | int | None
"""A number is that of an inequality. None is for what is given or supposed."""


class Knowledge:
    def __init__(self, circuit: Circuit) -> None:
        self.circuit = circuit
        self.causes: dict[int, tuple[int, Cause]] = {}
        """The known literals, in order, each with its place in that order."""
        self.slack = [each.spare for each in circuit.inequalities]
        """For each inequality, what it still has to spare."""
        self.offers: dict[int, dict[Cause, None]] = {}
        """Literals that are forced, but were held back."""
        self._due = deque(index for index, spare in enumerate(self.slack) if spare < circuit.heaviest[index])

    def __contains__(self, literal: int) -> bool:
        return literal in self.causes

    def copy(self) -> "Knowledge":
        twin = copy.copy(self)
        twin.causes, twin.slack, twin._due = self.causes.copy(), self.slack.copy(), self._due.copy()
        twin.offers = {}
        return twin

    def literals(self, start: int = 0) -> Iterator[int]:
        """Those of the reasoner's atoms, from that place in the order."""
        most = self.circuit.atom_count
        return (each for each in islice(self.causes, start, None) if each and abs(each) <= most)

    def open_atoms(self) -> list[int]:
        causes = self.causes
        return [
            each
            for each in range(1, self.circuit.atom_count + 1)
            if each not in causes and -each not in causes
        ]

    def learn(self, literal: int, cause: Cause = None) -> None:
        """The literal must be open."""
        self.causes[literal] = (len(self.causes), cause)
        circuit, slack = self.circuit, self.slack
        for index, weight in circuit.uses.get(-literal, ()):
            slack[index] -= weight
            if slack[index] < circuit.heaviest[index]:
                # Definitions go first, so that no rule gets the credit for what holds anyway.
                (self._due.appendleft if circuit.inequalities[index].rule is None else self._due.append)(
                    index
                )

    def follow(self, held: Collection[int] = (), only: Collection[int] | None = None) -> "Knowledge":
        """Learn all that single inequalities force, up to a contradiction. `only` names the rules to use."""
        causes, due, inequalities = self.causes, self._due, self.circuit.inequalities
        while due and CONTRADICTION not in causes:
            terms, _, rule, _ = inequalities[index := due.popleft()]
            if only is not None and rule is not None and rule not in only:
                continue
            if (slack := self.slack[index]) < 0:
                self.learn(CONTRADICTION, index)
                break
            for literal, weight in terms:
                if weight <= slack:
                    break
                if literal in causes or -literal in causes:
                    continue
                if literal in held:
                    self.offers.setdefault(literal, {})[index] = None
                else:
                    self.learn(literal, index)
        return self

    def supposing(self, literal: int, only: Collection[int] | None = None) -> "Knowledge":
        twin = self.copy()
        twin.learn(literal)
        return twin.follow(only=only)

    def rules_that_force(self, literal: int, among: Collection[int]) -> list[int] | None:
        """Some of these, if their inequalities are enough. Until now, it must have followed none of them."""
        if literal in self:
            return []
        twin = self.copy()
        twin._due.extend(index for rule in among for index in self.circuit.of_rule[rule])
        if -literal not in twin:
            twin.learn(-literal)
        if CONTRADICTION not in twin.follow(only=among):
            return None
        return [rule for step in twin.support([CONTRADICTION])[0] for rule in step.rules]

    def told(self, literals: Iterable[int]) -> "Knowledge":
        """A copy that knows these too, and what they mean by the definitions alone."""
        twin = self.copy()
        for literal in literals:
            if literal and literal not in twin and -literal not in twin:
                twin.learn(literal)
        return twin.follow(only=())

    def step(self, literal: int) -> Inference | None:
        """How one of the reasoner's literals, or the contradiction, became known."""
        place, cause = self.causes[literal]
        if isinstance(cause, int):
            self.causes[literal] = place, (cause := self.traced(literal, cause, place))
        return cause

    def forcing(self, literal: int) -> list[int]:
        """The rules' inequalities that need the literal."""
        uses, inequalities = self.circuit.uses.get(literal, ()), self.circuit.inequalities
        return [
            index
            for index, weight in uses
            if self.slack[index] < weight and inequalities[index].rule is not None
        ]

    def traced(self, literal: int, index: int, before: float = math.inf) -> Inference:
        """Follow an inequality's reasons back, through the definitions, to the reasoner's atoms."""
        inequalities = self.circuit.inequalities
        used, premises, seen = [inequalities[index]], [], set()
        waiting = deque(self.reasons(literal, index, before))
        while waiting:
            if (each := waiting.popleft()) in seen:
                continue
            seen.add(each)
            place, cause = self.causes[each]
            if abs(each) <= self.circuit.atom_count:
                premises.append(each)
            elif isinstance(cause, int):
                used.append(inequalities[cause])
                waiting += self.reasons(each, cause, place)
        rules = list(dict.fromkeys(each.rule for each in used if each.rule is not None))
        by = next((each for each in used if each.rule is not None), None)
        return Inference(literal, rules, sorted(premises, key=abs), by)

    def reasons(self, literal: int, index: int, before: float) -> list[int]:
        """A few of the literals known before that place, which leave the inequality needing this one."""
        terms, spare, _, excess = inequality = self.circuit.inequalities[index]
        causes, lost = self.causes, []
        for each, weight in terms:
            if each == literal:
                spare -= weight
            elif -each in causes and (place := causes[-each][0]) < before:
                lost.append((-weight, place, -each))
        found = []
        for minus_weight, _, each in sorted(lost):
            if spare < 0 and not (excess > 0 and inequality.is_a_total):  # A sum is told in full.
                break
            spare += minus_weight
            found.append(each)
        return found

    def support(self, literals: Iterable[int], start: int = 0) -> tuple[list[Inference], list[int]]:
        """The steps from that place on that the literals rest on, in order, and what those take as known."""
        steps, taken = [], []
        seen = set(waiting := list(literals))
        while waiting:
            literal = waiting.pop()
            if self.causes[literal][0] >= start and (step := self.step(literal)):
                steps.append(step)
                waiting += (fresh := [each for each in step.premises if each not in seen])
                seen.update(fresh)
            else:
                taken.append(literal)
        return sorted(steps, key=lambda each: self.causes[each.literal][0]), sorted(taken, key=abs)
