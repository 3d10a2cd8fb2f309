"""The constraints that keep a literal out of every answer."""

from collections.abc import Sequence

from pyrunner.rules.reasons import Reason
from pyrunner.solver.ground.citing import Instance
from pyrunner.solver.ground.instances import Breakable
from pyrunner.solver.proof.judge import not_best

_CONFLICTS = 2000
_MOST_SHRUNK = 60


def forbidding(grounded: Breakable, literal: int) -> tuple[Reason, ...]:
    """None are to blame if the other rules alone keep it out. Few enough instances are made minimal."""

    def core(instances: Sequence[Instance], limit: object = _CONFLICTS) -> list[Instance] | None:
        found: set[int] = set()
        grounded.configure(opt_mode="ignore", models=1, solve_limit=limit)
        assumptions = [literal, *(-each.broken for each in instances)]
        if not grounded.solve(assumptions, on_core=found.update).unsatisfiable:
            return None
        return [each for each in instances if -each.broken in found]

    def shrunk(instances: list[Instance], dropped: set[Instance]) -> list[Instance]:
        rest = [each for each in instances if each not in dropped]
        if len(rest) == len(instances) or (smaller := core(rest)) is None:
            return instances
        # clingo's core is only a short cut, and is checked before it is trusted.
        return smaller if len(smaller) < len(rest) and core(smaller) is not None else rest

    if core([], "umax") is not None:
        return ()
    kept = list(grounded.instances)
    if (smaller := core(kept, "umax")) is None:
        return (not_best(),)
    kept = smaller if core(smaller) is not None else kept
    for constraint in reversed(dict.fromkeys(each.constraint for each in kept)):
        kept = shrunk(kept, {each for each in kept if each.constraint is constraint})
    for instance in reversed(kept) if len(kept) <= _MOST_SHRUNK else ():
        kept = shrunk(kept, {instance})
    return tuple(map(grounded.citer.reason, kept))
