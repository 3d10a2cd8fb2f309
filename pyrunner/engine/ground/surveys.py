"""The task that says how the rules in force differ from the released ones."""

from pyrunner.engine.ground.grounded import Grounded
from pyrunner.engine.job import job
from pyrunner.engine.syntax.dependencies import Dependencies, extended_inputs
from pyrunner.engine.syntax.rulebook import Rulebook
from pyrunner.program.program import Program
from pyrunner.program.shipped import released_rule
from pyrunner.program.survey import Survey
from pyrunner.program.terms import in_order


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
