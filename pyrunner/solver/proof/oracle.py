"""What follows from some rule instances and some known literals, as clingo proves it."""

from collections.abc import Callable, Iterable, Mapping, Sequence

import clingo

from pyrunner.solver.ground.recording import GroundRule
from pyrunner.solver.ground.solver import Solver, new_atom

OPTIONS = ("--opt-mode=ignore", "--sign-def=rnd", "--enum-mode=record", "--eq=0")
_CONFLICTS = 2000

Grounds = tuple[list[int], list[int]]
"""Rules, and known literals."""


class Oracle(Solver):
    """Wherever a method takes `also`, those are literals of the program itself."""

    literals: Sequence[int] | Mapping[int, int]
    """For each atom's number, the program's atom."""
    broken: Sequence[int] | Mapping[int, int]
    """For each rule's number, the program's atom that says it is broken."""
    searches = 0

    def program_literal(self, literal: int) -> int:
        return self.literals[literal] if literal > 0 else -self.literals[-literal]

    def defined_by(self, rules: Iterable[GroundRule]) -> int:
        """A new atom of the program, as the head of each of these."""
        with self.control.backend() as backend:
            atom = new_atom(backend)
            for rule in rules:
                rule._replace(head=(atom,)).add_to(backend)
        return atom

    def one_of(self, bodies: Iterable[Iterable[int]]) -> int:
        """An atom that holds when all the program literals of some body do."""
        return self.defined_by(GroundRule(False, (), tuple((each, 1) for each in body)) for body in bodies)

    def denial(self, literals: Sequence[int]) -> list[int]:
        """Program literals which say that these do not all hold."""
        denied = [-self.program_literal(each) for each in literals if each]
        return denied if len(denied) < 2 else [self.one_of([each] for each in denied)]

    def search(
        self,
        rules: Iterable[int],
        known: Iterable[int],
        also: Iterable[int] = (),
        on_model: Callable[[clingo.Model], None] | None = None,
        most: int = 1,
        patient: bool = False,
        on_core: Callable[[Sequence[int]], None] | None = None,
    ) -> clingo.SolveResult:
        """For so many answer sets, or 0 for all. Unless `patient`, it soon gives up."""
        self.searches += 1
        self.configure(models=most, solve_limit="umax" if patient else _CONFLICTS)
        kept = [*(-self.broken[rule] for rule in rules), *map(self.program_literal, known), *also]
        return self.solve(kept, on_model, on_core)

    def ways(
        self,
        rules: Iterable[int],
        known: Iterable[int],
        atoms: Sequence[int],
        most: int,
        also: Iterable[int] = (),
    ) -> list[frozenset[int]]:
        """Up to so many different sets of these program atoms that can be the true ones."""
        found = []

        def keep(model: clingo.Model) -> None:
            found.append(true := frozenset(filter(model.is_true, atoms)))
            model.context.add_clause([-each if each in true else each for each in atoms])

        self.search(rules, known, also, keep, most, patient=True)
        return found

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

        if not self.search(rules, known, (), narrow, 0, patient).exhausted:
            return []
        return None if candidates is None else [literal for literal, _ in candidates]

    def core(
        self, rules: Sequence[int], known: Sequence[int], also: Sequence[int] = (), patient: bool = True
    ) -> Grounds | None:
        """Some of these that cannot hold together. None if all can, or if the search gave up."""
        found: set[int] = set()
        if not self.search(rules, known, also, patient=patient, on_core=found.update).unsatisfiable:
            return None
        return (
            [each for each in rules if -self.broken[each] in found],
            [each for each in known if self.program_literal(each) in found],
        )

    def enough(
        self, rules: Sequence[int], known: Sequence[int], also: Sequence[int] = (), patient: bool = False
    ) -> Grounds | None:
        """As `core`. clingo's own is only a short cut, and is checked before it is trusted."""
        if (core := self.core(rules, known, also, patient)) is None:
            return None
        return (list(rules), list(known)) if self.core(*core, also, patient) is None else core

    def minimal(self, rules: Sequence[int], known: Sequence[int], also: Sequence[int] = ()) -> Grounds:
        """The fewest rules, and then known literals, that still contradict `also`: none can be spared."""
        rules = self.fewest_rules(rules, known, also)
        return rules, self.fewest_known(rules, known, also)

    def fewest_rules(
        self, rules: Sequence[int], known: Sequence[int], also: Sequence[int], patient: bool = True
    ) -> list[int]:
        """Unless `patient`, a rule stays if the proof is hard without it."""
        if len(rules) < 2:
            return list(rules)
        return _shrink(rules, lambda some: (core := self.core(some, known, also, patient)) and core[0])

    def fewest_known(
        self, rules: Sequence[int], known: Sequence[int], also: Sequence[int], patient: bool = True
    ) -> list[int]:
        """Unless `patient`, a literal stays if the proof is hard without it."""
        return _shrink(known, lambda some: (core := self.core(rules, some, also, patient)) and core[1])


def _shrink(items: Sequence[int], core_of: Callable[[list[int]], list[int] | None]) -> list[int]:
    """Drop items, the last first, for as long as the rest still conflict."""
    needed: list[int] = []
    undecided = list(items)
    core = core_of(undecided) if len(undecided) > 2 else None
    while undecided:
        if core is not None:
            smaller = list(filter(set(core).__contains__, undecided))
            if len(smaller) < len(undecided) and core_of(smaller + needed) is not None:
                undecided = smaller
            core = None
        else:
            last = undecided.pop()
            if (core := core_of(undecided + needed)) is None:
                needed.insert(0, last)
    return needed
