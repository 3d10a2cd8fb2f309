"""A quick estimate of what supposing a literal leads to. It only chooses splits, and proves nothing."""

from collections.abc import Sequence

import clingo

from pyrunner.engine.ground.solver import Solver
from pyrunner.engine.proof.reasoner import Reasoner


class _Meter(clingo.Propagator):
    """Notes which atoms have a value once the last assumption, the marker, is placed."""

    def __init__(self, marker: int, atoms: Sequence[int]) -> None:
        self._marker = marker
        self._atoms = atoms
        self._literals: list[int] = []
        self.open: Sequence[int] = ()
        self.settled: int | None = None

    def init(self, init: clingo.PropagateInit) -> None:
        if not self._literals:
            self._literals = [0, *map(init.solver_literal, self._atoms[1:])]
            init.add_watch(init.solver_literal(self._marker))

    def propagate(self, control: clingo.PropagateControl, changes: Sequence[int]) -> None:
        is_free, literals = control.assignment.is_free, self._literals
        self.settled = sum(not is_free(literals[atom]) for atom in self.open)
        # Refusing the marker, for this call only, stops clingo learning what a reader would lack.
        control.add_clause([-changes[0]], tag=True)


class _Copy(Solver):
    """The reasoner's program with every rule in force."""

    def __init__(self, reasoner: Reasoner, options: Sequence[str]) -> None:
        super().__init__(["--eq=0", *options])
        self._reasoner = reasoner
        with self.control.backend() as backend:
            reasoner.recording.load(backend, [*reasoner.literals, *reasoner.broken])
            self._start, self._marker = backend.add_atom(), backend.add_atom()
            backend.add_rule([self._start, self._marker], choice=True)
            for broken in reasoner.broken:
                backend.add_rule([], [self._start, broken])

    def _suppose(self, known: Sequence[int], literal: int) -> clingo.SolveResult:
        return self.solve(
            [self._start, *map(self._reasoner.program_literal, (*known, literal)), self._marker]
        )


class Lookahead(_Copy):
    def __init__(self, reasoner: Reasoner) -> None:
        super().__init__(reasoner, [])
        self._meter = _Meter(self._marker, reasoner.literals)
        self.control.register_propagator(self._meter)

    def reach(self, known: Sequence[int], literal: int, open_atoms: Sequence[int]) -> int | None:
        """How many of the open atoms the literal settles, or None if it runs into a conflict."""
        self._meter.open, self._meter.settled = open_atoms, None
        self._suppose(known, literal)
        return self._meter.settled


class Effort(_Copy):
    """Searches as a person would, by looking ahead and with no memory of earlier searches."""

    def __init__(self, reasoner: Reasoner) -> None:
        super().__init__(reasoner, ["--no-lookback", "--heuristic=unit", "--forget-on-step=lemmas"])

    def to_refute(self, known: Sequence[int], literal: int, at_most: int) -> int | None:
        """The number of dead ends met in refuting the literal, or None if it takes more than that."""
        self.configure(solve_limit=at_most)
        if not self._suppose(known, literal).unsatisfiable:
            return None
        return int(self.control.statistics["solving"]["solvers"]["conflicts"])
