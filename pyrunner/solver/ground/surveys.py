"""The task that says how the rules in force differ from the released ones."""

from pyrunner.rules.program import Program
from pyrunner.rules.reports import Survey
from pyrunner.rules.shipped import released_rule
from pyrunner.rules.terms import in_order
from pyrunner.runner.job import job
from pyrunner.solver.ground.grounded import Grounded
from pyrunner.solver.syntax.dependencies import Dependencies, extended_inputs
from pyrunner.solver.syntax.rulebook import Rulebook


def survey(program: Program) -> Survey:
    job.phase("reading the rules")
    rulebook = Rulebook(program)
    dependencies = Dependencies(rulebook)
    meanings = (dependencies.meaning(each) for each in rulebook.constraints if not rulebook.is_off(each))
    intact = frozenset(filter(None, map(released_rule, meanings)))
    if not extended_inputs(rulebook):
        return Survey(intact, (), ())
    job.phase("grounding")
    grounded = Grounded(rulebook)
    added = [atom for atom, literal in grounded.added_atoms.items() if literal == grounded.true]
    return Survey(intact, tuple(added), tuple(in_order(grounded.added_atoms.keys() - added)))
