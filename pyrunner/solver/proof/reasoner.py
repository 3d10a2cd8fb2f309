"""What follows from a few rule instances and some known literals, as clingo proves it.

Atoms are numbered from 1 within the vocabulary, and a literal is such a number or its negative.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

import clingo

from pyrunner.rules.reasons import Reason
from pyrunner.rules.terms import Atoms, Literal, Term
from pyrunner.solver.ground.instances import Breakable
from pyrunner.solver.ground.recording import over_cost
from pyrunner.solver.ground.solver import OWN_PREFIX, new_atom, term_of
from pyrunner.solver.proof.judge import BEST
from pyrunner.solver.syntax.rulebook import Rulebook

_CONFLICTS = 2000
_IS_BEST = Reason(BEST, "The answer must be a best one; a full search shows how good that is.")


class Reasoner(Breakable):
    """Rules are numbered too: each ground instance, and then "be the best" if there is an objective."""

    def __init__(self, rulebook: Rulebook, cost: Mapping[int, int]) -> None:
        super().__init__(rulebook, ["--opt-mode=ignore", "--sign-def=rnd", "--enum-mode=record", "--eq=0"])
        self.broken = [instance.broken for instance in self.instances]
        self.families: dict[object, list[int]] = {}
        for rule, instance in enumerate(self.instances):
            self.families.setdefault(instance.constraint, []).append(rule)
        self.names: list[Atoms] = [()]
        """For each number, the atom that it stands for, or several if it stands for any of them."""
        self.literals: list[int] = [0]
        self.numbers: dict[Atoms, int] = {}
        for shown, literal in self.answer_atoms.items():
            if literal != self.true:
                self._add((shown,), literal)
        self.answer_count = len(self.names) - 1
        choices = self.choices - set(self.literals)
        for atom in self.control.symbolic_atoms if choices else ():
            if atom.literal in choices and (name := (term_of(atom.symbol),)) not in self.numbers:
                self._add(name, atom.literal)
        if cost:
            self._add_best(cost)
        self._cited: dict[int, Reason] = {len(self.instances): _IS_BEST}

    def _add(self, name: Atoms, literal: int) -> int:
        self.numbers[name] = len(self.names)
        self.names.append(name)
        self.literals.append(literal)
        return self.numbers[name]

    def _add_best(self, cost: Mapping[int, int]) -> None:
        levels = [cost.get(priority, 0) for priority in sorted(self.objective, reverse=True)]
        with self.control.backend() as backend:
            worse = new_atom(backend)
            for rule in over_cost(self.objective, levels):
                rule._replace(head=(worse,)).add_to(backend)
        self.families[BEST] = [len(self.broken)]
        self.broken.append(worse)

    def any_of(self, atoms: Atoms) -> int:
        """The number of an atom that holds when any of these does."""
        if atoms not in self.numbers:
            literals = [
                self.literals[self.numbers[each,]] if (each,) in self.numbers else self.answer_atoms.get(each)
                for each in atoms
            ]
            with self.control.backend() as backend:
                either = new_atom(backend)
                for literal in filter(None, literals):
                    backend.add_rule([either], [literal])
            self._add(atoms, either)
        return self.numbers[atoms]

    @cached_property
    def terms(self) -> dict[int, Term]:
        """The program's atoms that have a name of the user's."""
        atoms = ((each.literal, term_of(each.symbol)) for each in self.control.symbolic_atoms)
        return {atom: term for atom, term in atoms if atom and not term.name.startswith(OWN_PREFIX)}

    def cited(self, rule: int) -> Reason:
        if rule not in self._cited:
            self._cited[rule] = self.reason(self.instances[rule])
        return self._cited[rule]

    def named(self, literals: Iterable[int]) -> tuple[Literal, ...]:
        return tuple(Literal(self.names[abs(each)], each > 0) for each in literals)

    def program_literal(self, literal: int) -> int:
        return self.literals[literal] if literal > 0 else -self.literals[-literal]

    def _assumptions(self, rules: Iterable[int], known: Iterable[int]) -> list[int]:
        return [*(-self.broken[rule] for rule in rules), *map(self.program_literal, known)]

    def consequences(
        self, rules: Iterable[int], known: Iterable[int], among: Iterable[int], patient: bool = False
    ) -> list[int] | None:
        """The literals over the atoms `among` that are forced, or None for a contradiction.

        Unless `patient`, what is hard to prove is passed over, since it would be hard to follow too.
        """
        candidates: list[tuple[int, int]] | None = None

        def narrow(model: clingo.Model) -> None:
            nonlocal candidates
            holds = model.is_true
            if candidates is None:
                literals = self.literals
                candidates = [
                    (atom, literals[atom]) if holds(literals[atom]) else (-atom, -literals[atom])
                    for atom in among
                ]
            else:
                candidates = [each for each in candidates if holds(each[1])]
            model.context.add_clause([-literal for _, literal in candidates])

        self.configure(models=0, solve_limit="umax" if patient else _CONFLICTS)
        if not self.solve(self._assumptions(rules, known), narrow).exhausted:
            return []
        return None if candidates is None else [literal for literal, _ in candidates]

    def core(self, rules: Sequence[int], known: Sequence[int]) -> set[int] | None:
        """Some program literals among these that cannot hold together, or None if all can."""
        core: list[int] = []
        self.configure(models=1, solve_limit="umax")
        return (
            None
            if self.solve(self._assumptions(rules, known), on_core=core.extend).satisfiable
            else set(core)
        )

    def enough(self, known: list[int], impossible: int) -> tuple[list[int], list[int]]:
        """Some rules and known literals that refute a literal, found by only two searches."""
        everything = list(range(len(self.broken)))
        core = self.core(everything, [*known, impossible]) or set()
        rules = [each for each in everything if -self.broken[each] in core]
        premises = [each for each in known if self.program_literal(each) in core]
        return (everything, known) if self.core(rules, [*premises, impossible]) is None else (rules, premises)

    def minimal(
        self, rules: Sequence[int], known: Sequence[int], also: Sequence[int] = ()
    ) -> tuple[list[int], list[int]]:
        """The fewest rules, and then known literals, that still contradict `also`: none can be spared."""
        if len(rules) > 1:
            rules = _shrink(
                rules, lambda some: self.core(some, [*known, *also]), lambda rule: -self.broken[rule]
            )
        return list(rules), _shrink(
            known, lambda some: self.core(rules, [*also, *some]), self.program_literal
        )


def _shrink(
    items: Sequence[int], core_of: Callable[[list[int]], set[int] | None], literal: Callable[[int], int]
) -> list[int]:
    """Drop items, the last first, for as long as the rest still conflict."""
    needed: list[int] = []
    undecided = list(items)
    core = core_of(undecided) if len(undecided) > 2 else None
    while undecided:
        if core is not None:
            # clingo's core is only a short cut, and is checked before it is trusted.
            smaller = [each for each in undecided if literal(each) in core]
            if len(smaller) < len(undecided) and core_of(smaller + needed) is not None:
                undecided = smaller
            core = None
        else:
            last = undecided.pop()
            if (core := core_of(undecided + needed)) is None:
                needed.insert(0, last)
    return needed
