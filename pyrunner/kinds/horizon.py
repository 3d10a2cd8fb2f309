"""Finds the least value of a program's constant that gives an answer."""

from dataclasses import replace

from boltons.cacheutils import LRU

from pyrunner.base.errors import LimitError, PuzzleError
from pyrunner.base.limits import Limits
from pyrunner.base.text import capitalised, quoted
from pyrunner.engine import tasks
from pyrunner.engine.process import run
from pyrunner.program.program import Program
from pyrunner.program.scan import has_constant

_MOST = 200

# One command asks for the same program several times.
_found: "LRU[Program, int]" = LRU(16)


def with_least_value(program: Program, limits: Limits) -> Program:
    if not (name := program.least) or program.least_value is not None:
        return program
    if not (
        name.isascii() and name[0].islower() and name.isidentifier() and has_constant(program.sources, name)
    ):
        raise PuzzleError(
            f"the rules have no constant {quoted(name)} to raise. Give one that they use, as in #const n = 3."
        )
    if (value := _found.get(key := replace(program, quiet=True))) is None:
        outcome = run(limits, tasks.least_value, key, _MOST)
        if (value := outcome.value) is None:
            tried = [f"there is no answer with {name} from 0 to {last}." for last in outcome.reports[-1:]]
            ending = (
                outcome.limit
                or f"No larger value is tried. To see why one fails, use explain with -c {name}=VALUE."
            )
            raise LimitError(" ".join([*tried, capitalised(ending) if tried else ending]))
        _found[key] = value
    return program.with_constant(name, value)
