"""A search that stops, when it is slow, to settle what one supposition can settle.

A large puzzle made for people yields to a long chain of small deductions. clingo's search is drawn to the
hardest part instead, and works on it before the easy parts have narrowed it down. Probing supposes each atom
in turn, and keeps the opposite of whatever fails at once. That loses no answer, whatever the rules are.
"""

from collections.abc import Callable
from typing import Any

import clingo

from pyrunner.solver.ground.grounded import Grounded

# Probing takes longer with more atoms, and cannot be interrupted. So the search gets a long turn first.
_LEAST_CONFLICTS = 1000
_ATOMS_PER_CONFLICT = 15
_GROWTH = 4


def search_with_probing(grounded: Grounded, most: int, on_answer: Callable[[clingo.Model], None]) -> bool:
    """Hand over up to `most` answers, each once, and say whether there are no others.

    Each turn finds the earlier answers again, so this is for wanting one or two.
    """
    seen: set[tuple[bool, ...]] = set()

    def keep(model: clingo.Model) -> bool:
        if (identity := tuple(map(model.is_true, grounded.telling_apart))) not in seen:
            seen.add(identity)
            on_answer(model)
        return len(seen) < most or model.number == most  # At that number, clingo stops by itself.

    solver: Any = grounded.control.configuration.solver
    conflicts = max(_LEAST_CONFLICTS, len(grounded.control.symbolic_atoms) // _ATOMS_PER_CONFLICT)
    try:
        while True:
            grounded.configure(models=most, solve_limit=min(conflicts, 2**31 - 1))
            if (is_all := grounded.solve(on_model=keep).exhausted) or len(seen) == most:
                return is_all
            solver.lookahead = "atom,1"  # Only before the turn's first guess.
            conflicts *= _GROWTH
    finally:
        solver.lookahead = "no"
        grounded.configure(solve_limit="umax")
