"""A search in turns, which settles between them what one supposition can settle.

A large puzzle made for people yields to a long chain of small deductions. clingo's search is drawn to the
hardest part instead, and works on it before the easy parts have narrowed it down. Probing supposes each atom
in turn, and keeps the opposite of whatever fails at once. That loses no answer, whatever the rules are.
"""

from collections.abc import Callable
from typing import Any

import clingo

from pyrunner.solver.ground.grounded import Grounded

# Probing takes longer with more atoms, and cannot be interrupted. So a huge puzzle gets a long turn first.
_PROBED_FIRST_UP_TO = 50_000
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
    atoms = len(grounded.control.symbolic_atoms)
    conflicts = max(_LEAST_CONFLICTS, atoms // _ATOMS_PER_CONFLICT)
    is_probed = atoms <= _PROBED_FIRST_UP_TO
    try:
        while True:
            solver.lookahead = "atom,1" if is_probed else "no"  # Only before the turn's first guess.
            grounded.configure(models=most, solve_limit=min(conflicts, 2**31 - 1))
            if (is_all := grounded.solve(on_model=keep).exhausted) or len(seen) == most:
                return is_all
            conflicts, is_probed = conflicts * _GROWTH, True
    finally:
        solver.lookahead = "no"
        grounded.configure(solve_limit="umax")
