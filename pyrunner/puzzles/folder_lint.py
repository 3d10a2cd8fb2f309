"""Lints a kind's picture.lp, generate.lp or tuning.lp, along with the rules that it works on."""

import re
from dataclasses import replace

from pyrunner.errors import warn
from pyrunner.limits import Limits
from pyrunner.puzzles.examples import USUAL_SIZE
from pyrunner.puzzles.kind import Puzzle
from pyrunner.rules.program import Program
from pyrunner.rules.reports import Finding
from pyrunner.rules.scan import has_constant, scan
from pyrunner.rules.source_reader import SourceReader
from pyrunner.runner import run
from pyrunner.runner.exchange import Outcome
from pyrunner.solver import tasks

_FOR_PICTURES = (("showing_answer", 0), ("rule", 2))


def findings_in(name: str, puzzle: Puzzle, program: Program, limits: Limits) -> Outcome[Finding, None]:
    kind = puzzle._kind
    if not (file := kind.file(name)):
        return Outcome()
    own = SourceReader(puzzle.encoding).read([file])
    reads = {"picture.lp": (("draw", 1), ("play", 3)), "generate.lp": (("keep", 1), ("offer", 1))}.get(
        name, ()
    )
    # A picture may ask after a rule that this puzzle does not need.
    asked = (each for source in own for each in re.findall(r"\brule\((\w+)", scan(source).masked))
    schema = program.schema._replace(
        also_reads=reads,
        inputs=(*program.schema.inputs, *_FOR_PICTURES),
        vocabulary=(*program.schema.vocabulary, "intact", "changed", *asked),
    )
    joined = replace(program, sources=program.sources + own, schema=schema)
    if name == "generate.lp":
        size = (("size", str(kind.size or USUAL_SIZE)),) if has_constant(joined.sources, "size") else ()
        joined = replace(joined, facts="", constants=size)
    outcome = run(limits, tasks.findings, joined, len(own))
    names = {source.name for source in own}
    return replace(outcome, reports=[each for each in outcome.reports if each.file in names])


def warn_of_findings(puzzle: Puzzle, program: Program, limits: Limits, name: str) -> None:
    for finding in findings_in(name, puzzle, program, limits).reports:
        warn(str(finding))
